// Frozen for release 1.1: this file is never edited. If it fails, mend the package.
//
// It uses every export, method, option and result key of that release's npm package, and checks only what the
// compatibility promise covers. Run it where the package is installed.
import { deepEqual as same, ok, throws } from "node:assert/strict";
import {
  Field,
  generate,
  Grid,
  Index,
  MazepathError,
  parse_map,
  read_map,
  read_picture,
  SlicedSearch,
  Solver,
} from "mazepath";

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
const cube = parse_map("..\n..\n\n..\n..\n", { floors: true });
const hill = slope.copy();
hill.set_heights([0, 2, 1]);
for (const [grid, end, cost, rules] of [
  [yard, [2, 2], 3, { moves: 8, diagonal_cost: 1.5 }],
  [yard, [2, 1], Math.sqrt(5), { moves: 16 }],
  [yard, [2, 2], 4, { moves: "knight" }],
  [yard, [2, 1], 3, { moves: "hex", hex_layout: "odd-r" }],
  [yard, [1, 2], 3, { hex_layout: "odd-q" }],
  ...["even-r", "even-q"].map((hex_layout) => [yard, [1, 1], 1, { hex_layout }]),
  [yard, [2, 2], 2, { offsets: [[1, 1]] }],
  ...Object.entries({ x: 2, y: 3, xy: 2 }).map(([wrap, wanted]) => [yard, [2, 1], wanted, { wrap }]),
  ...Object.entries({ up: 3, left: 4, down: 3, right: 2 }).map(([heading, wanted]) => [
    yard,
    [2, 0],
    wanted,
    { turn_cost: 1, heading },
  ]),
  ...Object.entries({ top: 0, left: 0, border: 0, bottom: 2, right: 2, centre: 2 }).map((named) => [yard, ...named]),
  [yard, [2, 1], 7, { moves: 4, cell_size: [2, 3] }],
  [yard, [2, 2], 13, { inflate: [1, 0, 3] }],
  [hook, goal, 3, { break_walls: 1 }],
  [hook, goal, 7, { moves: 8, cut_corners: "never", step_cost: "enter" }],
  ...["one-wall", "always"].map((cut_corners) => [hook, goal, 1 + 3 * Math.SQRT2, { moves: 8, cut_corners }]),
  [slope, [2, 0], 5, { step_cost: "average" }],
  [hill, [1, 0], 1.2 * Math.exp(3.5 * 2.05), { hiking: true }],
])
  about(solve(grid, rules, start, end).cost, cost);
for (const [moves, cost] of Object.entries({ 6: 3, 18: 1 + Math.SQRT2, 26: Math.sqrt(3) }))
  about(solve(cube, { moves: Number(moves) }, [0, 0, 0], [1, 1, 1]).cost, cost);
for (const rules of [{ max_climb: 1 }, { max_drop: 0.5 }])
  has(solve(hill, rules), { status: "no_path", cost: Infinity });
throws(() => solve(yard, { unit: 2 }, start, [2, 2]), { name: "MazepathError", code: "near_wall" });
throws(
  () => hook.cost([9, 9]),
  (error) => error instanceof MazepathError && error.code === "outside",
);
same(new Solver(yard, { radius: 0.5 }).warnings.length, 1);

// Queries
const solver = new Solver(hook);
const path = [start, at(0, 2), at(2, 2), at(2, 0), goal];
for (const [options, wanted] of [
  [
    { path_form: "turns", fewest_turns: true },
    { status: "found", cost: 7, steps: 7, start, goal, path, leaps: [] },
  ],
  [
    { path_form: "cells", letters: true },
    { letters: "DDRRUUR", cost_m: NaN },
  ],
  [{ path_form: "none", algorithm: "auto" }, { path: [] }],
  [{ via: [at(2, 2), at(0, 2)], any_order: true }, { order: [1, 0] }],
  [
    { avoid: [[2, 0]], nearest: true },
    { status: "nearest", goal: [2, 1] },
  ],
  [{ max_cost: 6 }, { status: "no_path" }],
  [{ algorithm: "bfs", max_expansions: 1 }, { status: "limit" }],
])
  has(solver.find_path(start, goal, options), wanted);
for (const algorithm of ["flood", "jps", "astar", "dijkstra", "bfs", "dfs", "backtrack"])
  has(solve(hook, { moves: algorithm === "jps" ? 8 : 4 }, start, goal, { algorithm }), { algorithm, cost: 7 });
same(typeof solver.find_path().expanded, "number");
has(solver.find_path([start, goal], ["bottom", [1, 1]], { snap: true }), { start, goal: [0, 1] });
same(
  solver.find_paths([start, [1, 0]], [goal, goal], { max_cost: 7 }).map(({ status }) => status),
  ["found", "blocked"],
);
same(solver.distances([start], [goal, [0, 2]], { max_cost: 5 }), [Float64Array.of(Infinity, 2)]);
same([solver.is_walkable(path), solver.is_usable([1, 0]), solver.nearest_usable([1, 1])], [true, false, [0, 1]]);
same([solver.are_connected(start, goal), solver.has_line_of_sight(start, goal)], [true, false]);

