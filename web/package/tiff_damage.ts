// Finds the damage in a TIFF that its decoder would fill with invented pixels, or loop on for ever.
import { inflate } from "pako";
import { decode, decodeImage, type Page } from "utif2/UTIF.js";
import { tag } from "./tiff_tags.js";

/** The pages' tags, without their pixels. The decoder trusts every count and every link to a next page. */
export function decodeWholeTags(file: ArrayBuffer): Page[] {
  const view = new DataView(file);
  const isLittle = view.getUint8(0) === 0x49;
  function field(at: number, size: 2 | 4): number {
    if (at + size > file.byteLength) throw new Error("it is cut short");
    return size === 2 ? view.getUint16(at, isLittle) : view.getUint32(at, isLittle);
  }
  if (field(2, 2) !== 42) throw new Error("it is a BigTIFF, which only the command reads");
  const seen = new Set<number>();
  for (let page = field(4, 4); page !== 0;) {
    const end = page + 2 + 12 * field(page, 2);
    let isDamaged = seen.has(page);
    for (let entry = page + 2; entry < end; entry += 12) isDamaged ||= field(entry + 4, 4) > file.byteLength;
    if (isDamaged) throw new Error("it is damaged");
    seen.add(page);
    page = field(end, 4);
  }
  return decode(file);
}

/** NaN if a code is used before it is defined. */
function lzwSize(block: Uint8Array): number {
  const [clear, end] = [256, 257];
  // The length of the string that each code stands for.
  const lengths = Array<number>(end + 1).fill(1);
  let [size, last] = [0, 0];
  for (let bit = 0, width = 9; bit + width <= 8 * block.length;) {
    const three = (block[bit >> 3] << 16) | (block[(bit >> 3) + 1] << 8) | block[(bit >> 3) + 2];
    const code = (three >> (24 - (bit & 7) - width)) & ((1 << width) - 1);
    if (code === end) break;
    if (code === clear) lengths.length = end + 1;
    else if (last > 0) lengths.push(last + 1);
    last = code === clear ? 0 : lengths[code];
    size += last;
    bit += width;
    width = Math.min(12, 32 - Math.clz32(lengths.length + 1));
  }
  return size;
}

function packBitsSize(block: Uint8Array): number {
  let size = 0;
  for (let at = 0; at < block.length - 1; ++at) {
    const head = block[at];
    if (head < 128) [size, at] = [size + head + 1, at + head + 1];
    else if (head > 128) [size, at] = [size + 257 - head, at + 1];
  }
  return size;
}

/** By compression, how many bytes a strip or a tile unpacks to. */
const unpackedSize: Record<number, ((block: Uint8Array) => number) | undefined> = {
  1: (block) => block.length,
  5: lzwSize,
  8: (block) => inflate(block)?.length ?? 0,
  32773: packBitsSize,
  32946: (block) => inflate(block)?.length ?? 0,
};

/** Fax codes are checked as they are decoded. Returns how many rows of this width the decoder wrote. */
function countingFaxRows(width: number, work: () => void): number {
  const write = decode._writeBits;
  let rows = 0;
  decode._writeBits = (row, ...place) => {
    rows += Number(row.length === width);
    write(row, ...place);
  };
  try {
    work();
  } finally {
    decode._writeBits = write;
  }
  return rows;
}

export function decodeWholePage(file: ArrayBuffer, page: Page): void {
  const value = (name: keyof typeof tag, usual = 1): number => page[tag[name]]?.[0] ?? usual;
  const isTiled = tag.tileWidth in page;
  const [width, height] = [value("tileWidth", value("width")), value("height")];
  const rows = isTiled ? value("tileRows") : Math.min(value("stripRows", height), height);
  const count = Math.ceil(height / rows) * Math.ceil(value("width") / width);
  const rowsIn = (block: number): number => (isTiled ? rows : Math.min(rows, height - block * rows));
  const rowBytes = Math.ceil((width * value("depth") * value("channels")) / 8);
  const offsets = page[isTiled ? tag.tileOffsets : tag.stripOffsets] ?? [];
  const sizes = page[isTiled ? tag.tileSizes : tag.stripSizes] ?? [rowBytes * height];
  const sizeOf = unpackedSize[value("compression")];

  let storedRows = 0;
  for (let i = 0; i < count; ++i) {
    // A sparse file leaves out the blocks that are all zeros.
    if (offsets[i] === 0 && sizes[i] === 0) continue;
    storedRows += rowsIn(i);
    if (!(offsets[i] + sizes[i] <= file.byteLength)) throw new Error("it is cut short");
    if (sizeOf && !(sizeOf(new Uint8Array(file, offsets[i], sizes[i])) >= rowsIn(i) * rowBytes))
      throw new Error("it is damaged");
  }
  const faxRows = countingFaxRows(width, () => decodeImage(file, page));
  if ([3, 4].includes(value("compression")) && faxRows < storedRows) throw new Error("it is damaged");
}
