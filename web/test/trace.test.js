// Steps through replays, and compares the words, numbers and pixels on show with the trace.
import assert from "node:assert/strict";
import { test } from "node:test";
import { command, open, position, readBoard, readPanel, themeColour, twoWays } from "./browser.js";
import { modelAfter } from "./model.js";

const thinWalls = "+--+--+--+\n|S       |\n+  +--+  +\n|     |  |\n+--+  +  +\n|      G |\n+--+--+--+\n";

async function comparer({ page, recording, results }) {
  const names = ["waiting", "done", "band", "floor", "wall"];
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

    // A cell's colour is read in a corner, clear of its number, and the best path between two cells.
    const corners = cells.map(([x, y]) => [x + 0.36, y - 0.36]);
    const points = best.map((cell) => cell.split(",").map(Number));
    const links = points.slice(1).map(([x, y], i) => [(x + points[i][0]) / 2 + 0.15, (y + points[i][1]) / 2 + 0.15]);
    const board = await readBoard(page, recording, index, [...corners, ...links]);
    const seen = board.colours.map((colour) => palette.get(colour));
    const diagonalPath = finished && !Number.isInteger(results[index].cost);
    cells.forEach((cell, i) => {
      if (diagonalPath && seen[i] === "band") return;
      assert.match(String(seen[i]), new RegExp(model.colours.get(String(cell)) ?? "floor|wall"), `${where}: ${cell}`);
    });
    links.forEach((link, i) => {
      const underFrame = !finished && best.slice(i, i + 2).includes(model.cell);
      if (!underFrame) assert.equal(seen[cells.length + i], "band", `${where}: ${link}`);
    });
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
  assert.deepEqual(await sentences("S.G\n..#\n", "--algorithm dfs"), [
    "Start at 0,0: push it with step number 0.",
    "Go down to 0,1, a new cell: push it with step number 1.",
    "Go right to 1,1, a new cell: push it with step number 2.",
    "Go up to 1,0, a new cell: push it with step number 3.",
    "Go right to 2,0, a new cell: push it with step number 4.",
    "Reached the goal 2,0 in 4 steps: keep the stack as the best path so far.",
    "Leave the goal 2,0, since a shorter path may still exist: pop it and go back to 1,0.",
    "Every step from 1,0 has been tried: pop it and go back to 1,1.",
    "Every step from 1,1 has been tried: pop it and go back to 0,1.",
    "Every step from 0,1 has been tried: pop it and go back to 0,0.",
    "Go right to 1,0 again, by a shorter path: its step number drops from 3 to 1.",
    "Go right to 2,0 again, by a shorter path: its step number drops from 4 to 2.",
    "Reached the goal 2,0 in 2 steps, fewer than 4: keep the stack as the best path so far.",
    "Leave the goal 2,0, since a shorter path may still exist: pop it and go back to 1,0.",
    "Every step from 1,0 has been tried: pop it and go back to 0,0.",
    "Every step from 0,0 has been tried: pop it, which empties the stack.",
    "The shortest path has 2 steps.",
  ]);
});

test("tells when backtrack enters a cell again by a way as short, and pops a dead end", async () => {
  const said = await sentences("S.#\n..G\n", "--algorithm backtrack");
  assert.ok(said.includes("Go right to 1,1 again, by a path just as short: its step number stays 2."), said.join("\n"));
  assert.ok(said.includes("No step from 0,1 is worth trying, so it is a dead end: pop it and go back to 1,1."));
});

test("tells bfs in plain sentences, and that there is no path", async () => {
  assert.deepEqual(await sentences("S.#G\n", "--algorithm bfs"), [
    "Add 0,0 to the frontier at cost 0.",
    "Take 0,0 from the frontier and settle it: no path there costs less than 0.",
    "Add 1,0 to the frontier at cost 1.",
    "Take 1,0 from the frontier and settle it: no path there costs less than 1.",
    "There is no path.",
  ]);
});

