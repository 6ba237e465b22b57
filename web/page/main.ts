// The live page: connects its controls to the workbench.
import type { Algorithm, GenerateOptions, Place } from "../package/types.js";
import { element, enable, find, onClicks, onKeys } from "../viewer/dom.js";
import type { Stage } from "../viewer/stage.js";
import { connectCursor } from "./cursor.js";
import { listEarlierDrawings } from "./earlier.js";
import { download, onFiles, readingOf } from "./files.js";
import { fill, form, valuesOf } from "./forms.js";
import { firstStep, nextStep, showLesson } from "./lesson.js";
import { tell } from "./messages.js";
import { Screen } from "./screen.js";
import { type Design, History, newMaze } from "./state.js";
import { Store } from "./store.js";
import { spotAt, toolNames, Tools } from "./tools.js";
import { Workbench } from "./workbench.js";

/** On a phone, each cell must be large enough to touch. */
const usualSize = innerWidth < 640 ? { width: 13, height: 13 } : { width: 29, height: 21 };

/** With its many loops and its ends away from the outer wall, a wall on its path hardly ever cuts the goal off. */
function firstDesign(): Design {
  const { width, height } = usualSize;
  const maze = newMaze({ kind: "generated", options: { width, height, loops: 0.25, seed: 32 } });
  return { ...maze, starts: [[1, 1]], goals: [[width - 2, height - 2]], rules: {}, algorithms: [] };
}

function blankMaze([width, height]: Place): Partial<Design> {
  const row = height >> 1;
  return {
    ...newMaze({ kind: "blank", size: [width, height] }),
    starts: [[width >> 3, row]],
    goals: [[width - 1 - (width >> 3), row]],
  };
}

function connectBoards(stage: Stage): void {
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

/** The controls hold no state of their own: they show the present design, or the file that was refused. */
function showControls(): void {
  const { present, canUndo, canRedo } = bench.history;
  const { source, reading } = { ...present, ...bench.refused };
  enable("undo", canUndo);
  enable("redo", canRedo);
  fill("reading", reading);
  find(document, "#reading fieldset", HTMLFieldSetElement).disabled = source.kind !== "files";
  fill("rules", present.rules);
  fill("algorithms", Object.fromEntries(present.algorithms.map((name) => [name, true])));
  showLesson(present);
  listEarlierDrawings(bench, store);
  tools.markPortal(undefined);
}

/** On a phone the options lie over the maze. */
function showMenu(isShown: boolean): void {
  document.body.classList.toggle("shows-menu", isShown);
  element("menu").setAttribute("aria-expanded", String(isShown));
}

function toggleMenu(): void {
  const wasShown = document.body.classList.contains("shows-menu");
  showMenu(!wasShown);
  if (wasShown && bench.screen.stage?.player.playing) bench.screen.play();
}

function openMaze(changes: Partial<Design>): Promise<void> {
  showMenu(false);
  return bench.open(changes);
}

function makeMaze(): Promise<void> {
  const { style, ...shape } = valuesOf("making");
  if (style === "blank") return openMaze(blankMaze([Number(shape.width), Number(shape.height)]));
  const options = { ...shape, style, seed: Math.floor(Math.random() * 2 ** 32) } as GenerateOptions;
  return openMaze(newMaze({ kind: "generated", options }));
}

function travel(direction: "undo" | "redo"): void {
  bench.history[direction]();
  bench.commit();
}

function save(what: "text" | "picture"): Promise<void> {
  return bench.attempt(async () => download(await bench.engine.ask(what, bench.history.present)));
}

const store = await Store.open().catch(() => undefined);
const history = (await store?.load().catch(() => undefined)) ?? new History(firstDesign());
const bench = new Workbench(history, new Screen(connectBoards), store, showControls);
const tools = new Tools(bench);

onClicks({
  ...Object.fromEntries(toolNames.map((name) => [`tool-${name}`, (): void => chooseTool(name)])),
  undo: () => travel("undo"),
  redo: () => travel("redo"),
  stop: () => bench.stop(),
  clear: () => openMaze(blankMaze(bench.screen.stage?.maze.recording.size ?? Object.values(usualSize))),
  lesson: () => openMaze(firstStep()),
  next: () => bench.change(nextStep(history.present)),
  open: () => element("chooser").click(),
  "save-text": () => save("text"),
  "save-picture": () => save("picture"),
  menu: toggleMenu,
});
onKeys({
  ...Object.fromEntries(toolNames.map((name, i) => [i + 1, (): void => chooseTool(name)])),
  "ctrl+z": (shift) => travel(shift ? "redo" : "undo"),
  "ctrl+y": () => travel("redo"),
  escape: () => document.body.ariaBusy === "true" && bench.stop(),
});
onFiles((arriving) =>
  bench.attempt(async () => {
    const files = await arriving;
    await openMaze({ ...newMaze({ kind: "files", files }), reading: readingOf(files) });
  }),
);
find(document, "#cost", HTMLSelectElement).addEventListener("change", () => chooseTool("cost"));
form("rules").addEventListener("change", () => bench.change({ rules: valuesOf("rules") }));
form("algorithms").addEventListener("change", () =>
  bench.change({ algorithms: Object.keys(valuesOf("algorithms")) as Algorithm[], lesson: undefined }),
);
form("reading").addEventListener("change", () => bench.open({ ...bench.refused, reading: valuesOf("reading") }));
form("making").addEventListener("submit", makeMaze);
document.addEventListener("submit", (event) => event.preventDefault());

element("lesson-text").after(element("caption"));
fill("making", { ...valuesOf("making"), ...usualSize });
showControls();
chooseTool("wall");
await bench.refresh();
if (!store) tell("This browser keeps nothing for the page, so save your maze before you leave.");
