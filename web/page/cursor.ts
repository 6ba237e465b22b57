// Draws by keyboard. While a board has the focus, arrows move a cursor, Enter presses, and Shift with an arrow drags.
import type { Point } from "../viewer/data.js";
import { element } from "../viewer/dom.js";
import type { Stage } from "../viewer/stage.js";
import type { Tools } from "./tools.js";

const steps: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function connectCursor(stage: Stage, tools: Tools): void {
  const panels = element("panels");
  const { view } = stage;
  let isDragging = false;

  function show(cell: Point | undefined): void {
    view.cursor = cell;
    const panel = stage.panels.find(({ canvas }) => canvas === document.activeElement) ?? stage.panels[0];
    if (cell && panel.camera.spot(...cell).some((at, axis) => at < 0 || at > panel.camera.size[axis]))
      view.middle = cell;
    stage.redraw();
    stage.pointAt(cell, panel);
  }

  function release(): void {
    if (isDragging) tools.release(false);
    isDragging = false;
  }

  panels.addEventListener("keydown", (event) => {
    const { maze } = stage;
    const { thinWalls, starts, shown } = maze.recording;
    const step = steps[event.key];
    if (!(event.target instanceof HTMLCanvasElement) || event.altKey || (!step && event.key !== "Enter")) return;
    event.preventDefault();
    const from = view.cursor && maze.holds(view.cursor) ? view.cursor : (starts[0] ?? [0, 0]);
    const stride = event.ctrlKey || event.metaKey ? 10 : 1;
    const cell = from.map((at, axis) =>
      Math.max(0, Math.min(at + stride * (step?.[axis] ?? 0), shown[axis] - 1)),
    ) as Point;
    const spotOf = ([x, y]: Point): { cell: Point; point: Point } => ({
      cell: [x, y],
      point: thinWalls ? [2 * x + 1, 2 * y + 1] : [x, y],
    });
    if (!step || !event.shiftKey) release();
    if (!step || event.shiftKey) isDragging ||= tools.press(spotOf(from), 0);
    if (isDragging) tools.drag(spotOf(cell));
    if (!step) release();
    show(cell);
  });
  panels.addEventListener("focusin", ({ target }) => {
    if ((target as Element).matches(":focus-visible")) show(stage.maze.recording.starts[0] ?? [0, 0]);
  });
  panels.addEventListener("keyup", ({ key }) => key === "Shift" && release());
  for (const name of ["focusout", "pointerdown"]) {
    panels.addEventListener(name, () => {
      release();
      if (view.cursor) show(undefined);
    });
  }
}
