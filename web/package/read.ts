// Hands a file's contents to the reader of its format.
import { flagAt } from "./answers.js";
import { MazepathError } from "./error.js";
import { asPixels, Grid, parse_map } from "./grid.js";
import { readLevel } from "./levels.js";
import { decodeInBrowser, decodePnm } from "./pictures.js";
import { readRos } from "./ros.js";
import { asStruct } from "./structs.js";
import { asHead, decoded } from "./text.js";
import { decodeTiff, type Pages } from "./tiff.js";
import type { Pixels, ReadOptions } from "./types.js";
import { asCopy, ask, askText, asText } from "./wasm.js";

export interface Sources {
  /** The contents of a file that the map names: a ROS map's image, or a level of an LDtk project. */
  open?: (path: string) => Uint8Array;
  /** Decodes PNG, JPEG, GIF, BMP, WebP and SVG. Browsers need none. */
  decode?: (bytes: Uint8Array, format: string) => Pixels | Promise<Pixels>;
}

/** The reader and the format, as in `ReadPlan` of read_plan.hpp. */
function planReading(bytes: Uint8Array, options: ReadOptions = {}): string[] {
  return askText("mazepath_web_plan_reading", ...asHead(bytes), asStruct("read_options", options)).split(" ");
}

function refuseToOpen(path: string): never {
  throw new MazepathError(`the map names the file ${path}; give \`open\`, to read it`, "file");
}

async function pagesOf(bytes: Uint8Array, decode: Sources["decode"]): Promise<Pages> {
  const [, format] = planReading(bytes);
  if (!decode && format === "PDF")
    throw new MazepathError("a browser cannot decode PDF; save the page as PNG, or use the command", "unsupported");
  if (!decode && !["PNM", "TIFF"].includes(format) && !("createImageBitmap" in globalThis))
    throw new MazepathError(`outside a browser, give \`decode\` for a ${format} picture`, "unsupported");
  try {
    if (format === "TIFF") return decodeTiff(bytes);
    return { pages: [format === "PNM" ? decodePnm(bytes) : await (decode ?? decodeInBrowser)(bytes, format)] };
  } catch (error) {
    const cause = error instanceof Error && !(error instanceof DOMException) ? error.message : "it is damaged";
    throw new MazepathError(`the picture cannot be decoded (${cause}); download it again, or save it again as PNG`);
  }
}

/** Each page is a floor, whose dark pixels are walls. */
function readStack({ pages, description = "", resolution = [1, 1] }: Pages, options: ReadOptions): Grid {
  const { threshold = 128, invert = false } = options;
  const { width, height } = pages[0];
  const levels = new Uint8Array(width * height * pages.length);
  pages.forEach((page, floor) => {
    if (page.width !== width || page.height !== height)
      throw new MazepathError(`page ${floor + 1} differs in size from the first; make all the floors the same size`);
    const channels = page.data.length / (width * height);
    for (let i = 0; i < width * height; ++i)
      levels[floor * width * height + i] =
        channels === 1 ? page.data[i] : (page.data[4 * i] + page.data[4 * i + 1] + page.data[4 * i + 2]) / 3;
  });
  const low = levels.reduce((least, level) => Math.min(least, level));
  const high = levels.reduce((most, level) => Math.max(most, level));
  return Grid.made(
    "mazepath_web_read_stack",
    asCopy(Int32Array.of(width, height, pages.length)),
    asCopy(levels.map((level) => +(level < low + ((high - low) * threshold) / 255 !== invert))),
    asText(description),
    asCopy(Float64Array.from(resolution)),
  );
}

/** Reads any format, recognised by its content. */
export async function read_map(
  contents: string | Uint8Array,
  { open = refuseToOpen, decode, ...options }: ReadOptions & Sources = {},
): Promise<Grid> {
  const bytes = decoded(contents);
  const [reader] = planReading(bytes, options);
  if (reader === "stream") return parse_map(bytes, options);
  if (reader === "level") return readLevel(bytes, open, options);
  if (reader === "ros") return readRos(bytes, async (path) => (await pagesOf(open(path), decode)).pages[0], options);
  if (reader === "raster" || reader === "grey") {
    const option = options.costs ? "costs" : "tiles";
    throw new MazepathError(
      `in JavaScript, \`${option}\` does not work with a picture or a binary raster; use an ASCII grid`,
      "unsupported",
    );
  }
  const file = await pagesOf(bytes, decode);
  const { pages, description = "", slices = 1, isRaster } = file;
  if (isRaster)
    throw new MazepathError(
      "this is a GeoTIFF, and no picture of a maze; use an ASCII grid, or the command",
      "unsupported",
    );
  const isStack = flagAt(
    ask("mazepath_web_is_tiff_stack", pages.length, asText(description), slices, asStruct("read_options", options)),
  );
  if (isStack) return readStack(file, options);
  return Grid.made(
    "mazepath_web_read_picture",
    ...asPixels(pages[0]),
    ...asHead(bytes),
    asStruct("read_options", options),
  );
}
