// Steps through replays, and compares the words, numbers and pixels on show with the trace.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, position, readBoard, readPanel, themeColour, twoWays } from "./browser.js";
import { modelAfter } from "./model.js";

const thinWalls = "+--+--+--+\n|S       |\n+  +--+  +\n|     |  |\n+--+  +  +\n|      G |\n+--+--+--+\n";

async function comparer({ page, recording, results }) {
  const names = ["stack", "popped", "frontier", "settled", "best", "trail", "floor", "wall"];
  const palette = new Map(await Promise.all(names.map(async (name) => [await themeColour(page, name), name])));
  const [width, height] = recording.size;
  const cells = Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]);

  return async (index, count) => {
    const trace = recording.traces[index];
    const model = modelAfter(trace, count);
    const finished = count >= trace.events.length;
    const best = finished ? results[index].path.map(String) : model.best;
    const where = `${trace.algorithm} after ${count} events`;

    const panel = await readPanel(page, index);
    const bestCost = finished ? Math.round(100 * results[index].cost) / 100 : best.length - 1;
    assert.deepEqual(panel.counters, [...model.counters, bestCost < 0 ? "–" : bestCost].map(String), where);
    assert.deepEqual(panel.stack, model.stack.map((cell) => `${cell}\nstep ${model.costs.get(cell)}`).reverse(), where);
    assert.ok(panel.sentence.includes(model.cell ?? "Press Play"), `${where}: ${panel.sentence}`);
    assert.equal(panel.outcome !== "", finished, where);

    // A cell's colour is read to one side of its lines and number; the best path halfway between two cells.
    const points = best.map((cell) => cell.split(",").map(Number));
    const halfways = points.slice(1).map(([x, y], i) => [(x + points[i][0]) / 2, (y + points[i][1]) / 2]);
    const board = await readBoard(page, recording, index, [
      ...cells.map(([x, y]) => [x + 0.36, y - 0.19]),
      ...halfways,
    ]);
    const same = (a, b) => [...palette].some(([colour, name]) => colour === a && b.includes(name));
    cells.forEach((cell, i) => {
      const state = model.colours.get(String(cell));
      const allowed = state
        ? [state, ...(/stack|frontier/.test(state) ? ["stack", "frontier"] : [])]
        : ["floor", "wall"];
      if (results[index].cost % 1 === 0 || !finished) assert.ok(same(board.colours[i], allowed), `${where}: ${cell}`);
    });
    for (const colour of board.colours.slice(cells.length))
      assert.ok(/best|trail|current/.test(palette.get(colour) ?? "current"), where);
    const numbers = [...model.costs].map(([cell, cost]) => [cell, cost % 1 === 0 ? String(cost) : cost.toFixed(1)]);
    assert.deepEqual(board.numbers, new Map(numbers), where);
  };
}

for (const [maze, options] of [
  [twoWays, "--algorithm dfs,backtrack"],
  [twoWays, "--algorithm bfs,astar,flood"],
  [twoWays, "--algorithm jps,dijkstra --moves 8"],
  [thinWalls, "--algorithm backtrack,bfs"],
]) {
  test(`shows each event of ${options}, forward and back`, async () => {
    const replay = await open(maze, options);
    const compare = await comparer(replay);
    const { traces } = replay.recording;
    const length = Math.max(...traces.map((trace) => trace.events.length));
    assert.ok(length > 10);
    for (let count = 0; count <= length; ++count) {
      for (const index of traces.keys()) await compare(index, count);
      await replay.page.keyboard.press("ArrowRight");
    }
    for (let count = length; count >= 0; count -= 7) {
      await replay.page.fill("#scrub", String(count));
      assert.equal(await position(replay.page), count);
      for (const index of traces.keys()) await compare(index, count);
    }
  });
}

async function sentences(maze, options) {
  const { page, recording } = await open(maze, options);
  const said = [];
  while (said.length < recording.traces[0].events.length) {
    await page.click("#forward");
    said.push((await readPanel(page)).sentence);
  }
  return [...said, (await readPanel(page)).outcome];
}

test("tells dfs in plain sentences", async () => {
  assert.deepEqual(await sentences("S.G\n..#\n", "--algorithm dfs"), ["TODO"]);
});

test("tells when backtrack enters a cell again by a way as short", async () => {
  const said = await sentences("S.#\n..G\n", "--algorithm backtrack");
  assert.ok(said.includes("Go right to 1,1 again, by a way just as short: its step number stays 2."), said.join("\n"));
});

test("tells bfs in plain sentences, and that there is no path", async () => {
  assert.deepEqual(await sentences("S.#G\n", "--algorithm bfs"), [
    "Add 0,0 to the frontier at cost 0.",
    "Take 0,0 from the frontier and settle it: no way there costs less than 0.",
    "Add 1,0 to the frontier at cost 1.",
    "Take 1,0 from the frontier and settle it: no way there costs less than 1.",
    "Ended after 4 events: there is no path.",
  ]);
});

test("draws the walls, and shades dear cells", async () => {
  const { page, recording } = await open("1,9,-1\n1,1,1\n", "--costs --start 0,0 --goal 2,1");
  const { colours } = await readBoard(page, recording, 0, [
    [0, 1],
    [2, 0],
    [1, 0],
  ]);
  assert.deepEqual(colours.slice(0, 2), [await themeColour(page, "floor"), await themeColour(page, "wall")]);
  assert.equal(new Set(colours).size, 3);
});

test("keeps thin walls thin", async () => {
  const { page, recording } = await open(thinWalls, "");
  const { colours } = await readBoard(page, recording, 0, [
    [1, 0.5],
    [1, 0.6],
    [0, 0.5],
  ]);
  const [wall, floor] = [await themeColour(page, "wall"), await themeColour(page, "floor")];
  assert.deepEqual(colours, [wall, floor, floor]);
});
