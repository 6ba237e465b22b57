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

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/** @param {Playback} playback @param {number} event @param {Maze} maze */
function describeEnter(playback, event, maze) {
  const [x, y] = playback.pointOf(event);
  const cell = maze.label([x, y]);
  const step = spell(playback.costAfter(event));
  const below = playback.below(event);
  if (below === noEvent) return `Start at ${cell}: push it with step number ${step}.`;

  const [fromX, fromY] = playback.pointOf(below);
  const sideways = x < fromX ? "left" : "right";
  const upright = y < fromY ? "up" : "down";
  const isLeap = Math.max(Math.abs(x - fromX), Math.abs(y - fromY)) !== 1;
  const move = `Go ${isLeap ? "on" : y === fromY ? sideways : upright} to ${cell}`;
  const earlier = playback.earlier[event];
  if (earlier === noEvent) return `${move}, a new cell: push it with step number ${step}.`;
  const before = spell(playback.costAfter(earlier));
  if (before === step) return `${move} again, by a path just as short: its step number stays ${step}.`;
  return `${move} again, by a shorter path: its step number drops from ${before} to ${step}.`;
}

/** @param {Playback} playback @param {number} event @param {Maze} maze */
function describeLeave(playback, event, maze) {
  const cell = maze.label(playback.pointOf(event));
  const top = playback.tops[event];
  const pop =
    top === noEvent ? "pop it, which empties the stack" : `pop it and go back to ${maze.label(playback.pointOf(top))}`;
  const deadEnd = playback.kinds[event - 1] === Kind.enter;
  if (deadEnd) return `No step from ${cell} is worth trying, so it is a dead end: ${pop}.`;
  if (playback.kinds[event - 1] === Kind.improve)
    return `Leave the goal ${cell}, since a shorter path may still exist: ${pop}.`;
  return `Every step from ${cell} has been tried: ${pop}.`;
}

/** @param {Playback} playback @param {number} event @param {Maze} maze */
function describeImprove(playback, event, maze) {
  const steps = counted(playback.stackAfter(event).length - 1, "step");
  const arrival = `Reached the goal ${maze.label(playback.pointOf(event))} in ${steps}`;
  if (playback.trace.algorithm === "plain-dfs") return `${arrival}: stop, and take the stack as the path.`;
  const before = playback.bestBefore(event);
  const fewer = before === noEvent ? "" : `, fewer than ${spell(playback.stackAfter(before).length - 1)}`;
  return `${arrival}${fewer}: keep the stack as the best path so far.`;
}

/** @param {number} bits as in a trace */
function namesOfKeys(bits) {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"].filter((_, i) => (bits >> i) & 1);
  return letters.length === 0 ? "no key" : `the key${letters.length > 1 ? "s" : ""} ${listed(letters)}`;
}

/** What else than its cell makes the state of an event. @param {Playback} playback @param {number} event @param {Maze} maze */
function describeState(playback, event, { recording: { projects, signs } }) {
  const keys = playback.trace.keys[event];
  if (keys === undefined) return projects ? "on one of the floors" : "with what the agent then carries";
  if (playback.kinds[event] === Kind.settle) return `holding ${namesOfKeys(keys)}`;
  const found = keys & ~playback.keysBefore(event);
  if (found !== 0) return `and pick up ${namesOfKeys(found)}`;
  const [x, y] = playback.pointOf(event);
  const door = signs.find((sign) => sign[0] === x && sign[1] === y && /[A-Z]/.test(sign[2]));
  return `${door ? `through the door ${door[2]}, ` : ""}holding ${namesOfKeys(keys)}`;
}

