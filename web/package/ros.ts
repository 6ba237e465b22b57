// Parses the YAML file of a ROS map for the engine, which checks its settings.
import { isAlias, isMap, isScalar, isSeq, parseDocument } from "yaml";
import { MazepathError } from "./error.js";
import { asPixels, Grid } from "./grid.js";
import { type Element, serialised } from "./levels.js";
import { asStruct } from "./structs.js";
import type { Pixels, ReadOptions } from "./types.js";
import { askText, asText } from "./wasm.js";

function parseYaml(bytes: Uint8Array): Element {
  // The failsafe schema keeps each value as text.
  const file = parseDocument(new TextDecoder().decode(bytes), { schema: "failsafe", uniqueKeys: false });
  const cause = file.errors.at(0)?.message.split(":\n")[0];
  if (cause) throw new MazepathError(`the ROS map's YAML is not valid (${cause}); correct that line`);
  if (!isMap(file.contents)) throw new MazepathError("a ROS map's YAML file needs a 'name: value' on each line");
  const resolved = (node: unknown): unknown => (isAlias(node) ? node.resolve(file) : node);
  const textOf = (node: unknown): string => (isScalar(node) ? String(node.value ?? "") : "");
  const itemsOf = (node: unknown): Element[] =>
    isSeq(node) ? node.items.map((item) => ({ name: "", text: textOf(resolved(item)), children: [] })) : [];
  const children = file.contents.items.map(({ key, value }) => ({
    name: textOf(key),
    text: textOf(resolved(value)),
    children: itemsOf(resolved(value)),
  }));
  return { name: "", text: "", children };
}

export async function readRos(
  bytes: Uint8Array,
  open: (path: string) => Promise<Pixels>,
  options: ReadOptions,
): Promise<Grid> {
  const yaml = serialised(parseYaml(bytes));
  const pixels = await open(askText("mazepath_web_ros_image", asText(yaml)));
  return Grid.made("mazepath_web_read_ros", ...asPixels(pixels), asText(yaml), asStruct("read_options", options));
}
