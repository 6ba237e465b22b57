// The npm package. docs/web.md is its manual.
export { generate, Grid, parse_map, read_picture } from "./grid.js";
export { read_map, type Sources } from "./read.js";
export { Field, Index, SlicedSearch, Solver } from "./solver.js";
export type * from "./types.js";
export { MazepathError } from "./error.js";
