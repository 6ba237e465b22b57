// What a press and a drag on the board do to the maze.
import type { Place } from "../package/types.js";
import type { Camera } from "../viewer/camera.js";
import type { Maze, Point } from "../viewer/data.js";
import { find } from "../viewer/dom.js";
import { tell } from "./messages.js";
import { type Design, type Edit, mazeKey, newId } from "./state.js";
import type { Workbench } from "./workbench.js";

export const toolNames = ["wall", "erase", "cost", "start", "goal", "portal", "hand"] as const;
type ToolName = (typeof toolNames)[number];

/** Where the user points: a cell of the sheet, and the nearest point of the grid, which may be a thin wall. */
export interface Spot {
  cell: Point;
  point: Point;
}

/** The design as it is if the drag ends at this spot. */
type Drag = (spot: Spot) => Design;

export function spotAt(camera: Camera, pixel: number[]): Spot {
  const cell = camera.cellAt(pixel);
  if (!camera.recording.thinWalls) return { cell, point: cell };
  const offsets = pixel.map((at, axis) => camera.cellsTo(axis, at) - cell[axis] - 0.5);
  const axis = Math.abs(offsets[0]) > Math.abs(offsets[1]) ? 0 : 1;
  const point: Point = [2 * cell[0] + 1, 2 * cell[1] + 1];
  if (Math.abs(offsets[axis]) > 0.3 && Math.abs(offsets[1 - axis]) < 0.35) point[axis] += Math.sign(offsets[axis]);
  return { cell, point };
}

function isSame(one: Place, other: Place): boolean {
  return String(one) === String(other);
}

/** The cells of a line, without its first. Each shares a side with the last, so no diagonal step can slip through. */
function* line([x, y]: Point, to: Point): Generator<Point> {
  const [width, height] = [Math.abs(to[0] - x), Math.abs(to[1] - y)];
  for (let across = 0, down = 0; across < width || down < height; yield [x, y]) {
    if ((across + 0.5) * height < (down + 0.5) * width) [x, across] = [x + Math.sign(to[0] - x), across + 1];
    else [y, down] = [y + Math.sign(to[1] - y), down + 1];
  }
}

function chosenNumber(id: string): number {
  return Number(find(document, `#${id}`, HTMLSelectElement).value);
}

export class Tools {
  chosen: ToolName = "wall";
  private dragging: Drag | undefined;
  private hasChanged = false;

  constructor(private readonly bench: Workbench) {}

  private get maze(): Maze {
    return this.bench.screen.stage?.maze as Maze;
  }

  choose(tool: ToolName): void {
    this.chosen = tool;
    if (this.bench.screen.stage?.view.looseEnd) tell();
    this.markPortal(undefined);
  }

  /** Marks the cell of a portal's first click, or no cell. */
  markPortal(cell: Point | undefined): void {
    const { stage } = this.bench.screen;
    if (!stage || stage.view.looseEnd === cell) return;
    stage.view.looseEnd = cell;
    stage.redraw();
  }

  /** Returns whether the tool takes the pointer. An end within `reach` cells is picked up, whatever the tool. */
  press(spot: Spot, reach: number): boolean {
    if (!this.maze.holds(spot.cell)) return false;
    this.hasChanged = false;
    this.dragging = this.dragFrom(spot, reach);
    this.drag(spot);
    return this.dragging !== undefined;
  }

  drag(spot: Spot): void {
    const { history } = this.bench;
    const design = this.dragging?.(spot);
    if (!design || design === history.present) return;
    if (this.hasChanged) history.present = design;
    else history.push(design);
    this.hasChanged = true;
    void this.bench.refresh();
  }

  release(isCancelled: boolean): void {
    this.dragging = undefined;
    if (!this.hasChanged) return;
    if (isCancelled) this.bench.history.cancel();
    this.hasChanged = false;
    this.bench.commit();
  }

