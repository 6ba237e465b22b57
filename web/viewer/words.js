// The plain sentences under each maze.
import { Kind } from "./data.js";
import { noEvent } from "./playback.js";

/** @typedef {import("./playback.js").Playback} Playback */
/** @typedef {import("./data.js").Maze} Maze */

const wholeNumbers = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const smallNumbers = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

/** @param {number} number */
export function spell(number) {
  if (number >= 1e12) return number.toExponential(1);
  return (number < 1 ? smallNumbers : wholeNumbers).format(number);
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${spell(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {Playback} playback @param {number} event */
function describeEnter(playback, event) {
  const [x, y] = playback.pointOf(event);
  const step = spell(playback.costAfter(event));
  const below = playback.below(event);
  if (below === noEvent) return `Start at ${x},${y}: push it with step number ${step}.`;

  const [fromX, fromY] = playback.pointOf(below);
  const sideways = x < fromX ? "left" : "right";
  const upright = y < fromY ? "up" : "down";
  const move = `Go ${y === fromY ? sideways : upright} to ${x},${y}`;
  const earlier = playback.earlier[event];
  if (earlier === noEvent) return `${move}, a new cell: push it with step number ${step}.`;
  const before = spell(playback.costAfter(earlier));
  if (before === step) return `${move} again, by a path just as short: its step number stays ${step}.`;
  return `${move} again, by a shorter path: its step number drops from ${before} to ${step}.`;
}

/** @param {Playback} playback @param {number} event */
function describeLeave(playback, event) {
  const cell = playback.pointOf(event);
  const top = playback.tops[event];
  const pop = top === noEvent ? "pop it, which empties the stack" : `pop it and go back to ${playback.pointOf(top)}`;
  const deadEnd = playback.kinds[event - 1] === Kind.enter;
  if (deadEnd) return `No step from ${cell} is worth trying, so it is a dead end: ${pop}.`;
  if (playback.kinds[event - 1] === Kind.improve)
    return `Leave the goal ${cell}, since a shorter path may still exist: ${pop}.`;
  return `Every step from ${cell} has been tried: ${pop}.`;
}

/** @param {Playback} playback @param {number} event */
function describeImprove(playback, event) {
  const arrival = `Reached the goal ${playback.pointOf(event)} in ${counted(playback.costAfter(event), "step")}`;
  const before = playback.bestBefore(event);
  const fewer = before === noEvent ? "" : `, fewer than ${spell(playback.costAfter(before))}`;
  return `${arrival}${fewer}: keep the stack as the best path so far.`;
}

/** @param {Playback} playback @param {number} event @param {Maze} maze */
function describeFrontier(playback, event, maze) {
  const { algorithm } = playback.trace;
  const cell = `${algorithm === "jps" ? "the jump point " : ""}${maze.label(playback.pointOf(event))}`;
  const cost = spell(playback.costAfter(event));
  const earlier = playback.earlier[event];
  if (maze.recording.revisits) {
    const state = maze.recording.projects ? "on one of the floors" : "with what the agent then carries";
    const verb = playback.kinds[event] === Kind.discover ? "Reach" : "Settle";
    return `${verb} ${cell} at cost ${cost}, ${state}.`;
  }
  if (playback.kinds[event] === Kind.discover) {
    if (earlier === noEvent) return `Add ${cell} to the frontier at cost ${cost}.`;
    return `Found a cheaper path to ${cell}: its cost drops from ${spell(playback.costAfter(earlier))} to ${cost}.`;
  }
  if (algorithm === "flood") return `Settle ${cell} at cost ${cost}, one of many cells that the flood takes at once.`;
  // Jump point search skips some paths, so its cost for a cell need not be the least.
  if (algorithm === "jps" || playback.costAfter(event) > playback.cheapest[playback.cells[event]])
    return `Take ${cell} from the frontier at cost ${cost}, and search on from there.`;
  return `Take ${cell} from the frontier and settle it: no path there costs less than ${cost}.`;
}

/** One sentence on the event that happened last. @param {Playback} playback @param {Maze} maze */
export function describeStep(playback, maze) {
  const event = playback.current;
  if (event === noEvent) return playback.finished ? "" : "Press Play, or step forward.";
  switch (playback.kinds[event]) {
    case Kind.enter:
      return describeEnter(playback, event);
    case Kind.leave:
      return describeLeave(playback, event);
    case Kind.improve:
      return describeImprove(playback, event);
    default:
      return describeFrontier(playback, event, maze);
  }
}

/** @param {import("./data.js").Trace} trace @param {Maze} maze */
export function describeResult({ status, steps, cost, expanded }, { recording: { maxCost } }) {
  const length = `${counted(steps, "step")}${cost === steps || cost === null ? "" : ` and costs ${spell(cost)}`}`;
  if (status === "found") return `The shortest path has ${length}.`;
  if (status === "nearest") return `No goal can be reached. The path to the nearest cell has ${length}.`;
  if (status === "limit") return `The search gave up at its limit, after ${counted(expanded, "expansion")}.`;
  return maxCost === null ? "There is no path." : `No path costs ${maxCost} or less.`;
}

/**
 * How the search ended, once it has ended. A cut recording is reported at once.
 * @param {Playback} playback @param {Maze} maze
 */
export function describeOutcome(playback, maze) {
  const { trace, length, finished } = playback;
  const result = describeResult(trace, maze);
  if (trace.cut) return `The recording was cut after ${counted(length, "event")}, and the search went on. ${result}`;
  return finished ? result : "";
}

/** @param {Maze} maze @param {import("./data.js").Point} cell */
export function describeCell(maze, cell) {
  const { corner, thinWalls } = maze.recording;
  if (thinWalls) return String(maze.label(cell));
  const [column, row] = cell.map((at, axis) => at - corner[axis]);
  return `${maze.label(cell)} ${maze.isOpen(column, row) ? `costs ${spell(maze.cost(column, row))}` : "is a wall"}`;
}

/** @param {import("./data.js").Recording} recording */
export function describeMap({ size, corner, shown, projects }) {
  const whole = `${size.map(spell).join(" × ")} cells`;
  if (size.length === 3) return `${whole}, ${projects ? "seen from above" : "with floor 0 first"}`;
  if (String(size) === String(shown)) return whole;
  return `${whole}; shown is the part searched, from ${corner} to ${corner.map((cell, axis) => cell + shown[axis] - 1)}`;
}