test("draws the walls, and shades expensive cells", async () => {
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

for (const [options, said] of [
  ["--max-expansions 3", /^The search gave up at its limit, after \d+ expansions\.$/],
  ["--max-cost 5", /^No path costs 5 or less\.$/],
]) {
  test(`says in one message how ${options} ended it`, async () => {
    const { page } = await open(twoWays, options);
    await page.keyboard.press("End");
    const { sentence, outcome } = await readPanel(page);
    assert.match(outcome, said);
    assert.doesNotMatch(sentence, /nothing|limit|no path/);
  });
}

for (const options of ["dijkstra", "astar", "jps", "dijkstra --via 30,3", "dijkstra --turn-cost 2"]) {
  test(`calls no cost the least that ${options} later lowers, and counts each repeat`, async () => {
    const rooms = command("generate --style rooms --size 41x201 --format text");
    const { page, recording } = await open(rooms, `--moves 8 --snap --algorithm ${options}`);
    const [trace] = recording.traces;
    const said = await page.evaluate(
      (count) => {
        const next = () => (
          document.querySelector("#forward").click(),
          document.querySelector(".sentence").textContent
        );
        return Array.from({ length: count }, next);
      },
      Math.min(trace.events.length, 400),
    );
    const least = modelAfter(trace, Infinity).costs;
    for (const [, cell, cost] of said.join("\n").matchAll(/Take (\S+) .* less than ([\d.]+)\./g))
      assert.ok(Math.abs(least.get(cell) - cost) < 0.006, `${cell} at ${cost}`);
    assert.equal(/less than/.test(said), ["dijkstra", "astar"].includes(options));
    await page.keyboard.press("End");
    const repeats = modelAfter(trace, Infinity).counters[1];
    assert.equal((await readPanel(page)).counters[1], repeats.toLocaleString("en"));
    if (options === "dijkstra") assert.equal(repeats, 0);
  });
}

test("has a frontier all through a search between thin walls", async () => {
  const { page, recording } = await open(thinWalls, "--algorithm bfs");
  const frontiers = [];
  while (frontiers.push((await readPanel(page)).counters[2]) <= recording.traces[0].events.length)
    await page.click("#forward");
  assert.ok(frontiers.includes("2"), String(frontiers));
});

test("says when a key is picked up or held, and numbers the steps of the final path", async () => {
  const maze = "a.@A$\n";
  const said = await sentences(maze, "--keys --algorithm dijkstra");
  for (const sentence of [
    "Settle 1,0 at cost 1, holding no key.",
    "Reach 0,0 at cost 2, and pick up the key a.",
    "Reach 3,0 at cost 5, through the door A, holding the key a.",
  ])
    assert.ok(said.includes(sentence), said.join("\n"));
  const { page } = await open(maze, "--keys");
  await page.keyboard.press("End");
  const texts = await page.evaluate(() => document.querySelector("canvas").texts);
  const numbers = texts.filter(({ text }) => /\d/.test(text)).sort((one, other) => one.x - other.x || one.y - other.y);
  assert.deepEqual(numbers.map(({ text }) => text).join(" "), "2 1 3 0 4 5 6");
});

test("ends jps at the goal", async () => {
  const said = await sentences(twoWays, "--algorithm jps --moves 8");
  assert.match(said.at(-2), /^Take the goal 4,2 at cost/);
});

test("draws the path of a picture down the middle of its corridors", async () => {
  const bands = ["#".repeat(120), ...Array(20).fill(`#${".".repeat(118)}#`)];
  const rows = [...bands, `#${".".repeat(20)}${"#".repeat(99)}`, ...bands.slice().reverse()];
  const picture = `P2\n120 ${rows.length}\n255\n${rows.map((row) => [...row].map((cell, x) => (cell === "#" ? 40 : 200) + (x % 9)).join(" ")).join("\n")}\n`;
  const { page, recording } = await open(picture, "--start 110,20 --goal 110,22", { name: "maze.pgm" });
  await page.keyboard.press("End");
  const { colours } = await readBoard(page, recording, 0, [[60, 10.5]]);
  assert.equal(colours[0], await themeColour(page, "best"));
});

test("shows a search at any angle, corner by corner", async () => {
  const { page, recording } = await open("S...\n###.\nG...\n", "--moves any");
  const said = [];
  for (let i = 0; i < recording.traces[0].events.length; ++i) {
    await page.keyboard.press("ArrowRight");
    said.push((await readPanel(page, 0)).sentence);
  }
  assert.deepEqual(said.slice(0, 4), [
    "Look all around from 0,0, for the goal and for corners that a line can bend at.",
    "The corner 2.5,0.5 is in sight of 0,0: put it on the frontier at cost 2.55.",
    "Take the corner 2.5,0.5 from the frontier at cost 2.55, and look around its wall for more corners.",
    "The corner 2.5,1.5 is in sight of 2.5,0.5: put it on the frontier at cost 3.55.",
  ]);
  assert.equal((await readPanel(page, 0)).outcome, "The shortest line has 3 segments and costs 6.1.");
  const { colours } = await readBoard(page, recording, 0, [[1.25, 1.75]]);
  assert.deepEqual(colours, [await themeColour(page, "best")]);
});
