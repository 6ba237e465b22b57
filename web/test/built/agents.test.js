// The package's plans for many agents, and its crowds.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

const { Crowd, Grid, mapf, parse_map } = await import(
  pathToFileURL(join(process.env.MAZEPATH_WEB, "package/index.js"))
);

const passage = ".....\n##.##\n";
const [left, right] = [0, 4].map((x) => [x, 0]);

/** Agents in the top rows of an empty room, which cross to the opposite cells. */
function crossing(side, count) {
  const starts = Array.from({ length: count }, (_, i) => [i % side, Math.floor(i / side)]);
  const goals = starts.map((start) => start.map((at) => side - 1 - at));
  return [Grid.of_walls([side, side], new Uint8Array(side * side)), starts, goals];
}

function checkTick(before, after) {
  assert.equal(new Set(after.map(String)).size, after.length);
  const moves = new Set(before.map((from, agent) => `${from} ${after[agent]}`));
  before.forEach((from, agent) => {
    const length = Math.hypot(...from.map((at, axis) => at - after[agent][axis]));
    assert.ok(length === 0 || (length === 1 && !moves.has(`${after[agent]} ${from}`)));
  });
}

function checkPlan({ paths, makespan, cost }, starts, goals) {
  const at = (tick) => paths.map((path) => path[tick] ?? path.at(-1));
  assert.deepEqual([at(0), at(makespan)], [starts, goals]);
  assert.equal(cost, paths.flat().length - paths.length);
  for (let tick = 0; tick < makespan; ++tick) checkTick(at(tick), at(tick + 1));
}

test("lets two agents pass by a side cell, and proves that they cannot without it", () => {
  const plan = mapf(parse_map(passage), [left, right], [right, left], { exact: true });
  checkPlan(plan, [left, right], [right, left]);
  const facts = { status: "found", cost: 11, makespan: 6, lower_bound: 11, exact: true, reason: "" };
  assert.deepEqual(plan, { ...facts, paths: plan.paths });

  const none = mapf(parse_map(".....\n"), [left, right], [right, left]);
  assert.deepEqual([none.status, none.paths, none.reason !== ""], ["no_path", [], true]);
  assert.equal(mapf(parse_map(".....\n"), [left], [right], { wrap: "x" }).cost, 1);
});

test("gives the same plan as the command, which another compiler has built", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "mazepath-agents-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const [side, count] of [
    [6, 9],
    [20, 100],
    [130, 60],
  ]) {
    const [room, starts, goals] = crossing(side, count);
    writeFileSync(join(folder, "room.txt"), `${".".repeat(side)}\n`.repeat(side));
    const input = starts.map((start, agent) => `${start},${goals[agent]}\n`).join("");
    const printed = execFileSync(process.env.MAZEPATH, ["mapf", "room.txt", "-", "--json"], { cwd: folder, input });
    assert.deepEqual(mapf(room, starts, goals).paths, JSON.parse(printed).paths);
  }
});

test("has a clock for `seconds`", () => {
  const [room, starts, goals] = crossing(10, 50);
  const plan = mapf(room, starts, goals, { seconds: 0.2, exact: true });
  checkPlan(plan, starts, goals);
  assert.equal(plan.status, "limit");
  assert.match(plan.reason, /`seconds`/);
});

test("refuses bad agents and options", () => {
  const plan = (starts, options) => () => mapf(parse_map(passage), starts, [right, left], options);
  assert.throws(plan([left, [0, 1]]), { code: "on_wall", message: /agent 1/ });
  assert.throws(plan([left, [9, 0]]), { code: "outside", message: /agent 1/ });
  assert.throws(plan([left, left]), { code: "bad_input", message: /agent 1.*agent 0/ });
  assert.throws(plan([left]), /each start needs one goal/);
  assert.throws(plan([left, right], { seconds: "1" }), /`seconds`/);
  assert.throws(plan([left, right], { smooth: true }), /`smooth` is not an option here/);
  assert.throws(plan([left, right], { turn_cost: 1 }), { code: "unsupported", message: /`turn_cost`/ });
});

test("moves a crowd with no collisions", () => {
  const [room, starts, goals] = crossing(10, 20);
  const crowd = new Crowd(room);
  starts.forEach((start, agent) => assert.equal(crowd.add(start, goals[agent]), agent));
  for (let tick = 0; tick < 100; ++tick) checkTick(crowd.places, crowd.step());
  assert.deepEqual([crowd.places, crowd.goals], [goals, goals]);
});

test("shows a crowd the changes between its ticks", () => {
  const grid = parse_map(passage);
  const crowd = new Crowd(grid);
  crowd.add(right, right);
  crowd.add(left, [2, 1]);
  assert.deepEqual(crowd.step(), [right, [1, 0]]);
  grid.set_open([2, 0], false);
  grid.set_open([1, 1], true);
  grid.free();
  assert.deepEqual(crowd.step(), [right, [1, 1]]);
  crowd.remove(0);
  crowd.set_goal(0, left);
  assert.deepEqual(crowd.step(), [[1, 0]]);
  assert.throws(() => crowd.remove(1), /agent 1/);
  assert.throws(() => crowd.remove(0.5), /whole number/);
});

test("ends with a limit when the engine's memory runs out, and then works on", () => {
  const [room, starts, goals] = crossing(200, 2000);
  const ballast = [];
  for (const side of [2000, 1000]) {
    const large = Grid.of_costs(
      [side, side],
      Float64Array.from({ length: side * side }, (_, i) => 1 + i / 7),
    );
    assert.throws(
      () => {
        for (;;) ballast.push(large.copy());
      },
      { code: "out_of_memory" },
    );
    ballast.pop().free();
  }
  const plan = mapf(room, starts, goals, { seconds: 0 });
  assert.deepEqual([plan.status, plan.paths], ["limit", []]);
  assert.match(plan.reason, /memory/);
  for (const grid of ballast) grid.free();
  assert.equal(mapf(room, starts, goals, { seconds: 0 }).status, "found");
});
