// The live page: connects its controls to the workbench.
import type { Algorithm, GenerateOptions } from "../package/types.js";
import { element, find, onClicks, onKeys } from "../viewer/dom.js";
import type { Stage } from "../viewer/stage.js";
import { connectCursor } from "./cursor.js";
import { download, onFiles } from "./files.js";
import { fill, form, valuesOf } from "./forms.js";
import { type Design, newId } from "./state.js";
import { Store } from "./store.js";
import { spotAt, toolNames, Tools } from "./tools.js";
import { tell, Workbench } from "./workbench.js";

function firstDesign(): Design {
  const [width, height] = innerWidth < innerHeight ? [21, 29] : [45, 33];
  return { source: { id: newId(), kind: "generated", options: { width, height, loops: 0.03, seed: 217 } }, edits: [] };
}

function connectBoards(stage: Stage): void {
  if (stage.tool) return;
  stage.tool = {
    // A small end can be picked up from a little way off.
    press: (camera, pixel): boolean => tools.press(spotAt(camera, pixel), (9 * devicePixelRatio) / camera.pitch),
    drag: (camera, pixel): void => tools.drag(spotAt(camera, pixel)),
    release: (isCancelled): void => tools.release(isCancelled),
  };
  connectCursor(stage, tools);
}

function chooseTool(chosen: (typeof toolNames)[number]): void {
  tools.choose(chosen);
  element("panels").dataset.tool = chosen;
  for (const name of toolNames) element(`tool-${name}`).setAttribute("aria-pressed", String(name === chosen));
}

function readSettings(): void {
  bench.settings = { rules: valuesOf("rules"), algorithms: Object.keys(valuesOf("algorithms")) as Algorithm[] };
  void bench.refresh();
}

/** A file that was refused is tried again when the options for reading change. */
async function readOffered(): Promise<void> {
  if (offered.length === 0) return;
  await bench.begin({ kind: "files", files: offered, options: valuesOf("reading") });
  const namesAnOption = element("problem").textContent.includes("`");
  find(document, "details:has(#reading)", HTMLDetailsElement).open ||= namesAnOption;
}

function makeMaze(): void {
  offered = [];
  const { style, ...shape } = valuesOf("making");
  const [width, height] = [Number(shape.width), Number(shape.height)];
  const row = height >> 1;
  const ends = { starts: [[width >> 3, row]], goals: [[width - 1 - (width >> 3), row]] };
  const options = { ...shape, style, seed: Math.floor(Math.random() * 2 ** 32) } as GenerateOptions;
  void (style === "blank"
    ? bench.begin({ kind: "blank", size: [width, height] }, ends)
    : bench.begin({ kind: "generated", options }));
}

function travel(direction: "undo" | "redo"): void {
  bench.history[direction]();
  void bench.refresh();
}

function save(what: "text" | "picture"): Promise<void> {
  return bench.attempt(async () => {
    const { files, warning } = await bench.engine.ask(what, bench.history.present, bench.settings);
    files.forEach(download);
    if (warning) tell(warning);
  });
}

const store = await Store.open().catch(() => undefined);
const saved = await store?.load();
const bench = new Workbench(
  saved?.design ?? firstDesign(),
  saved?.settings ?? { rules: {}, algorithms: [] },
  store,
  connectBoards,
);
const tools = new Tools(bench);
const { source } = bench.history.present;
let offered = source.kind === "files" ? source.files : [];

onClicks({
  ...Object.fromEntries(toolNames.map((name) => [`tool-${name}`, (): void => chooseTool(name)])),
  undo: () => travel("undo"),
  redo: () => travel("redo"),
  stop: () => bench.stop(true),
  open: () => element("chooser").click(),
  "save-text": () => save("text"),
  "save-picture": () => save("picture"),
  menu: () => element("menu").setAttribute("aria-expanded", String(document.body.classList.toggle("shows-menu"))),
});
onKeys({
  ...Object.fromEntries(toolNames.map((name, i) => [i + 1, (): void => chooseTool(name)])),
  "ctrl+z": (shift) => travel(shift ? "redo" : "undo"),
  "ctrl+y": () => travel("redo"),
  escape: () => document.body.ariaBusy === "true" && bench.stop(true),
});
onFiles((files) =>
  bench.attempt(async () => {
    offered = await files;
    await readOffered();
  }),
);
find(document, "#cost", HTMLSelectElement).addEventListener("change", () => chooseTool("cost"));
for (const id of ["rules", "algorithms"]) form(id).addEventListener("change", readSettings);
form("reading").addEventListener("change", readOffered);
document.addEventListener("submit", (event) => event.preventDefault());
form("making").addEventListener("submit", makeMaze);

fill("reading", source.kind === "files" ? source.options : {});
fill("rules", bench.settings.rules);
fill("algorithms", Object.fromEntries(bench.settings.algorithms.map((name) => [name, true])));
chooseTool("wall");
await bench.refresh();
if (!store) tell("This browser keeps nothing for the page, so save your maze before you leave.");
