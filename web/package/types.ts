// The arguments and the answers.
import type { Algorithm, Options } from "./options.js";

export type * from "./options.js";

/** `[x, y]` or `[x, y, floor]`, from 0 at the top left. */
export type Place = readonly number[];
export type NamedGoal = "top" | "bottom" | "left" | "right" | "border" | "centre" | "keys";
/** A string is the name or the class of a level's objects. Left out, an end comes from the map. */
export type Start = Place | string | readonly (Place | string)[] | undefined;
/** A goal may also be a `NamedGoal`. */
export type Goal = Start;

export interface FieldOptions extends Options {
  /** A number for each cell, in reading order. Each finite number makes its cell a start with that cost. */
  start_costs?: ArrayLike<number>;
}

/** The cells that a field reaches, in reading order, each with its cost and its flow as a step. */
export interface Reach {
  cells: Place[];
  costs: Float64Array;
  steps: Place[];
}

/** Row by row, with 1 to 4 channels of a byte each. An `ImageData` is one. */
export interface Pixels {
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}

/** No path is a status, with an infinite cost and length, and no ends. */
export interface Result {
  status: "found" | "nearest" | "no_path" | "limit" | "blocked";
  cost: number;
  /** The plain length of the path, or of the line through its waypoints. */
  length: number;
  /** There is a path, and it is proved to be a shortest one between its ends. */
  exact: boolean;
  /** The farthest that `snap` moved an end or a stop. */
  snap_distance: number;
  steps: number;
  expanded: number;
  /** Under the moves "any", it has the ends and the bends of the line, which may have fractional coordinates. */
  path: Place[];
  waypoints: Place[];
  leaps: number[];
  order: number[];
  algorithm: Algorithm | "index";
  letters: string;
  start: Place | undefined;
  goal: Place | undefined;
}
