// Writes options into the structs of mazepath.h.
import { MazepathError } from "./error.js";
import * as layout from "./layout.js";
import type { Goal, Options, Place, Start } from "./types.js";
import { asCopy, asText, engine, lend, type Lender, view } from "./wasm.js";

type Writer = (at: number, value: unknown) => void;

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

const int32: Writer = (at, value) => view().setInt32(at, checked(value, -(2 ** 31), 2 ** 31 - 1), true);
const double: Writer = (at, value) => view().setFloat64(at, checked(value), true);

function twoOrThree(value: unknown): ArrayLike<unknown> {
  const items = value as ArrayLike<unknown> | null;
  if (typeof items === "object" && (items?.length === 2 || items?.length === 3)) return items;
  throw new MazepathError(`${shown(value)} is not a list of two or three numbers`);
}

const placeSize = layout.place.size;

/** The address of the first. */
export function lendEach(list: readonly unknown[]): number {
  const at = lend(placeSize * list.length);
  list.forEach((item, i) => {
    const axes = twoOrThree(item);
    for (let axis = 0; axis < 3; ++axis) int32(at + placeSize * i + 4 * axis, axis < axes.length ? axes[axis] : 0);
  });
  return at;
}

const count: Writer = (at, value) => int32(at, checked(value, 0, 2 ** 31 - 1));

/** By the type of the field in C. */
const writers: Record<string, Writer> = {
  bool: (at, value) => view().setUint8(at, value ? 1 : 0),
  int32_t: count,
  uint32_t: count,
  uint64_t: (at, value) => view().setBigUint64(at, toUint64(value), true),
  double,
  "double[3]": (at, value) => Array.from(twoOrThree(value)).forEach((number, i) => double(at + 8 * i, number)),
  "char*": (at, value) => int32(at, asText(String(value))()),
  mazepath_places(at, value) {
    if (!Array.isArray(value)) throw new MazepathError(`${shown(value)} is not a list of places`);
    int32(at, lendEach(value));
    int32(at + 4, value.length);
  },
  mazepath_numbers(at, value) {
    const items = Array.isArray(value) || ArrayBuffer.isView(value) ? (value as ArrayLike<unknown>) : [];
    if (!items.length) throw new MazepathError(`${shown(value)} is not a list with a number for each cell`);
    int32(at, asCopy(Float64Array.from(items, (item) => (Number.isNaN(item) ? NaN : checked(item))))());
    int32(at + 4, items.length);
  },
};

/** A C function takes such a struct by its address. */
export function asPlace(value: Place): Lender {
  return () => lendEach([value]);
}

export function asPlaces(list: readonly Place[]): Lender {
  return () => {
    const at = lend(layout.places.size);
    writers.mazepath_places(at, list);
    return at;
  };
}

export function asLine(points: readonly Place[]): Lender {
  return () => {
    const [at, items] = [lend(layout.line.size), lend(layout.vertex.size * points.length)];
    points.map(twoOrThree).forEach((axes, i) => {
      for (let axis = 0; axis < 3; ++axis)
        double(items + layout.vertex.size * i + 8 * axis, axis < axes.length ? axes[axis] : 0);
    });
    int32(at, items);
    int32(at + 4, points.length);
    return at;
  };
}

type OptionStruct = "read_options" | "generate_options" | "mapf_options" | "rules" | "query";

/** A struct of options: its defaults, and over them the values that are given. */
export function asStruct(struct: OptionStruct, ...given: object[]): Lender {
  const { size, offsets, types } = layout[struct];
  return () => {
    const at = lend(size);
    engine[`mazepath_default_${struct}`](at, size);
    for (const values of given) {
      for (const name in values) {
        const value = values[name as keyof object];
        const write = writers[types[name as keyof object]];
        if (!write) throw new MazepathError(`\`${name}\` is not an option here; see the types for those that are`);
        try {
          if (value !== undefined) write(at + offsets[name as keyof object], value);
        } catch (error) {
          if (error instanceof MazepathError) error.message = `\`${name}\`: ${error.message}`;
          throw error;
        }
      }
    }
    return at;
  };
}

function listed(ends: Goal): readonly unknown[] {
  if (ends === undefined) return [];
  return Array.isArray(ends) && typeof ends[0] !== "number" ? ends : [ends];
}

/** The places among these ends, and the names as one text. */
function split(ends: Goal): [unknown[], string | undefined] {
  const all = listed(ends);
  const names = all.filter((one) => typeof one === "string");
  return [all.filter((one) => typeof one !== "string"), names.length > 0 ? names.join() : undefined];
}

export function asQuery(start: Start, goal: Goal, options: Options): Lender {
  const [[starts, named_starts], [goals, named_goals]] = [split(start), split(goal)];
  const ends = { starts, goals, named_starts, named_goals };
  const stops: readonly unknown[] | undefined = options.via;
  if (!stops?.length || !Array.from(stops).every((stop) => typeof stop === "string"))
    return asStruct("query", options, ends);
  return asStruct("query", { ...options, via: [], named_via: stops.join() }, ends);
}
