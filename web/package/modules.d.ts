// web/build.js supplies these.
declare module "*.wasm.zst" {
  const bytes: Uint8Array;
  export default bytes;
}

declare module "pako" {
  /** Throws if the data is damaged, and returns nothing if it is cut short. */
  export function inflate(packed: Uint8Array): Uint8Array | undefined;
}

// Its own types would bring in all of Node's.
declare module "utif2/UTIF.js" {
  /** Its tags are named t and their number. */
  export type Page = Record<`t${number}`, number[] | undefined> & { width: number; height: number; data: Uint8Array };
  export const decode: {
    (file: ArrayBuffer): Page[];
    _writeBits(row: number[], pixels: Uint8Array, firstBit: number): void;
  };
  export function decodeImage(file: ArrayBuffer, page: Page): void;
  export function toRGBA8(page: Page): Uint8Array;
}
