// Times the package and its peers on the puzzle that bench/javascript.cpp gives on standard input.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import PF from "pathfinding";
import { Grid, Solver } from "../build/web/package/index.js";

const lines = readFileSync(0, "utf8").split("\n");
const [[width, height, moves, runs], cells, ...trips] = lines.map((line) => line.trim().split(" ").map(Number));
const isPlain = cells.every((cost) => Math.abs(cost) === 1);
const walls = Uint8Array.from(cells, (cost) => cost < 0);

/**
 * The best mean in milliseconds. `prepare` is not timed, and gives the function that is, which gives the cost.
 * @param {number} repeats @param {(trip: number[]) => () => number} prepare
 */
function time(repeats, prepare) {
  const totals = Array.from({ length: repeats }, () =>
    trips.reduce((total, trip) => {
      const query = prepare(trip);
      const began = performance.now();
      const cost = query();
      const taken = performance.now() - began;
      assert.ok(Math.abs(cost - trip[4]) < 1e-6, `${trip} got ${cost}`);
      return total + taken;
    }, 0),
  );
  return Math.min(...totals) / trips.length;
}

/** @param {boolean} isLikeL1 if so, it prepares an index and lists only the turns */
function timePackage(isLikeL1) {
  const size = [width, height];
  const solver = new Solver(isPlain ? Grid.of_walls(size, walls) : Grid.of_costs(size, cells), { moves });
  if (isLikeL1) solver.use_index(solver.build_index());
  const options = isLikeL1 ? { path_form: "turns" } : {};
  return time(
    runs,
    ([x, y, goalX, goalY]) =>
      () =>
        solver.find_path([x, y], [goalX, goalY], options).cost,
  );
}

/** It needs a new copy of the grid for each query, which is not counted. */
function timePathFinding() {
  const grid = new PF.Grid(Array.from({ length: height }, (_, y) => walls.subarray(y * width, (y + 1) * width)));
  const diagonalMovement = moves === 4 ? PF.DiagonalMovement.Never : PF.DiagonalMovement.OnlyWhenNoObstacles;
  const finder = new PF.AStarFinder({ diagonalMovement });
  return time(1, ([x, y, goalX, goalY]) => {
    const copy = grid.clone();
    return () => PF.Util.pathLength(finder.findPath(x, y, goalX, goalY, copy));
  });
}

/** Its preprocessing is not counted, and it lists only the turns. */
function timeL1() {
  const planner = createPlanner(ndarray(walls, [width, height], [1, width]));
  return time(
    runs,
    ([x, y, goalX, goalY]) =>
      () =>
        planner.search(x, y, goalX, goalY, []),
  );
}

console.log(
  timePackage(false),
  isPlain ? timePathFinding() : 0,
  ...(isPlain && moves === 4 ? [timeL1(), timePackage(true)] : []),
);
