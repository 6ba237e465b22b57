// A solver, and what it answers.
import { fieldAt, flagAt, linesOf, placeAt, positionAt, takeReach, takeResult } from "./answers.js";
import { MazepathError } from "./error.js";
import type { Grid } from "./grid.js";
import { Handle } from "./handle.js";
import { asLine, asPlace, asPlaces, asQuery, asStruct, checked, lendEach, toUint64 } from "./structs.js";
import type { FieldOptions, Goal, Options, Place, Reach, Result, Rules, Start } from "./types.js";
import {
  asBytes,
  ask,
  askAddress,
  askBytes,
  askText,
  bytesAt,
  call,
  engine,
  lend,
  lending,
  textAt,
  view,
} from "./wasm.js";

const states = ["running", "done", "edited"] as const;

/** A search that is spread over frames. It goes on during edits, unless they can change its answer. */
export class SlicedSearch extends Handle {
  /** @internal */
  constructor(
    address: number,
    private readonly axes: number,
  ) {
    super(address, "mazepath_free_sliced_search");
  }

  /** Goes on for at most so many expansions. */
  advance(budget: number): (typeof states)[number] {
    return states[askAddress("mazepath_advance", this.address, toUint64(budget))];
  }

  /** Until the search is done, the result is the best path so far. */
  result(): Result {
    return takeResult(askAddress("mazepath_search_result", this.address), this.axes);
  }
}

export class Field extends Handle {
  /** For each cell, in reading order. Infinity where nothing arrives. */
  readonly costs: Float64Array;
  /** Which start is nearest to each cell, if the options ask for that. */
  readonly sources: Int32Array | undefined;

  /** @internal */
  constructor(
    address: number,
    private readonly axes: number,
  ) {
    super(address, "mazepath_free_field");
    ({ costs: this.costs, sources: this.sources } = fieldAt(address));
  }

  /** The cell that the flow leads to. At the flow's end, and where nothing arrives, that is the given cell. */
  next(place: Place): Place {
    return placeAt(ask("mazepath_next", this.address, asPlace(place)), this.axes);
  }
}

/** An index's bytes are those of the command's index files. */
export class Index extends Handle {
  /** @internal */
  constructor(address: number) {
    super(address, "mazepath_free_index");
  }

  static read(bytes: Uint8Array): Index {
    return new Index(askAddress("mazepath_read_index", ...asBytes(bytes)));
  }

  write(): Uint8Array {
    return askBytes("mazepath_write_index", this.address);
  }
}

/** Answers queries on one grid under one set of rules, and keeps its memory from one to the next. */
export class Solver extends Handle {
  /** Rules that can have no effect. */
  readonly warnings: string[];
  private readonly axes: number;

  constructor(grid: Grid, rules: Rules = {}) {
    super(askAddress("mazepath_new_solver", grid.address, asStruct("rules", rules)), "mazepath_free_solver");
    this.warnings = linesOf(textAt(engine.mazepath_warnings(this.address)));
    this.axes = grid.size.length;
  }

  find_path(start?: Start, goal?: Goal, options: Options = {}): Result {
    return takeResult(askAddress("mazepath_find_path", this.address, asQuery(start, goal, options)), this.axes);
  }

  /** For a query with no path, names a rule under which there is one. It takes a few searches, and may be empty. */
  explain_no_path(start?: Start, goal?: Goal, options: Options = {}): string {
    return askText("mazepath_explain_no_path", this.address, asQuery(start, goal, options));
  }

  /** From each start to its goal. A query with a bad end is "blocked". */
  find_paths(starts: readonly Place[], goals: readonly Place[], options: Options = {}): Result[] {
    if (starts.length !== goals.length) throw new MazepathError("each start needs one goal");
    return lending(() => {
      const ends = [starts, goals].map(lendEach);
      const results = lend(4 * starts.length);
      call("mazepath_find_paths", this.address, ...ends, starts.length, asQuery([], [], options), results);
      return starts.map((_, i) => takeResult(view().getUint32(results + 4 * i, true), this.axes));
    });
  }

  /** A row for each start, with a cost for each goal. */
  distances(starts: readonly Place[], goals: readonly Place[], options: Options = {}): Float64Array[] {
    return lending(() => {
      const rowSize = 8 * goals.length;
      const table = lend(rowSize * starts.length);
      call("mazepath_distances", this.address, asStruct("query", options, { starts, goals }), table);
      return starts.map((_, row) => new Float64Array(bytesAt(table + row * rowSize, rowSize).slice().buffer));
    });
  }

  /** From the starts or, if only goals are given, toward those. */
  field(start?: Start, goal?: Goal, options: FieldOptions = {}): Field {
    return new Field(askAddress("mazepath_find_field", this.address, asQuery(start, goal, options)), this.axes);
  }

  /**
   * The cells within `max_cost` of the starts, or of `goal` in their place. Its time does not grow with the size of the
   * grid, except at any angle or with start costs.
   */
  reach(start?: Start, max_cost = Infinity, { goal, ...options }: FieldOptions & { goal?: Goal } = {}): Reach {
    const query = asQuery(start, goal, { max_cost, ...options });
    return takeReach(askAddress("mazepath_reach", this.address, query), this.axes);
  }

  /** Between cells and the world, as on the grid. Under `world`, a position is the centre of the agent. */
  place_at([x, y]: readonly number[]): Place {
    return placeAt(ask("mazepath_agent_place_at", this.address, checked(x), checked(y)), 2);
  }

  position_of(place: Place): number[] {
    return positionAt(ask("mazepath_agent_position_of", this.address, asPlace(place)));
  }

  begin_search(start?: Start, goal?: Goal, options: Options = {}): SlicedSearch {
    return new SlicedSearch(
      askAddress("mazepath_begin_search", this.address, asQuery(start, goal, options)),
      this.axes,
    );
  }

  /** `max_bytes` may be 0 for the default. */
  build_index(max_bytes = 0): Index {
    return new Index(askAddress("mazepath_build_index", this.address, toUint64(max_bytes)));
  }

  /** From now on paths, batches and distances come from the index. */
  use_index(index: Index): void {
    call("mazepath_use_index", this.address, index.address);
  }

  is_walkable(path: readonly Place[]): boolean {
    if (path.flat().every(Number.isInteger)) return flagAt(ask("mazepath_is_walkable", this.address, asPlaces(path)));
    return flagAt(ask("mazepath_is_line_walkable", this.address, asLine(path)));
  }

  is_usable(place: Place): boolean {
    return flagAt(ask("mazepath_is_usable", this.address, asPlace(place)));
  }

  has_line_of_sight(start: Place, goal: Place): boolean {
    return flagAt(ask("mazepath_has_line_of_sight", this.address, asPlace(start), asPlace(goal)));
  }

  are_connected(start: Place, goal: Place): boolean {
    return flagAt(ask("mazepath_are_connected", this.address, asPlace(start), asPlace(goal)));
  }

  nearest_usable(place: Place): Place | undefined {
    try {
      return placeAt(ask("mazepath_nearest_usable", this.address, asPlace(place)), this.axes);
    } catch (error) {
      if (error instanceof MazepathError && error.code === "on_wall") return undefined;
      throw error;
    }
  }
}
