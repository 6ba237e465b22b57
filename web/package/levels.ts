// Parses and unpacks the levels of Tiled and LDtk for the engine, which reads them.
import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { decompressSync } from "fflate";
import { Decompress } from "fzstd";
import { MazepathError } from "./error.js";
import { Grid } from "./grid.js";
import { asStruct } from "./structs.js";
import type { ReadOptions } from "./types.js";
import { allocate, asText, bytesAt, host, textAt, toBytes } from "./wasm.js";

/** As `Element` in level.hpp. */
export interface Element {
  name: string;
  text: string;
  children: Element[];
}
const maxDepth = 200;

function ofXml({ name, attributes, children }: XmlElement): Element {
  const inner = children.filter((child) => child instanceof XmlElement);
  const text = children.map((child) => (child instanceof XmlElement || !("text" in child) ? "" : child.text)).join("");
  return { name, text, children: [...Object.entries(attributes).flatMap(ofJson), ...inner.map(ofXml)] };
}

function ofJson([name, value]: [string, unknown]): Element[] {
  if (value === null) return [];
  if (Array.isArray(value) && typeof value[0] !== "number") return value.flatMap((item) => ofJson([name, item]));
  if (typeof value !== "object" || Array.isArray(value)) return [{ name, text: String(value), children: [] }];
  return [{ name, text: "", children: Object.entries(value).flatMap(ofJson) }];
}

/** In the form that `take_element` in web/engine/parsed_files.cpp reads. */
export function serialised({ name, text, children }: Element, depth = 1): string {
  if (depth > maxDepth) throw new Error(`it is nested past the limit of ${maxDepth} deep`);
  const fields = [name, text, String(children.length)].map((field) => `${field.replaceAll("\0", "")}\0`);
  return [...fields, ...children.map((child) => serialised(child, depth + 1))].join("");
}

function parse(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  const syntax = text.trimStart().startsWith("<") ? "XML" : "JSON";
  try {
    const root = syntax === "XML" ? ofXml(parseXml(text).root as XmlElement) : ofJson(["", JSON.parse(text)])[0];
    return serialised(root);
  } catch (error) {
    throw new MazepathError(
      `the level's ${syntax} is not valid (${(error as Error).message.split("\n")[0]}); save it again`,
    );
  }
}

/** A message starts with an exclamation mark, as `open_level` in web/engine/parsed_files.cpp expects. */
function parseOrExplain(bytes: Uint8Array): string {
  try {
    return parse(bytes);
  } catch (error) {
    return `!${(error as Error).message}\0`;
  }
}

/** Fills as much of `bytes` as it can, and returns the number of bytes. */
function unpack(method: string, packed: Uint8Array, bytes: Uint8Array): number {
  if (method !== "zstd") return decompressSync(packed, { out: bytes }).length;
  let filled = 0;
  new Decompress((chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }).push(packed, true);
  return filled;
}

/** An exception must not pass through the engine, which has its own messages for these failures. */
function orElse(failure: number, work: () => number): number {
  try {
    return work();
  } catch {
    return failure;
  }
}

export function readLevel(bytes: Uint8Array, open: (path: string) => Uint8Array, options: ReadOptions): Grid {
  host.unpack = (method, packed, count, unpacked, room): number =>
    orElse(-1, () => unpack(textAt(method), bytesAt(packed, count), bytesAt(unpacked, room)));
  host.open = (path): number =>
    orElse(0, () => {
      const elements = toBytes(parseOrExplain(open(textAt(path))));
      const at = allocate(elements.length);
      bytesAt(at).set(elements);
      return at;
    });
  return Grid.made("mazepath_web_read_level", asText(parse(bytes)), asStruct("read_options", options));
}