/** @param {Playback} playback @param {number} event @param {Maze} maze */
function describeFrontier(playback, event, maze) {
  const { algorithm } = playback.trace;
  const cell = `${algorithm === "jps" ? "the jump point " : ""}${maze.label(playback.pointOf(event))}`;
  const cost = spell(playback.costAfter(event));
  const earlier = playback.earlier[event];
  if (maze.recording.revisits) {
    const verb = playback.kinds[event] === Kind.discover ? "Reach" : "Settle";
    return `${verb} ${cell} at cost ${cost}, ${describeState(playback, event, maze)}.`;
  }
  if (playback.kinds[event] === Kind.discover) {
    if (earlier === noEvent) return `Add ${cell} to the frontier at cost ${cost}.`;
    return `Found a cheaper path to ${cell}: its cost drops from ${spell(playback.costAfter(earlier))} to ${cost}.`;
  }
  if (algorithm === "jps" && playback.solved && !playback.trace.cut)
    return `Take the goal ${maze.label(playback.pointOf(event))} at cost ${cost}: nothing on the frontier can do better.`;
  if (algorithm === "flood") return `Settle ${cell} at cost ${cost}, one of many cells that the flood takes at once.`;
  // Jump point search skips some paths, so its cost for a cell need not be the least.
  if (algorithm === "jps" || playback.costAfter(event) > playback.cheapest[playback.cells[event]])
    return `Take ${cell} from the frontier at cost ${cost}, and search on from there.`;
  return `Take ${cell} from the frontier and settle it: no path there costs less than ${cost}.`;
}

/** @param {Playback} playback @param {number} event @param {Maze} maze */
function describeCorner(playback, event, maze) {
  const [corner, source] = [playback.pointOf(event), playback.sourceOf(event)].map((point) => maze.label(point));
  const cost = spell(playback.costAfter(event));
  if (corner === source) return `Look all around from ${corner}, for the goal and for corners that a line can bend at.`;
  if (playback.kinds[event] === Kind.discover)
    return `The corner ${corner} is in sight of ${source}: put it on the frontier at cost ${cost}.`;
  return `Take the corner ${corner} from the frontier at cost ${cost}, and look around its wall for more corners.`;
}

/** One sentence on the event that happened last. @param {Playback} playback @param {Maze} maze */
export function describeStep(playback, maze) {
  const event = playback.current;
  if (event === noEvent) return playback.finished ? "" : "Press Play, or step forward.";
  if (playback.visitsCorners) return describeCorner(playback, event, maze);
  switch (playback.kinds[event]) {
    case Kind.enter:
      return describeEnter(playback, event, maze);
    case Kind.leave:
      return describeLeave(playback, event, maze);
    case Kind.improve:
      return describeImprove(playback, event, maze);
    default:
      return describeFrontier(playback, event, maze);
  }
}

/** @param {import("./data.js").Trace} trace @param {Maze} maze */
export function describeResult({ status, exact, steps, cost, expanded, line }, { recording: { maxCost } }) {
  if (line.length > 0)
    return `${exact ? "The shortest line" : "Pulled taut, the path"} has ${counted(steps, "segment")} and costs ${spell(cost)}.`;
  const length = `${counted(steps, "step")}${cost === steps || cost === null ? "" : ` and costs ${spell(cost)}`}`;
  if (status === "found") return exact ? `The shortest path has ${length}.` : `The first path found has ${length}.`;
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
  if (!finished) return "";
  return numbersSteps(playback, maze) ? `${result} The numbers count its steps.` : result;
}

/**
 * Whether the board numbers the steps of the path. It does so where a path may come back to a cell, whose one cost
 * would then mislead.
 * @param {Playback} playback @param {Maze} maze
 */
export function numbersSteps({ solved, trace }, { recording: { revisits, projects } }) {
  return solved && trace.line.length === 0 && revisits && !projects;
}

/** @param {Maze} maze @param {import("./data.js").Point} cell */
export function describeCell(maze, cell) {
  const { corner, thinWalls } = maze.recording;
  if (thinWalls) return maze.label(cell);
  const [column, row] = cell.map((at, axis) => at - corner[axis]);
  return `${maze.label(cell)} ${maze.isOpen(column, row) ? `costs ${spell(maze.cost(column, row))}` : "is a wall"}`;
}

/** @param {Maze} maze */
export function describeMap(maze) {
  const { size, corner, shown, projects, firstNumber, agents } = maze.recording;
  const whole = `${size.map(spell).join(" × ")} cells`;
  if (size.length === 3) return `${whole}, ${projects ? "seen from above" : `with floor ${firstNumber} first`}`;
  if (String(size) === String(shown)) return whole;
  const last = maze.label([corner[0] + shown[0] - 1, corner[1] + shown[1] - 1]);
  return `${whole}; shown is the part ${agents ? "in use" : "searched"}, from ${maze.label(corner)} to ${last}`;
}
