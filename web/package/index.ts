// The npm package. docs/web.md is its manual.
export * from "./light.js";
export { Crowd, mapf, type MapfOptions, type Plan } from "./agents.js";
export { generate, parse_map, read_picture } from "./grid.js";
export { read_map, type Sources } from "./read.js";
export { Index } from "./solver.js";
