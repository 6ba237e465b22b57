// Decodes pictures: PNM and TIFF here, and the rest through the browser.
import { decode, decodeImage, type Page, toRGBA8 } from "utif2/UTIF.js";
import { drawSvg } from "./svg.js";
import type { Pixels } from "./types.js";

export function decodePnm(bytes: Uint8Array): Pixels {
  const text = new TextDecoder("latin1").decode(bytes);
  const kind = Number(text[1]);
  const isBits = kind % 3 === 1;
  const field = String.raw`(?:\s|#[^\r\n]*[\r\n])+(\d+)`;
  const header = text.match(new RegExp(String.raw`^P\d${field.repeat(isBits ? 2 : 3)}(?:#[^\r\n]*)?\s`));
  if (!header) throw new Error("its header is damaged");
  const [width, height, white = 1] = header.slice(1).map(Number);
  const count = width * height * (kind % 3 === 0 ? 3 : 1);
  const body = bytes.subarray(header[0].length);
  const words =
    kind <= 3 &&
    text
      .slice(header[0].length)
      .replace(/#.*/g, "")
      .match(isBits ? /\d/g : /\d+/g);
  const rowBytes = Math.ceil(width / 8);
  const needed = kind === 4 ? rowBytes * height : count * (kind > 4 && white > 255 ? 2 : 1);
  if ((kind <= 3 ? words || [] : body).length < needed) throw new Error("it is cut short");

  function sample(i: number): number {
    if (words) return Number(words[i]);
    if (isBits) return (body[Math.floor(i / width) * rowBytes + ((i % width) >> 3)] >> (7 - ((i % width) & 7))) & 1;
    return white > 255 ? 256 * body[2 * i] + body[2 * i + 1] : body[i];
  }
  const data = new Uint8ClampedArray(count).map((_, i) => (255 * (isBits ? 1 - sample(i) : sample(i))) / white);
  return { data, width, height };
}

const tag = {
  kind: "t254",
  depth: "t258",
  compression: "t259",
  photometric: "t262",
  description: "t270",
  orientation: "t274",
  xResolution: "t282",
  yResolution: "t283",
  planes: "t284",
  predictor: "t317",
  format: "t339",
  slices: "t32997",
  geoKeys: "t34735",
} as const;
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
  const pages = decode(file).filter((page) => page[tag.photometric] && ((page[tag.kind]?.[0] ?? 0) & 0b101) === 0);
  if (pages.length === 0) throw new Error("it is damaged, or a BigTIFF");
  if (pages[0][tag.geoKeys]) return { pages: [], isRaster: true };
  for (const page of pages) {
    for (const [name, supported] of Object.entries(supportedTags)) {
      const value = page[tag[name as keyof typeof tag]]?.[0] ?? 1;
      if (!supported.includes(value)) throw new Error(`its ${name} is ${value}, which only the command reads`);
    }
    decodeImage(file, page);
  }
  const [first] = pages;
  return {
    pages: pixelsOf(pages),
    description: first[tag.description]?.join(""),
    slices: first[tag.slices]?.[0],
    resolution: [tag.xResolution, tag.yResolution].map((name) => quotient(first[name]?.[0] ?? 1)),
  };
}

export async function decodeInBrowser(bytes: Uint8Array, format: string): Promise<Pixels> {
  const file = new Blob([bytes as BlobPart], { type: format === "SVG" ? "image/svg+xml" : "" });
  const picture =
    format === "SVG" ? await drawSvg(file) : await createImageBitmap(file, { colorSpaceConversion: "none" });
  const { width, height } = picture;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("it is too large for this browser");
  context.drawImage(picture, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}
