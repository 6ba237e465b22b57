// Writes options into the structs of mazepath.h, whose fields stand here in the same order.
import { MazepathError } from "./error.js";
import type { Goal, Options, Place, Start } from "./types.js";
import { engine, lend, lendText, view } from "./wasm.js";

interface Type {
  size: number;
  align: number;
  write(at: number, value: unknown): void;
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(shown)}]`;
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

export function checked(value: unknown, least = -Infinity, most = Infinity): number {
  const isFit = typeof value === "number" && value >= least && value <= most;
  if (isFit && (most === Infinity || Number.isInteger(value))) return value;
  const wanted = most === Infinity ? "a number" : `a whole number from ${least} to ${most}`;
  throw new MazepathError(`${shown(value)} is not ${wanted}`);
}

export function toUint64(value: unknown): bigint {
  if (typeof value === "bigint" && value === BigInt.asUintN(64, value)) return value;
  return BigInt(checked(value, 0, Number.MAX_SAFE_INTEGER));
}

const int32 = {
  size: 4,
  align: 4,
  write: (at: number, value: unknown): void => view().setInt32(at, checked(value, -(2 ** 31), 2 ** 31 - 1), true),
};
const uint32: Type = { ...int32, write: (at, value) => int32.write(at, checked(value, 0, 2 ** 31 - 1)) };
const int64: Type = {
  size: 8,
  align: 8,
  write: (at, value) => view().setBigUint64(at, toUint64(value), true),
};
const double = {
  size: 8,
  align: 8,
  write: (at: number, value: unknown): void => view().setFloat64(at, checked(value), true),
};
const bool: Type = {
  size: 1,
  align: 1,
  write: (at, value) => view().setUint8(at, value ? 1 : 0),
};
const text: Type = {
  ...int32,
  write: (at, value) => int32.write(at, lendText(String(value))),
};

function twoOrThree(value: unknown): ArrayLike<unknown> {
  const items = value as ArrayLike<unknown> | null;
  if (typeof items === "object" && (items?.length === 2 || items?.length === 3)) return items;
  throw new MazepathError(`${shown(value)} is not a list of two or three numbers`);
}

const doubles: Type = {
  size: 24,
  align: 8,
  write: (at, value) => Array.from(twoOrThree(value)).forEach((number, i) => double.write(at + 8 * i, number)),
};
const place = {
  size: 12,
  align: 4,
  write(at: number, value: unknown): void {
    const axes = twoOrThree(value);
    for (let axis = 0; axis < 3; ++axis) int32.write(at + 4 * axis, axis < axes.length ? axes[axis] : 0);
  },
};

/** The address of the first. */
export function lendEach(list: readonly unknown[]): number {
  const at = lend(place.size * list.length);
  list.forEach((item, i) => place.write(at + place.size * i, item));
  return at;
}

const places = {
  size: 8,
  align: 4,
  write(at: number, value: unknown): void {
    if (!Array.isArray(value)) throw new MazepathError(`${shown(value)} is not a list of places`);
    int32.write(at, lendEach(value));
    int32.write(at + 4, value.length);
  },
};

/** A C function takes such a struct by its address. */
export function lendPlace(value: Place): number {
  return lendEach([value]);
}

export function lendPlaces(list: readonly Place[]): number {
  const at = lend(places.size);
  places.write(at, list);
  return at;
}

class Struct {
  private readonly fields = new Map<string, { type: Type; offset: number }>();
  private readonly size: number = 0;

  /** Each group is a type and the names of the fields that have it. */
  constructor(
    private readonly name: string,
    ...groups: [Type, string][]
  ) {
    for (const [type, names] of groups) {
      for (const field of names.split(" ")) {
        const offset = Math.ceil(this.size / type.align) * type.align;
        this.fields.set(field, { type, offset });
        this.size = offset + type.size;
      }
    }
  }

  /** The defaults, and over them the values that are given. */
  lend(...given: object[]): number {
    const at = lend(this.size);
    engine[`mazepath_default_${this.name}`](at, this.size);
    for (const values of given) {
      for (const name in values) {
        const value = values[name as keyof object];
        const field = name === "size" ? undefined : this.fields.get(name);
        if (!field) throw new MazepathError(`\`${name}\` is not an option here; see the types for those that are`);
        try {
          if (value !== undefined) field.type.write(at + field.offset, value);
        } catch (error) {
          if (error instanceof MazepathError) error.message = `\`${name}\`: ${error.message}`;
          throw error;
        }
      }
    }
    return at;
  }
}

export const readOptions = new Struct(
  "read_options",
  [int32, "size"],
  [text, "wall wall_colour unknown layer level"],
  [places, "ends"],
  [uint32, "threshold"],
  [bool, "costs invert floors arrows keys tiles"],
);
export const generateOptions = new Struct(
  "generate_options",
  [int32, "size"],
  [text, "style moves hex_layout"],
  [int64, "seed"],
  [double, "loops density"],
  [int32, "width height floors"],
  [bool, "outer_wall"],
);
export const rulesStruct = new Struct(
  "rules",
  [int32, "size"],
  [text, "moves cut_corners step_cost hex_layout wrap heading tile_costs"],
  [places, "offsets"],
  [double, "radius max_climb max_drop turn_cost diagonal_cost"],
  [doubles, "cell_size inflate"],
  [uint32, "unit break_walls threads"],
  [bool, "world hiking"],
);
export const queryStruct = new Struct(
  "query",
  [int32, "size"],
  [places, "starts goals avoid via"],
  [text, "named_goals algorithm path_form"],
  [double, "max_cost reserved"],
  [int64, "max_expansions"],
  [bool, "nearest fewest_turns smooth letters snap any_order sources corridor"],
  [double, "snap_within"],
);

function listed(ends: Goal): readonly unknown[] {
  if (ends === undefined) return [];
  return Array.isArray(ends) && typeof ends[0] !== "number" ? ends : [ends];
}

export function lendQuery(start: Start, goal: Goal, options: Options): number {
  const goals = listed(goal);
  const names = goals.filter((one) => typeof one === "string");
  return queryStruct.lend(options, {
    starts: listed(start),
    goals: goals.filter((one) => typeof one !== "string"),
    named_goals: names.length > 0 ? names.join() : undefined,
  });
}
