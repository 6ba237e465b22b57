// Reads the structs that the functions of mazepath.h hand out.
import * as layout from "./layout.js";
import type { Plan } from "./agents.js";
import type { Place, Reach, Result } from "./types.js";
import { bytesAt, engine, textAt, view } from "./wasm.js";

const statuses = ["found", "nearest", "no_path", "limit", "blocked"] as const;

function int32At(at: number): number {
  return view().getInt32(at, true);
}

function int64At(at: number): number {
  return int32At(at + 4) * 2 ** 32 + view().getUint32(at, true);
}

export function doubleAt(at: number): number {
  return view().getFloat64(at, true);
}

export function positionAt(at: number): number[] {
  return [at, at + 8].map(doubleAt);
}

export function flagAt(at: number): boolean {
  return view().getUint8(at) !== 0;
}

/** The text that the pointer at this address points to. */
export function textIn(at: number): string {
  return textAt(int32At(at));
}

export function linesOf(text: string): string[] {
  return text.split("\n").slice(0, -1);
}

export function placeAt(at: number, axes: number): Place {
  return axes === 2 ? [int32At(at), int32At(at + 4)] : [int32At(at), int32At(at + 4), int32At(at + 8)];
}

export function placesAt(at: number, axes: number): Place[] {
  const places = new Array<Place>(int32At(at + 4));
  for (let i = 0, next = int32At(at); i < places.length; ++i, next += 12) places[i] = placeAt(next, axes);
  return places;
}

function lineAt(at: number, axes: number): Place[] {
  const vertexAt = (first: number): Place => Array.from({ length: axes }, (_, axis) => doubleAt(first + 8 * axis));
  return Array.from({ length: int32At(at + 4) }, (_, i) => vertexAt(int32At(at) + layout.vertex.size * i));
}

function indexesAt(at: number): number[] {
  const indexes = [];
  for (let i = 0; i < int32At(at + 4); ++i) indexes.push(int32At(int32At(at) + 4 * i));
  return indexes;
}

export function takeResult(at: number, axes: number): Result {
  const of = layout.result.offsets;
  const endAt = (offset: number): Place | undefined =>
    int32At(at + offset + 8) < 0 ? undefined : placeAt(at + offset, axes);
  const result = {
    cost: doubleAt(at + of.cost),
    length: doubleAt(at + of.length),
    steps: int64At(at + of.steps),
    expanded: int64At(at + of.expanded),
    path: int32At(at + of.line + 4) > 0 ? lineAt(at + of.line, axes) : placesAt(at + of.path, axes),
    waypoints: placesAt(at + of.waypoints, axes),
    leaps: indexesAt(at + of.leaps),
    order: indexesAt(at + of.order),
    algorithm: textIn(at + of.algorithm) as Result["algorithm"],
    letters: textIn(at + of.letters),
    start: endAt(of.start),
    goal: endAt(of.goal),
    status: statuses[int32At(at + of.status)],
    exact: flagAt(at + of.exact),
    snap_distance: doubleAt(at + of.snap_distance),
  };
  engine.mazepath_free_result(at);
  return result;
}

export function takePlan(at: number, axes: number): Plan {
  const of = layout.plan.offsets;
  const pathOf = (agent: number): Place[] => placesAt(int32At(at + of.paths) + layout.places.size * agent, axes);
  const plan = {
    status: statuses[int32At(at + of.status)] as Plan["status"],
    paths: Array.from({ length: int32At(at + of.count) }, (_, agent) => pathOf(agent)),
    cost: int64At(at + of.cost),
    makespan: int64At(at + of.makespan),
    lower_bound: int64At(at + of.lower_bound),
    exact: flagAt(at + of.exact),
    reason: textIn(at + of.reason),
  };
  engine.mazepath_free_plan(at);
  return plan;
}

export function takeReach(at: number, axes: number): Reach {
  const of = layout.reached.offsets;
  const cells = placesAt(at + of.cells, axes);
  const costs = new Float64Array(bytesAt(int32At(at + of.costs), 8 * cells.length).slice().buffer);
  const steps = placesAt(at + of.steps, axes);
  engine.mazepath_free_reached(at);
  return { cells, costs, steps };
}

export function fieldAt(at: number): { costs: Float64Array; sources: Int32Array | undefined } {
  const of = layout.field.offsets;
  const [costs, sources, count] = [of.costs, of.sources, of.count].map((offset) => int32At(at + offset));
  return {
    costs: new Float64Array(bytesAt(costs, 8 * count).slice().buffer),
    sources: sources === 0 ? undefined : new Int32Array(bytesAt(sources, 4 * count).slice().buffer),
  };
}
