// web/build.js supplies the first. The second's own types would bring in all of Node's.
declare module "engine.wasm.zst" {
  const bytes: Uint8Array;
  export default bytes;
}

declare module "utif2/UTIF.js" {
  /** Its tags are named t and their number. */
  export type Page = Record<`t${number}`, number[] | undefined> & { width: number; height: number; data: Uint8Array };
  export function decode(file: ArrayBuffer): Page[];
  export function decodeImage(file: ArrayBuffer, page: Page): void;
  export function toRGBA8(page: Page): Uint8Array;
}
