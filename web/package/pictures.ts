// Decodes PNM pictures, and those that the browser knows.
import { requireWholeJpeg } from "./jpeg.js";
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

export async function decodeInBrowser(bytes: Uint8Array, format: string): Promise<Pixels> {
  const file = new Blob([bytes as BlobPart], { type: format === "SVG" ? "image/svg+xml" : "" });
  const picture =
    format === "SVG" ? await drawSvg(file) : await createImageBitmap(file, { colorSpaceConversion: "none" });
  if (format === "JPEG") await requireWholeJpeg(bytes);
  const { width, height } = picture;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("it is too large for this browser");
  context.drawImage(picture, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}