// Fields, slices and indexes
const field = new Solver(slope).field(undefined, start, { sources: true });
has(field, { costs: Float64Array.of(0, 1, 3), sources: Int32Array.of(0, 0, 0) });
same([field.next([2, 0]), field.next(start)], [at(1, 0), start]);
has(new Solver(slope).field(start, [2, 0], { corridor: true }), { costs: Float64Array.of(7, 7, 7) });
const search = solver.begin_search(start, goal, { max_cost: 7 });
same([search.advance(1), search.advance(99), search.result().cost], ["running", "done", 7]);
const index = Index.read(solver.build_index(0).write());
solver.use_index(index);
has(solver.find_path(), { algorithm: "index", cost: 7 });
ok(field instanceof Field && search instanceof SlicedSearch);
for (const handle of [field, search, index, solver, hook]) handle.free();

// Edits
const stale = new Solver(yard).begin_search();
yard.set_open([1, 1], false);
yard.set_cost([1, 0], 5);
same([yard.cost([1, 1]), yard.cost([1, 0]), stale.advance(1)], [Infinity, 5, "edited"]);
throws(() => stale.result(), { code: "map_edited" });
yard.add_link(start, [2, 2], 0.5);
has(solve(yard), { cost: 0.5, leaps: [1] });
ok(yard.remove_link(start, [2, 2]));
yard.read_links("0,0,2,2\n");
same(solve(yard).cost, 1);
const river = Grid.of_tiles([3, 1], [0, 7, 0]);
river.set_tile([1, 0], "~");
same([river.tile(start), river.tile([1, 0]), solve(river, { tile_costs: "0=2,~=5" }).cost], [0, "~", 7]);

// Reading and generating
const vault = parse_map(bytes("a@A>$\n"), { keys: true, arrows: true });
same([solve(vault).cost, solve(vault, {}, undefined, "keys").cost], [5, 1]);
for (const options of [{ wall: "0" }, { invert: true }]) same(parse_map("1,0,1\n", options).cost([1, 0]), Infinity);
same(parse_map(".~\n", { tiles: true }).tile([1, 0]), "~");
const raster = await read_map("ncols 3\nnrows 1\nxllcorner 10\nyllcorner 20\ncellsize 2\n1 2 5\n", { costs: true });
has(raster, { size: [3, 1], has_world: true, thin_walls: false });
ok([raster.format, raster.title, raster.doubt_about_walls, ...raster.notes].every((text) => typeof text === "string"));
same([raster.place_at([15, 21]), raster.position_of([2, 0])], [at(2, 0), at(15, 21)]);
has(solve(raster, { world: true }, start, [1, 0], { smooth: true }), {
  cost_m: 4,
  smooth_length_m: 2,
  waypoints: [start, [1, 0]],
});
same(solve(raster, { world: true }, start, [2, 0], { max_cost_m: 13 }).status, "no_path");
const pixels = { data: Uint8Array.of(0, 150, 0, 0, 255, 0, 0, 255, 0), width: 3, height: 3 };
same(solve(read_picture(pixels, { threshold: 100, wall_colour: "black", ends: [[1, 0]] })).cost, 2);
const yaml = "image: a.png\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.25\n";
const sources = { open: () => Uint8Array.of(0x89, ...bytes("PNG\r\n\x1a\n")), decode: async () => pixels };
for (const [unknown, cost] of Object.entries({ wall: Infinity, open: 1 }))
  same((await read_map(yaml, { unknown, ...sources })).cost([1, 0]), cost);
const level = `{"jsonVersion": "1.5.3", "levels": [{"identifier": "Cave", "layerInstances": [{"__identifier": "Walls",
  "__type": "IntGrid", "__cWid": 3, "__cHei": 1, "intGridCsv": [0, 7, 0]}]}]}`;
same((await read_map(level, { level: "Cave", layer: "Walls" })).tile([1, 0]), 7);
for (const seed of [7, 7n]) same(solve(generate({ seed })).steps, 86);
same(generate({ width: 9, height: 7, floors: 3 }).size, [9, 7, 3]);
same(solve(generate({ width: 4, height: 3, style: "rubble", density: 0, outer_wall: false })).cost, 5);
for (const style of ["backtracker", "kruskal", "prim", "wilson", "rooms"])
  has(solve(generate({ style, loops: 0.5, moves: 4 })), { status: "found" });
has(solve(generate({ moves: "hex", hex_layout: "even-q" })), { status: "found" });

console.log("The JavaScript script of release 1.1 works.");
