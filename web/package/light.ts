// The package's light entry, which has no readers, generator, index, `mapf` or crowd. docs/web.md is its manual.
export { Grid } from "./grid.js";
export { Field, SlicedSearch, Solver } from "./solver.js";
export type * from "./types.js";
export { MazepathError } from "./error.js";
