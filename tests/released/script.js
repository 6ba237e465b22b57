// Uses what the last release's manual shows of the npm package. Run it where the package is installed.
import { deepEqual as same, ok, throws } from "node:assert/strict";
import { generate, Grid, Index, MazepathError, parse_map, read_map, read_picture, Solver } from "mazepath";

const at = (x, y) => [x, y];
const bytes = (text) => new TextEncoder().encode(text);
const solve = (grid, rules, ...query) => new Solver(grid, rules).find_path(...query);
const about = (found, wanted) => ok(Math.abs(found - wanted) < 1e-6, `${found} is not ${wanted}`);
const has = (object, wanted) => Object.keys(wanted).forEach((key) => same([key, object[key]], [key, wanted[key]]));

// The hook has one path from start to goal.
const hook = parse_map("S#.G\n.#.#\n....\n");
const [start, goal] = [at(0, 0), at(3, 0)];
const yard = Grid.of_walls([3, 3], new Uint8Array(9));
const slope = Grid.of_costs([3, 1], [1, 2, 5]);

// Rules
const hill = Grid.of_walls([3, 1], new Uint8Array(3));
hill.set_heights([0, 2, 1]);
for (const [grid, end, cost, rules] of [
  [hook, goal, 4, { moves: 8, cut_corners: "always", diagonal_cost: 1 }],
  [hook, goal, 3, { break_walls: 1 }],
  [yard, [2, 2], 4, { moves: "knight" }],
  [yard, [2, 1], 3, { moves: "hex", hex_layout: "odd-r" }],
  [yard, [2, 2], 2, { offsets: [[1, 1]] }],
  [yard, [2, 1], 2, { wrap: "x" }],
  [yard, [2, 0], 3, { turn_cost: 1, heading: "up" }],
  [yard, [2, 1], 7, { cell_size: [2, 3] }],
  [yard, [2, 2], 10, { inflate: [1, 0] }],
  [yard, "centre", 2, {}],
  [slope, [2, 0], 5, { step_cost: "average" }],
  [hill, [1, 0], 0.6 * Math.exp(3.5 * 2.05), { hiking: true }],
])
  about(solve(grid, rules, start, end).cost, cost);
for (const rules of [{ max_climb: 1 }, { max_drop: 0.5 }]) has(solve(hill, rules), { status: "no_path" });
for (const rules of [{ unit: 2 }, { radius: 1 }]) same(new Solver(yard, rules).is_usable([2, 2]), false);
throws(
  () => solve(hook, {}, start, [1, 0]),
  (error) => error instanceof MazepathError && error.code === "on_wall",
);

// Queries
const solver = new Solver(hook);
const path = [start, at(0, 2), at(2, 2), at(2, 0), goal];
for (const [options, wanted] of [
  [
    { path_form: "turns", fewest_turns: true },
    { status: "found", cost: 7, steps: 7, start, goal, path },
  ],
  [{ letters: true }, { letters: "DDRRUUR" }],
  [{ algorithm: "dfs" }, { algorithm: "dfs", cost: 7 }],
  [{ via: [at(2, 2), at(0, 2)], any_order: true }, { order: [1, 0] }],
  [
    { avoid: [[2, 0]], nearest: true },
    { status: "nearest", goal: [2, 1] },
  ],
  [{ max_cost: 6 }, { status: "no_path" }],
  [{ algorithm: "bfs", max_expansions: 1 }, { status: "limit" }],
])
  has(solver.find_path(start, goal, options), wanted);
same(typeof solver.find_path().expanded, "number");
has(solver.find_path([start, goal], ["bottom", [1, 1]], { snap: true }), { start, goal: [0, 1] });
same(
  solver.find_paths([start, [1, 0]], [goal, goal]).map(({ status }) => status),
  ["found", "blocked"],
);
same(solver.distances([start], [goal, [0, 2]], { max_cost: 5 }), [Float64Array.of(Infinity, 2)]);
same([solver.is_walkable(path), solver.is_usable([1, 0]), solver.nearest_usable([1, 1])], [true, false, [0, 1]]);
same([solver.are_connected(start, goal), solver.has_line_of_sight(start, goal)], [true, false]);

// Fields, slices and indexes
const field = new Solver(slope).field(undefined, start, { sources: true });
has(field, { costs: Float64Array.of(0, 1, 3), sources: Int32Array.of(0, 0, 0) });
same(field.next([2, 0]), [1, 0]);
has(new Solver(slope).field(start, [2, 0], { corridor: true }), { costs: Float64Array.of(7, 7, 7) });
const search = solver.begin_search(start, goal);
same([search.advance(1), search.advance(99), search.result().cost], ["running", "done", 7]);
const index = Index.read(solver.build_index().write());
solver.use_index(index);
has(solver.find_path(), { cost: 7 });
for (const handle of [field, search, index, solver, hook]) handle.free();

// Edits
const stale = new Solver(yard).begin_search();
yard.set_open([1, 1], false);
yard.set_cost([1, 0], 5);
same([solve(yard, {}, start, [2, 0]).cost, stale.advance(1)], [6, "edited"]);
yard.add_link(start, [2, 2], 0.5);
has(solve(yard), { cost: 0.5, leaps: [1] });
yard.remove_link(start, [2, 2]);
yard.read_links("0,0,2,2\n");
same(solve(yard).cost, 1);
const river = Grid.of_tiles([3, 1], [0, 7, 0]);
river.set_tile([1, 0], "~");
same(solve(river, { tile_costs: "0=2,~=5" }).cost, 7);

// Reading and generating
const is_open = (grid, place) => new Solver(grid).is_usable(place);
same(solve(parse_map("a@A>$\n", { keys: true, arrows: true })).cost, 5);
same(solve(parse_map("..\n..\n\n..\n..\n", { floors: true }), {}, [0, 0, 0], [1, 1, 1]).cost, 3);
for (const options of [{ wall: "0" }, { invert: true }]) ok(!is_open(parse_map("1,0,1\n", options), [1, 0]));
same(solve(parse_map(".~\n", { tiles: true }), { tile_costs: ".=1,~=5" }, start, [1, 0]).cost, 5);
const ascii = "ncols 3\nnrows 1\nxllcorner 10\nyllcorner 20\ncellsize 2\n1 2 5\n";
const raster = await read_map(bytes(ascii), { costs: true });
has(solve(raster, { world: true }, start, [1, 0], { smooth: true }), {
  cost: 4,
  length: 2,
  waypoints: [start, [1, 0]],
});
same(solve(raster, { world: true }, start, [2, 0], { max_cost: 13 }).status, "no_path");
const pixels = { data: Uint8Array.of(0, 150, 0, 0, 255, 0, 0, 255, 0), width: 3, height: 3 };
same(solve(read_picture(pixels, { threshold: 100, wall_colour: "black" })).cost, 2);
const png = Uint8Array.of(0x89, ...bytes("PNG\r\n\x1a\n"));
same(solve(await read_map(png, { threshold: 100, decode: async () => pixels })).cost, 2);
const level = `{"jsonVersion": "1.5.3", "levels": [{"identifier": "Cave", "layerInstances": [{"__identifier": "Walls",
  "__type": "IntGrid", "__cWid": 3, "__cHei": 1, "intGridCsv": [0, 7, 0]}]}]}`;
ok(!is_open(await read_map(bytes(level), { level: "Cave", layer: "Walls" }), [1, 0]));
same(solve(generate({ seed: 7 })).steps, 86);
