// The package's light entry, which has no readers, no generator and no index. docs/web.md is its manual.
export { Grid } from "./grid.js";
export { Field, SlicedSearch, Solver } from "./solver.js";
export type * from "./types.js";
export { MazepathError } from "./error.js";
