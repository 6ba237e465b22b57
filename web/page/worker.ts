// The engine's side of the page. It keeps the maze, so that a request costs only the edits that are new.
import { MazepathError } from "../package/error.js";
import { generate, Grid } from "../package/grid.js";
import { read_map } from "../package/read.js";
import { Solver } from "../package/solver.js";
import { asPlace, asQuery, asStruct } from "../package/structs.js";
import type { Algorithm } from "../package/types.js";
import { type Argument, askBytes, askText, asText, call, lend, lending, view } from "../package/wasm.js";
import type { Design, Edit, NamedFile, Settings, Source } from "./state.js";

export interface Job extends Omit<Design, "source">, Settings {}

/** More events would be slow to hand over after each stroke. */
const mostEvents = 300_000;

let original: Grid;
let grid: Grid;
let applied: Edit[] = [];

async function readFiles(files: NamedFile[], options: object): Promise<Grid> {
  const links = files.length > 1 ? files.find(({ name }) => /links.*\.csv$/i.test(name)) : undefined;
  // Of several files, the one that names the others is the map.
  const main =
    files.find(({ name }) => /\.(ya?ml|ldtk|tmx|tmj)$/i.test(name)) ?? files.find((file) => file !== links) ?? files[0];
  const open = (path: string): Uint8Array => {
    const named = files.find(({ name }) => name === path.split("/").at(-1));
    if (!named) throw new MazepathError(`it needs ${path}; drop the two files together`);
    return named.bytes;
  };
  const read = await read_map(main.bytes, { ...options, open }).catch((error: Error) => {
    error.message = `${main.name}: ${error.message}`;
    throw error;
  });
  if (links) read.read_links(links.bytes);
  const board = Grid.made("mazepath_web_board", read.address);
  read.free();
  return board;
}

async function gridOf(source: Source): Promise<Grid> {
  if (source.kind === "files") return readFiles(source.files, source.options);
  if (source.kind === "generated") return generate(source.options);
  return Grid.of_walls(source.size, new Uint8Array(source.size[0] * source.size[1]));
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

/** The first three arguments of the engine's functions for the page. */
function puzzleOf({ edits, starts, goals, rules }: Job): Argument[] {
  catchUp(edits);
  return [grid.address, asStruct("rules", rules), asQuery(starts, goals, snapping)];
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
  const solver = new Solver(grid, job.rules);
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

export interface Solved {
  json: string;
  problems: { code: string; message: string }[];
}

export interface Saved {
  files: File[];
  warning?: string;
}

export const requests = {
  /** If reading fails, the maze stays as it was. */
  async load(source: Source): Promise<string> {
    const loaded = await gridOf(source);
    for (const old of [original, grid]) old?.free();
    [original, grid, applied] = [loaded, loaded.copy(), []];
    return [source.kind === "files" && loaded.format, ...loaded.notes, loaded.doubt_about_walls]
      .filter(Boolean)
      .join("; ");
  },

  /** The maze is recorded even if it cannot be solved. */
  solve(job: Job): Solved {
    const failedEdits = catchUp(job.edits);
    const refusals = job.algorithms.map((algorithm) => refusalOf(job, algorithm));
    const shown = job.algorithms.filter((_, i) => !refusals[i]);
    let json = "";
    const record = (algorithms: string, events: number, rules = job.rules): string =>
      (json = askText("mazepath_web_record", ...puzzleOf({ ...job, rules }), asText(algorithms), events));
    const failure = failureOf(() => (shown.length > 0 ? record(shown.join(), mostEvents) : record("auto", 0)));
    if (failure && failureOf(() => record("", 0))) record("", 0, {});
    return {
      json,
      problems: [failure, ...failedEdits, ...refusals].flatMap((error) =>
        error ? [{ code: error.code, message: error.message }] : [],
      ),
    };
  },

  /** Names a rule under which the maze has a path. It is empty if there is no such rule. */
  hint(job: Job): string {
    catchUp(job.edits);
    return withSolver(job, (solver) => solver.explain_no_path(job.starts, job.goals, snapping));
  },

  /** No format of a maze has room for its portals, so they get a file of their own. */
  text(job: Job): Saved {
    const { maze, lostSigns } = lending(() => {
      const count = lend(4);
      return { maze: askBytes("mazepath_web_text", ...puzzleOf(job), count), lostSigns: view().getInt32(count, true) };
    });
    const links = askBytes("mazepath_web_links", grid.address);
    const files = [new File([maze], "maze.txt"), new File([links], "maze-links.csv")].filter(({ size }) => size > 0);
    const warning = "The file leaves out the ends, keys and arrows that are on expensive cells, and keeps their costs.";
    return { files, warning: lostSigns > 0 ? warning : undefined };
  },

  async picture(job: Job): Promise<Saved> {
    const image = lending(() => {
      const width = lend(4);
      const rgb = askBytes("mazepath_web_picture", ...puzzleOf(job), width);
      const rgba = new Uint8ClampedArray((rgb.length / 3) * 4).map((_, i) => (i % 4 === 3 ? 255 : rgb[i - (i >> 2)]));
      return new ImageData(rgba, view().getInt32(width, true));
    });
    const canvas = new OffscreenCanvas(image.width, image.height);
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return { files: [new File([await canvas.convertToBlob()], "maze.png", { type: "image/png" })] };
  },
};

onmessage = async ({ data: [name, given] }: MessageEvent<[keyof typeof requests, Job & Source]>): Promise<void> => {
  try {
    postMessage({ answer: await requests[name](given) });
  } catch (error) {
    postMessage({ failure: (error as Error).message, isFatal: !(error instanceof MazepathError) });
  }
};