  private dragFrom(spot: Spot, reach: number): Drag | undefined {
    const { starts, goals, projects, thinWalls } = this.maze.recording;
    const isNear = (end: Point): boolean => Math.hypot(end[0] - spot.cell[0], end[1] - spot.cell[1]) <= reach;
    const { present } = this.bench.history;
    if (this.bench.screen.mazeKey !== mazeKey(present)) return this.refuse("The maze is still being opened.");
    if (projects) return this.refuse("A volume is seen from above, and cannot be drawn on.");
    if (this.chosen === "start" || this.chosen === "goal") return this.moveEnd(`${this.chosen}s`);
    if (starts.length === 0 || starts.some(isNear)) return this.moveEnd("starts");
    if (goals.length === 0 || goals.some(isNear)) return this.moveEnd("goals");
    if (this.chosen === "hand") return undefined;
    if (this.chosen === "portal") return this.placePortal(spot);
    if (this.chosen === "cost" && thinWalls) return this.refuse("A maze of thin walls has no costs.");
    if (this.chosen === "cost" && present.reading.tile_costs)
      return this.refuse("Here `tile_costs` sets all the costs.");
    return this.paint(spot, { wall: Infinity, erase: 1, cost: chosenNumber("cost") }[this.chosen]);
  }

  private refuse(reason: string): undefined {
    if (this.chosen !== "hand") tell(reason);
  }

  /** The design with the ends that are shown, so that drawing does not move them. */
  private pinned(): Design {
    const { starts, goals } = this.maze.recording;
    const { present } = this.bench.history;
    const places = (ends: Point[]): Place[] | undefined =>
      ends.length > 0 ? ends.map((end) => this.maze.place(end)) : undefined;
    return { ...present, starts: present.starts ?? places(starts), goals: present.goals ?? places(goals) };
  }

  private moveEnd(ends: "starts" | "goals"): Drag {
    return ({ cell }) => {
      const { present } = this.bench.history;
      const place = this.maze.place(cell);
      const isNew = this.maze.holds(cell) && String(present[ends]) !== String(place);
      return isNew ? { ...this.pinned(), [ends]: [place] } : present;
    };
  }

  /** The second press joins its cell to that of the first. A press on a portal takes it away. */
  private placePortal({ cell }: Spot): Drag {
    const place = this.maze.place(cell);
    const old = this.maze.recording.links.find(([x, y]) => isSame([x, y], cell));
    const otherCell: Point | undefined = old ? [old[2], old[3]] : this.bench.screen.stage?.view.looseEnd;
    const other = otherCell && this.maze.place(otherCell);
    this.markPortal(other ? undefined : cell);
    tell(other ? "" : `Now choose where the portal at ${this.maze.label(cell)} leads.`);
    const before = this.pinned();
    const edit: Edit | undefined =
      other && !isSame(other, place) ? { id: newId(), link: [other, place], isAdded: !old } : undefined;
    const design = edit ? { ...before, edits: [...before.edits, edit] } : this.bench.history.present;
    return () => design;
  }

  private paint(first: Spot, cost: number): Drag {
    const before = this.pinned();
    const id = newId();
    const points = new Map<string, Point>();
    let last: Point | undefined;
    return ({ point }) => {
      const reached = (last ? [...line(last, point)] : [first.point]).flatMap((middle) => this.brushAt(middle, cost));
      last = point;
      const added = reached.filter((one) => !points.has(String(one)) && points.set(String(one), one));
      if (added.length === 0) return this.bench.history.present;
      this.bench.screen.sketch(
        (maze) => added.forEach(([x, y]) => maze.setOpen(x, y, cost < Infinity)),
        this.bench.isSearching,
      );
      const places = [...points.values()].map((one) => (this.maze.recording.thinWalls ? one : this.maze.place(one)));
      return { ...before, edits: [...before.edits, { id, cost, points: places }] };
    };
  }

  /** The points that the brush may change. Walls spare the ends, and costs spare the walls. */
  private brushAt([x, y]: Point, cost: number): Point[] {
    const { maze } = this;
    const { thinWalls, starts, goals } = maze.recording;
    const side = chosenNumber("brush");
    const square = Array.from({ length: side * side }, (_, i): Point => [
      x + (i % side) - (side >> 1),
      y + Math.floor(i / side) - (side >> 1),
    ]);
    return square.filter((point) => {
      const [column, row] = point;
      if (thinWalls)
        return (column + row) % 2 === 1 && column >= 0 && row >= 0 && column < maze.gridWidth && row < maze.gridHeight;
      if (!maze.holds(point)) return false;
      if (cost === Infinity)
        return ![starts, goals].some((ends) => ends.some((end) => end[0] === column && end[1] === row));
      return cost === 1 || maze.isOpen(column, row);
    });
  }
}
