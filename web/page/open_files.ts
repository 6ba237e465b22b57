// Reads files that came together: a map, the files that it names, and tables of portals.
import { MazepathError } from "../package/error.js";
import type { Grid } from "../package/grid.js";
import { read_map } from "../package/read.js";
import type { ReadOptions } from "../package/types.js";
import type { NamedFile } from "./state.js";

const table = /\.[ct]sv$/i;
const portals = /link|portal|stair/i;

/** Of several files, the map is one that can name others, or else the least likely to be a table of portals. */
function mapAmong(files: NamedFile[]): NamedFile {
  const rank = ({ name }: NamedFile): number =>
    /\.(ya?ml|ldtk|tmx|tmj)$/i.test(name) ? -1 : Number(table.test(name)) + 2 * Number(portals.test(name));
  return files.reduce((best, file) => (rank(file) < rank(best) ? file : best));
}

/** Adds a file's portals. Returns why the file is of no use, if that is so. */
function addPortals(grid: Grid, { name, bytes }: NamedFile, main: NamedFile): string[] {
  if (!table.test(name) && !portals.test(name)) return [`${name} was not opened, because ${main.name} does not use it`];
  try {
    grid.read_links(bytes);
    return [];
  } catch (error) {
    if (error instanceof MazepathError) return [`${name} was not opened as portals for ${main.name}: ${error.message}`];
    throw error;
  }
}

/** There is a warning for each file that was not used. */
export async function openFiles(files: NamedFile[], options: ReadOptions): Promise<{ grid: Grid; warnings: string[] }> {
  const main = mapAmong(files);
  const unused = new Set(files.filter((file) => file !== main));
  const open = (path: string): Uint8Array => {
    const named = files.find(({ name }) => name === path.split("/").at(-1));
    if (!named) throw new MazepathError(`it needs ${path}; drop the two files together`);
    unused.delete(named);
    return named.bytes;
  };
  const grid = await read_map(main.bytes, { ...options, open }).catch((error: Error) => {
    error.message = `${main.name}: ${error.message}`;
    throw error;
  });
  return { grid, warnings: [...unused].flatMap((file) => addPortals(grid, file, main)) };
}
