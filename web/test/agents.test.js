// The page that plays a plan for many agents.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { AgentPlayback } from "../viewer/agent_playback.js";
import { cssColour } from "../viewer/palette.js";
import { command, folder, onScreen, outOfSight, phone, readBoard, readPanel, touch, visit } from "./browser.js";

const passage = ".....\n##.##\n";
const swap = "0,0,4,0\n4,0,0,0\n";

async function openPlan(map, trips, options, device) {
  writeFileSync(join(folder, "map.txt"), map);
  writeFileSync(join(folder, "trips.csv"), trips);
  const plan = JSON.parse(command(`mapf map.txt trips.csv --json -o plan.html ${options}`));
  const [, data] = readFileSync(join(folder, "plan.html"), "utf8").match(/application\/json">(.*?)<\/script>/s);
  return { plan, data, recording: JSON.parse(data), page: await visit(join(folder, "plan.html"), device) };
}

test("shows each agent in its cell at each tick, and counts the arrivals", async () => {
  const { page, plan, recording } = await openPlan(passage, swap, "--exact");
  const inks = recording.agents.colours.map(cssColour);
  for (let tick = 0; tick <= plan.makespan; ++tick) {
    // The middle of a disc has its number.
    const places = plan.paths.map((path) => path[tick] ?? path.at(-1)).map(([x, y]) => [x + 0.26, y]);
    assert.deepEqual((await readBoard(page, recording, 0, places)).colours, inks);
    const arrived = plan.paths.filter((path) => path.length - 1 <= tick).length;
    assert.match(await page.textContent("#caption"), new RegExp(`^Tick ${tick}: ${arrived} of 2 agents ha(s|ve) arr`));
    await page.keyboard.press("ArrowRight");
  }
  const { counters, outcome } = await readPanel(page);
  assert.deepEqual(counters, ["0", "0", "2"]);
  assert.equal(outcome, "The plan takes 6 ticks and costs 11.");
  assert.deepEqual(await page.locator("#legend li:visible").allTextContents(), ["agent", "its goal"]);
});

test("glides between cells while it plays", async () => {
  const { page, recording } = await openPlan(".....\n", "0,0,4,0\n", "--exact");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press(" ");
  await page.clock.runFor(750);
  const places = [1.24, 1.76, 0.9, 2.1].map((x) => [x, 0]);
  const ink = cssColour(recording.agents.colours[0]);
  const { colours } = await readBoard(page, recording, 0, places);
  assert.deepEqual(
    colours.map((colour) => colour === ink),
    [true, true, false, false],
  );
});

test("names the agent or the goal that is pointed at, and shows the path", async () => {
  const { page, recording } = await openPlan(".....\n.....\n", "0,0,4,0\n0,1,3,1\n", "--exact");
  const showsPath = async () =>
    (await readBoard(page, recording, 0, [[2, 1]])).colours[0] === cssColour(recording.agents.colours[1]);
  for (const [place, label, isChosen] of [
    [[0, 1], "Agent 1", true],
    [[2, 0], "2,0 costs 1", false],
    [[3, 1], "The goal of agent 1", true],
  ]) {
    await page.mouse.move(...(await onScreen(page, place)));
    assert.deepEqual([await page.textContent("#pointed"), await showsPath()], [label, isChosen]);
  }
  assert.equal((await readPanel(page)).sentence, "Agent 1 goes from 0,1 to 3,1, and arrives at tick 3.");
  await page.mouse.move(0, 0);
  assert.equal(await showsPath(), false);
});

test("fits a phone, where a finger points", async () => {
  const { page } = await openPlan(passage, swap, "--exact", phone);
  assert.deepEqual(await outOfSight(page, "canvas, #caption, #play, #scrub, #speed"), []);
  await touch(page, [await onScreen(page, [4, 0])]);
  assert.match((await readPanel(page)).sentence, /^Agent 1 goes from 4,0 to 0,0/);
});

test("holds the paths of 1,000 agents in under a byte a tick, with their leaps", async () => {
  const trips = Array.from({ length: 1000 }, (_, i) => [i % 250, i >> 2, (7 * i) % 251, 255 - (i >> 2)].join());
  const map = `${".".repeat(256)}\n`.repeat(256);
  const { page, plan, data, recording } = await openPlan(map, trips.join("\n"), "--seconds 0 --wrap x");
  assert.ok(data.length < plan.cost);
  const { routes } = new AgentPlayback(recording.agents);
  plan.paths.forEach((path, agent) => {
    const wraps = [...path.keys()].filter((tick) => tick > 0 && Math.abs(path[tick][0] - path[tick - 1][0]) > 1);
    assert.deepEqual([[...routes[agent].cells], [...routes[agent].leaps]], [path.flat(), wraps]);
  });
  await page.keyboard.press("End");
  assert.match(await page.textContent("#caption"), /1,000 of 1,000 agents have arrived/);
});
