// What every function of the package throws.

/** In the order of mazepath.h, from 1. */
export const codes = [
  "bad_input",
  "too_large",
  "outside",
  "on_wall",
  "near_wall",
  "unknown_ends",
  "unsupported",
  "not_an_index",
  "damaged_index",
  "wrong_index",
  "file",
  "out_of_threads",
  "stopped",
  "out_of_states",
  "map_edited",
] as const;

/** Its message gives the cause and the remedy. */
export class MazepathError extends Error {
  override name = "MazepathError";
  constructor(
    message: string,
    readonly code: (typeof codes)[number] | "out_of_memory" = "bad_input",
  ) {
    super(message);
  }
}
