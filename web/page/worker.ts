// The engine's side of the page. It keeps the maze, so that a request costs only the edits that are new.
import { MazepathError } from "../package/error.js";
import { generate, Grid } from "../package/grid.js";
import { Solver } from "../package/solver.js";
import { asPlace, asQuery, asStruct } from "../package/structs.js";
import type { Algorithm, Rules } from "../package/types.js";
import { type Argument, askBytes, askText, asText, call, lend, lending, view } from "../package/wasm.js";
import { openFiles } from "./open_files.js";
import { linesOfRules, rulesInLines } from "./saved_rules.js";
import type { Design, Edit } from "./state.js";

type Job = Omit<Design, "source">;

/** More events would be slow to hand over after each stroke. */
const mostEvents = 300_000;

let original: Grid;
let grid: Grid;
let applied: Edit[] = [];

async function gridOf({
  source,
  reading: { tile_costs, ...options },
}: Design): Promise<{ grid: Grid; warnings?: string[] }> {
  if (source.kind === "generated") return { grid: generate(source.options) };
  if (source.kind === "blank")
    return { grid: Grid.of_walls(source.size, new Uint8Array(source.size[0] * source.size[1])) };
  const read = await openFiles(source.files, { tiles: tile_costs !== undefined, ...options });
  const board = Grid.made("mazepath_web_board", read.grid.address);
  read.grid.free();
  return { ...read, grid: board };
}

function apply(edit: Edit): void {
  if ("points" in edit) {
    for (const point of edit.points) call("mazepath_web_paint", grid.address, asPlace(point), edit.cost);
    return;
  }
  for (const [from, to] of [edit.link, [edit.link[1], edit.link[0]]])
    grid[edit.isAdded ? "add_link" : "remove_link"](from, to);
}

/** Gives the failures of the edits that the maze cannot take. */
function catchUp(edits: Edit[]): (MazepathError | undefined)[] {
  if (applied.some(({ id }, i) => id !== edits[i]?.id)) {
    grid.free();
    grid = original.copy();
    applied = [];
  }
  // The last stroke may have grown since, and it does no harm to apply an edit twice.
  const rest = edits.slice(Math.max(applied.length - 1, 0));
  applied = edits;
  return rest.map((edit) => failureOf(() => apply(edit)));
}

/** An end that lies on a wall moves off it, however thick the wall is. The board shows where it went. */
const snapping = { snap_within: Infinity };

function rulesOf({ rules, reading: { tile_costs } }: Job): Rules {
  return { ...rules, tile_costs };
}

/** The first three arguments of the engine's functions for the page. */
function puzzleOf(job: Job): Argument[] {
  catchUp(job.edits);
  return [grid.address, asStruct("rules", rulesOf(job)), asQuery(job.starts, job.goals, snapping)];
}

function failureOf(work: () => unknown): MazepathError | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof MazepathError) return error;
    throw error;
  }
}

function withSolver<T>(job: Job, use: (solver: Solver) => T): T {
  const solver = new Solver(grid, rulesOf(job));
  try {
    return use(solver);
  } finally {
    solver.free();
  }
}

/** The library's reason not to run an algorithm on this maze, if it has one. */
function refusalOf(job: Job, algorithm: Algorithm): MazepathError | undefined {
  const options = { ...snapping, algorithm, max_expansions: 1, path_form: "none" } as const;
  return failureOf(() => withSolver(job, (solver) => solver.find_path(job.starts, job.goals, options)));
}

export interface Opened {
  notes: string;
  /** What the reader may have taken for walls. */
  doubt: string;
  warnings: string[];
  isPicture: boolean;
  /** Only a saved maze has rules. */
  rules?: Rules;
}

export interface Recorded {
  json: string;
  problems: { code?: string; message: string }[];
}

function record(job: Job, algorithms: string[], events: number): string {
  return askText("mazepath_web_record", ...puzzleOf(job), asText(algorithms.join()), events);
}

/** The maze is recorded even if `search` fails, and even if the rules do not suit it. */
function recordWith(job: Job, search: () => string): Recorded {
  const failures = catchUp(job.edits);
  let json = "";
  let warnings: string[] = [];
  failures.unshift(
    failureOf(() => {
      warnings = withSolver(job, (solver) => solver.warnings);
      json = search();
    }),
  );
  if (!json) failureOf(() => (json = record(job, [], 0)));
  json ||= record({ ...job, rules: {}, reading: {} }, [], 0);
  const errors = failures.flatMap((error) => (error ? [{ code: error.code, message: error.message }] : []));
  return { json, problems: [...errors, ...warnings.map((message) => ({ message }))] };
}

export const requests = {
  /** If reading fails, the maze stays as it was. */
  async load(design: Design): Promise<Opened> {
    const { grid: loaded, warnings = [] } = await gridOf(design);
    const rules = rulesInLines(askText("mazepath_web_take_rules", loaded.address));
    for (const old of [original, grid]) old?.free();
    [original, grid, applied] = [loaded, loaded.copy(), []];
    const isSaved = loaded.format === "saved maze";
    return {
      notes: [design.source.kind === "files" && loaded.format, ...(isSaved ? [] : loaded.notes)]
        .filter(Boolean)
        .join("; "),
      doubt: loaded.doubt_about_walls,
      warnings,
      isPicture: loaded.format.includes("picture"),
      rules: isSaved ? rules : undefined,
    };
  },

  /** Records the maze without a search. */
  draw(job: Job): Recorded {
    return recordWith(job, () => record(job, [], 0));
  },

  solve(job: Job): Recorded {
    let refusals: (MazepathError | undefined)[] = [];
    const { json, problems } = recordWith(job, () => {
      refusals = job.algorithms.map((algorithm) => refusalOf(job, algorithm));
      const shown = job.algorithms.filter((_, i) => !refusals[i]);
      return shown.length > 0 ? record(job, shown, mostEvents) : record(job, ["auto"], 0);
    });
    const refused = refusals.flatMap((error) => (error ? [{ code: error.code, message: error.message }] : []));
    return { json, problems: [...problems, ...refused] };
  },

  /** Names a rule under which the maze has a path. It is empty if there is no such rule. */
  hint(job: Job): string {
    catchUp(job.edits);
    return withSolver(job, (solver) => solver.explain_no_path(job.starts, job.goals, snapping));
  },

  text(job: Job): File {
    return new File([askBytes("mazepath_web_text", ...puzzleOf(job), asText(linesOfRules(job.rules)))], "maze.txt");
  },

  async picture(job: Job): Promise<File> {
    const image = lending(() => {
      const width = lend(4);
      const rgb = askBytes("mazepath_web_picture", ...puzzleOf(job), width);
      const rgba = new Uint8ClampedArray((rgb.length / 3) * 4).map((_, i) => (i % 4 === 3 ? 255 : rgb[i - (i >> 2)]));
      return new ImageData(rgba, view().getInt32(width, true));
    });
    const canvas = new OffscreenCanvas(image.width, image.height);
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return new File([await canvas.convertToBlob()], "maze.png", { type: "image/png" });
  },
};

onmessage = async ({ data: [name, given] }: MessageEvent<[keyof typeof requests, Design]>): Promise<void> => {
  try {
    postMessage({ answer: await requests[name](given) });
  } catch (error) {
    postMessage({ failure: (error as Error).message, isFatal: !(error instanceof MazepathError) });
  }
};
