// Decodes the pages of a TIFF.
import { type Page, toRGBA8 } from "utif2/UTIF.js";
import { decodeWholePage, decodeWholeTags } from "./tiff_damage.js";
import { tag } from "./tiff_tags.js";
import type { Pixels } from "./types.js";

/** For any other value of these tags, the decoder invents pixels and reports no error. */
const supportedTags = {
  compression: [1, 3, 4, 5, 7, 8, 32773, 32946],
  orientation: [1],
  planes: [1],
  predictor: [1, 2],
  depth: [1, 2, 4, 8, 16],
};

function deepSamples(page: Page): Int16Array | Uint16Array | undefined {
  if (String(page[tag.depth]) !== "16") return undefined;
  return new (page[tag.format]?.[0] === 2 ? Int16Array : Uint16Array)(page.data.slice().buffer);
}

/** Cameras and masks use only part of the 16-bit range, so the range used by all pages is stretched to 0–255. */
function pixelsOf(pages: Page[]): Pixels[] {
  const deep = pages.map(deepSamples);
  let [low, high] = [Infinity, -Infinity];
  for (const samples of deep) {
    for (const sample of samples ?? []) [low, high] = [Math.min(low, sample), Math.max(high, sample)];
  }
  return pages.map((page, i) => {
    const [black, white] = page[tag.photometric]?.[0] === 0 ? [high, low] : [low, high];
    const grey = (sample: number): number => Math.floor((255 * (sample - black)) / (white - black));
    const data = deep[i] ? Uint8ClampedArray.from(deep[i], grey) : toRGBA8(page);
    return { data, width: page.width, height: page.height };
  });
}

/** A picture's pages, with the TIFF tags that say how many slices it holds, and how large they are. */
export interface Pages {
  pages: Pixels[];
  description?: string;
  slices?: number;
  resolution?: number[];
  /** Whether it has a coordinate system. */
  isRaster?: boolean;
}

/** The decoder gives a fraction as a number, or as its two parts. */
function quotient(fraction: number | number[]): number {
  return typeof fraction === "number" ? fraction : fraction[0] / fraction[1];
}

/** Leaves out the masks and overviews that GDAL keeps as further pages. */
export function decodeTiff(bytes: Uint8Array): Pages {
  const file = new Uint8Array(bytes).buffer;
  const pages = decodeWholeTags(file).filter(
    (page) => page[tag.photometric] && ((page[tag.kind]?.[0] ?? 0) & 0b101) === 0,
  );
  if (pages.length === 0) throw new Error("it is damaged");
  if (pages[0][tag.geoKeys]) return { pages: [], isRaster: true };
  for (const page of pages) {
    for (const [name, supported] of Object.entries(supportedTags)) {
      const value = page[tag[name as keyof typeof tag]]?.[0] ?? 1;
      if (!supported.includes(value)) throw new Error(`its ${name} is ${value}, which only the command reads`);
    }
    decodeWholePage(file, page);
  }
  const [first] = pages;
  return {
    pages: pixelsOf(pages),
    description: first[tag.description]?.join(""),
    slices: first[tag.slices]?.[0],
    resolution: [tag.xResolution, tag.yResolution].map((name) => quotient(first[name]?.[0] ?? 1)),
  };
}
