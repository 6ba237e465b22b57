// The options and the answers. Each option means what its namesake in the command does.

/** `[x, y]` or `[x, y, floor]`, from 0 at the top left. */
export type Place = readonly number[];
export type HexLayout = "odd-r" | "even-r" | "odd-q" | "even-q";
export type Algorithm = "auto" | "flood" | "jps" | "astar" | "dijkstra" | "bfs" | "dfs" | "backtrack";
export type NamedGoal = "top" | "bottom" | "left" | "right" | "border" | "centre" | "keys";
/** Left out, an end comes from the map. */
export type Start = Place | readonly Place[] | undefined;
export type Goal = Place | NamedGoal | readonly (Place | NamedGoal)[] | undefined;

/** Row by row, with 1 to 4 channels of a byte each. An `ImageData` is one. */
export interface Pixels {
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}

export interface ReadOptions {
  costs?: boolean;
  /** Each symbol or number is a kind of tile, for `tile_costs`. */
  tiles?: boolean;
  wall?: string;
  invert?: boolean;
  threshold?: number;
  wall_colour?: string;
  unknown?: "wall" | "open";
  floors?: boolean;
  arrows?: boolean;
  keys?: boolean;
  layer?: string;
  level?: string;
  /** Points that you will use. The outside of a picture's maze is shut, but not around these. */
  ends?: readonly Place[];
}

export interface GenerateOptions {
  width?: number;
  height?: number;
  floors?: number;
  seed?: number | bigint;
  style?: "backtracker" | "kruskal" | "prim" | "wilson" | "rooms" | "rubble";
  loops?: number;
  density?: number;
  outer_wall?: boolean;
  moves?: 4 | "hex";
  hex_layout?: HexLayout;
}

export interface Rules {
  moves?: 4 | 8 | 6 | 18 | 26 | 16 | "hex" | "knight";
  offsets?: readonly Place[];
  cut_corners?: "never" | "one-wall" | "always";
  step_cost?: "enter" | "average";
  diagonal_cost?: number;
  hex_layout?: HexLayout;
  wrap?: "x" | "y" | "xy";
  radius?: number;
  unit?: number;
  /** The reach, the scale and, if given, the weight. */
  inflate?: readonly number[];
  /** Along x, y and, if given, z. */
  cell_size?: readonly number[];
  world?: boolean;
  max_climb?: number;
  max_drop?: number;
  hiking?: boolean;
  turn_cost?: number;
  heading?: "up" | "left" | "down" | "right";
  break_walls?: number;
  /** As in "1=1,2=3,else=wall". */
  tile_costs?: string;
}

export interface Options {
  algorithm?: Algorithm;
  path_form?: "cells" | "turns" | "none";
  max_cost?: number;
  max_expansions?: number;
  nearest?: boolean;
  fewest_turns?: boolean;
  smooth?: boolean;
  letters?: boolean;
  snap?: boolean;
  snap_within?: number;
  avoid?: readonly Place[];
  via?: readonly Place[];
  any_order?: boolean;
  /** These two are for a field. */
  sources?: boolean;
  corridor?: boolean;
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
  path: Place[];
  waypoints: Place[];
  leaps: number[];
  order: number[];
  algorithm: Algorithm | "index";
  letters: string;
  start: Place | undefined;
  goal: Place | undefined;
}
