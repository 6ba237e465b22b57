// A map, and the ways to make one that need no decoder.
import { doubleAt, flagAt, infoAt, linesOf, placeAt } from "./answers.js";
import { MazepathError } from "./error.js";
import { Handle } from "./handle.js";
import { checked, generateOptions, lendPlace, readOptions } from "./structs.js";
import type { GenerateOptions, Pixels, Place, ReadOptions } from "./types.js";
import { type Argument, ask, askAddress, call, engine, lendBytes, lendCopy, lending } from "./wasm.js";

/** The kind of tile that a character stands for is this plus its code point. */
const symbolTiles = 1 << 30;

function kindOf(tile: number | string): number {
  return typeof tile === "string"
    ? symbolTiles + (tile.codePointAt(0) ?? 0)
    : checked(tile, -(2 ** 31), symbolTiles - 1);
}

/** Every solver of a grid sees each edit, which takes constant time. */
export class Grid extends Handle {
  /** The width, the height and, if it has any, the floors. */
  readonly size: Place;
  readonly format: string;
  readonly title: string;
  /** Each choice that the reader made. */
  readonly notes: string[];
  readonly doubt_about_walls: string;
  readonly thin_walls: boolean;
  readonly has_world: boolean;

  private constructor(address: number) {
    super(address, "mazepath_free_map");
    const { size, texts, flags } = infoAt(engine.mazepath_info(address));
    this.size = size;
    [this.format, this.title, , this.doubt_about_walls] = texts;
    this.notes = linesOf(texts[2]);
    [this.thin_walls, this.has_world] = flags;
  }

  /** @internal */
  static made(name: string, given: () => Argument[]): Grid {
    return lending(() => new Grid(askAddress(name, ...given())));
  }

  private static ofCells(name: string, size: Place, cells: Uint8Array | Float64Array | Int32Array): Grid {
    const count = size.reduce((product, side) => product * checked(side, 1, 2 ** 31 - 1), 1);
    if (cells.length !== count)
      throw new MazepathError(`a map of ${size.join(" × ")} needs ${count} cells, not ${cells.length}`);
    return Grid.made(name, () => [lendPlace(size), lendCopy(cells)]);
  }

  /** These three take a value for each cell, in reading order. Any but 0 or false is a wall. */
  static of_walls(size: Place, walls: ArrayLike<number | boolean>): Grid {
    const bytes = walls instanceof Uint8Array ? walls : Uint8Array.from(walls, (wall) => (wall ? 1 : 0));
    return Grid.ofCells("mazepath_map_of_walls", size, bytes);
  }

  /** A cost that is negative or not finite is a wall. */
  static of_costs(size: Place, costs: ArrayLike<number>): Grid {
    return Grid.ofCells("mazepath_map_of_costs", size, new Float64Array(costs));
  }

  static of_tiles(size: Place, tiles: ArrayLike<number | string>): Grid {
    return Grid.ofCells("mazepath_map_of_tiles", size, Int32Array.from(tiles, kindOf));
  }

  copy(): Grid {
    return Grid.made("mazepath_copy_map", () => [this.address]);
  }

  /** Infinity for a wall. */
  cost(place: Place): number {
    return lending(() => doubleAt(ask("mazepath_cost", this.address, lendPlace(place))));
  }

  tile(place: Place): number | string {
    const kind = lending(() => askAddress("mazepath_tile", this.address, lendPlace(place)) | 0);
    return kind >= symbolTiles ? String.fromCodePoint(kind - symbolTiles) : kind;
  }

  /** Between metres and cells, where `has_world`. */
  place_at([x, y]: readonly number[]): Place {
    return lending(() => placeAt(ask("mazepath_place_at", this.address, checked(x), checked(y)), 2));
  }

  position_of(place: Place): number[] {
    return lending(() => {
      const at = ask("mazepath_position_of", this.address, lendPlace(place));
      return [at, at + 8].map(doubleAt);
    });
  }

  set_open(place: Place, is_open: boolean): void {
    lending(() => call("mazepath_set_open", this.address, lendPlace(place), is_open ? 1 : 0));
  }

  set_cost(place: Place, cost: number): void {
    lending(() => call("mazepath_set_cost", this.address, lendPlace(place), checked(cost)));
  }

  set_tile(place: Place, tile: number | string): void {
    lending(() => call("mazepath_set_tile", this.address, lendPlace(place), kindOf(tile)));
  }

  /** One way only. */
  add_link(from: Place, to: Place, cost = 1): void {
    lending(() => call("mazepath_add_link", this.address, lendPlace(from), lendPlace(to), checked(cost)));
  }

  /** False if there was none. */
  remove_link(from: Place, to: Place): boolean {
    return lending(() => flagAt(ask("mazepath_remove_link", this.address, lendPlace(from), lendPlace(to))));
  }

  /** Adds the links of a table, as --links does. */
  read_links(table: string | Uint8Array): void {
    lending(() => call("mazepath_read_links", this.address, ...lendBytes(table)));
  }

  /** One for each cell, in reading order. Give them before the grid has a solver. */
  set_heights(heights: ArrayLike<number>): void {
    lending(() => call("mazepath_set_heights", this.address, lendCopy(new Float64Array(heights)), heights.length));
  }
}

/** Any format but pictures, levels and ROS maps, which `read_map` takes. */
export function parse_map(contents: string | Uint8Array, options: ReadOptions = {}): Grid {
  return Grid.made("mazepath_parse_map", () => [...lendBytes(contents), readOptions.lend(options)]);
}

/** @internal */
export function lendPixels({ data, width, height }: Pixels): number[] {
  const channels = data.length / (checked(width, 1, 2 ** 31 - 1) * checked(height, 1, 2 ** 31 - 1));
  if (![1, 2, 3, 4].includes(channels)) throw new MazepathError("a picture has 1 to 4 bytes for each pixel");
  return [lendCopy(data), width, height, channels];
}

export function read_picture(pixels: Pixels, options: ReadOptions = {}): Grid {
  return Grid.made("mazepath_read_picture", () => [...lendPixels(pixels), readOptions.lend(options)]);
}

/** The same options give the same maze as in the command. */
export function generate(options: GenerateOptions = {}): Grid {
  return Grid.made("mazepath_generate", () => [generateOptions.lend(options)]);
}
