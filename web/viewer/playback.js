// The state of one search after any number of its events. Each event can be undone, so seeking costs only the
// distance moved. This file does not search: it only replays what the C++ search did.
import { Kind, kindCount } from "./data.js";

export const noEvent = -1;

export class Playback {
  /** @param {import("./data.js").Trace} trace */
  constructor(trace) {
    this.trace = trace;
    this.length = trace.events.length;
    this.depthFirst = ["plain-dfs", "dfs", "backtrack"].includes(trace.algorithm);
    this.visitsCorners = trace.sources.length > 0;
    this.kinds = new Uint8Array(this.length);
    this.cells = new Int32Array(this.length);
    /** For each event, the previous event that changed the same cell. */
    this.earlier = new Int32Array(this.length);
    /** For each event, the `enter` on top of the stack after it. */
    this.tops = new Int32Array(this.length);
    /** For each event, the last `improve` up to it. */
    this.bests = new Int32Array(this.length);
    /** For each cell, the last event so far that changed it. */
    this.latest = new Int32Array(trace.cells.length / 2).fill(noEvent);
    /** For each event, whether its cell was visited before it. */
    this.wasVisited = new Uint8Array(this.length);
    /** For each cell, the least cost that any event gives it. */
    this.cheapest = new Float64Array(this.latest.length).fill(Infinity);
    this.link();
    this.keptBest = { improve: noEvent, route: new Int32Array(0) };

    /** How many events have happened. */
    this.position = 0;
    /** How many cells the search has met. Cells are numbered in that order. */
    this.met = 0;
    this.visits = 0;
    this.repeats = 0;
    /** The size of the stack, or of the frontier. */
    this.waiting = 0;
  }

  link() {
    let top = noEvent;
    let best = noEvent;
    this.trace.events.forEach((code, event) => {
      const kind = (this.kinds[event] = code % kindCount);
      const cell = (this.cells[event] = (code - kind) / kindCount);
      const earlier = (this.earlier[event] = this.latest[cell]);
      if (earlier !== noEvent)
        this.wasVisited[event] = this.wasVisited[earlier] | +(this.kinds[earlier] !== Kind.discover);
      this.cheapest[cell] = Math.min(this.cheapest[cell], this.trace.costs[event]);
      if (kind === Kind.improve) best = event;
      else this.latest[cell] = event;
      if (kind === Kind.enter) top = event;
      if (kind === Kind.leave) top = this.below(top);
      this.tops[event] = top;
      this.bests[event] = best;
    });
    this.latest.fill(noEvent);
  }

  /** @param {number} position */
  seek(position) {
    const target = Math.min(position, this.length);
    while (this.position < target) this.apply(this.position++, 1);
    while (this.position > target) this.apply(--this.position, -1);
  }

  /** @param {number} event @param {1 | -1} direction */
  apply(event, direction) {
    const kind = this.kinds[event];
    if (kind === Kind.improve) return;
    const earlier = this.earlier[event];
    const was = earlier === noEvent ? noEvent : this.kinds[earlier];
    this.latest[this.cells[event]] = direction > 0 ? event : earlier;
    if (earlier === noEvent) this.met += direction;
    if (kind === Kind.enter || kind === Kind.settle) {
      this.visits += direction;
      this.repeats += direction * this.wasVisited[event];
    }
    if (kind === Kind.enter || (kind === Kind.discover && was !== Kind.discover)) this.waiting += direction;
    if (kind === Kind.leave || (kind === Kind.settle && was === Kind.discover)) this.waiting -= direction;
  }

  /** The event that happened last, which is `noEvent` at the start. */
  get current() {
    return this.position - 1;
  }

  get finished() {
    return this.position === this.length;
  }

  /** Whether a cell that has been met is on the stack or the frontier. @param {number} cell */
  isWaiting(cell) {
    const kind = this.kinds[this.latest[cell]];
    return kind === Kind.enter || kind === Kind.discover;
  }

  /** The `enter` that lies under the given `enter` on the stack. @param {number} enter */
  below(enter) {
    return enter > 0 ? this.tops[enter - 1] : noEvent;
  }

  /** The last `improve` before a position. @param {number} position */
  bestBefore(position) {
    return position > 0 ? this.bests[position - 1] : noEvent;
  }

  /** The step number or cost that an event left in its cell. @param {number} event */
  costAfter(event) {
    return this.trace.costs[this.kinds[event] === Kind.leave ? this.earlier[event] : event];
  }

  /** @param {number} event @returns {import("./data.js").Point} */
  pointOf(event) {
    const cell = this.cells[event];
    return [this.trace.cells[2 * cell], this.trace.cells[2 * cell + 1]];
  }

  /** The point from which an event's corner is seen. @param {number} event @returns {import("./data.js").Point} */
  sourceOf(event) {
    return [this.trace.sources[2 * event], this.trace.sources[2 * event + 1]];
  }

  /** The keys that the agent held in the state from which it came to that of an event. @param {number} event */
  keysBefore(event) {
    const settle = this.kinds.lastIndexOf(Kind.settle, event);
    return settle === noEvent ? 0 : this.trace.keys[settle];
  }

  /** The `enter`s on the stack after an event, top first. @param {number} event */
  stackAfter(event, limit = Infinity) {
    const enters = [];
    let enter = event === noEvent ? noEvent : this.tops[event];
    for (; enter !== noEvent && enters.length < limit; enter = this.below(enter)) enters.push(enter);
    return enters;
  }

  /** The stack after an event, as x, y, x, y, … @param {number} event */
  routeAfter(event) {
    const enters = this.stackAfter(event);
    const route = new Int32Array(2 * enters.length);
    enters.forEach((enter, i) => {
      route[2 * i] = this.trace.cells[2 * this.cells[enter]];
      route[2 * i + 1] = this.trace.cells[2 * this.cells[enter] + 1];
    });
    return route;
  }

  /** Whether the search's own result is shown. */
  get solved() {
    return this.finished && this.trace.path.length + this.trace.line.length > 0;
  }

  /** The best path so far, as x, y, x, y, … */
  bestRoute() {
    if (this.solved) return this.trace.path;
    const improve = this.bestBefore(this.position);
    if (improve !== this.keptBest.improve) this.keptBest = { improve, route: this.routeAfter(improve) };
    return this.keptBest.route;
  }

  /** @returns {number | undefined} */
  bestCost() {
    return this.solved ? this.trace.cost : this.trace.costs[this.bestBefore(this.position)];
  }
}
