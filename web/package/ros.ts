// Reads the YAML file of a ROS map.
import { parse } from "yaml";
import { MazepathError } from "./error.js";
import { Grid, lendPixels } from "./grid.js";
import { readOptions } from "./structs.js";
import type { Pixels, ReadOptions } from "./types.js";
import { lendCopy, lendText } from "./wasm.js";

const examples = { resolution: 0.05, origin: [0, 0, 0], negate: 0, occupied_thresh: 0.65, free_thresh: 0.196 };

function settingsOf(bytes: Uint8Array): Record<string, unknown> {
  try {
    return { ...parse(new TextDecoder().decode(bytes), { logLevel: "error" }) };
  } catch (error) {
    throw new MazepathError(
      `the ROS map's YAML is not valid (${(error as Error).message.split(":\n")[0]}); mend that line`,
    );
  }
}

export async function readRos(
  bytes: Uint8Array,
  open: (path: string) => Promise<Pixels>,
  options: ReadOptions,
): Promise<Grid> {
  const settings = settingsOf(bytes);
  const numbers = Object.entries(examples).flatMap(([key, example]) => {
    const given = [settings[key] ?? NaN].flat().map(Number);
    if (given.length === [example].flat().length && given.every(Number.isFinite)) return given;
    throw new MazepathError(`the ROS map needs a line such as '${key}: ${JSON.stringify(example)}'`);
  });
  if (!settings.image) throw new MazepathError("the ROS map needs a line such as 'image: map.pgm'");
  const pixels = await open(String(settings.image));
  return Grid.made("mazepath_web_read_ros", () => [
    ...lendPixels(pixels),
    lendCopy(new Float64Array(numbers)),
    lendText(String(settings.mode ?? "trinary")),
    readOptions.lend(options),
  ]);
}
