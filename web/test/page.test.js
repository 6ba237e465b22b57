// The page's controls, its looks on other screens, its limits, and names that try to be more than text.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, position, readBoard, readPanel, themeColour, twoWays } from "./browser.js";
import { modelAfter } from "./model.js";

const all = "--algorithm dfs,backtrack,bfs,astar";

function openGrid(side) {
  return `${"0".repeat(side)}\n`.repeat(side);
}

test("moves by mouse and by keyboard", async () => {
  const { page, recording } = await open(openGrid(8), "--algorithm dfs");
  const { length } = recording.traces[0].events;
  const clicks = [
    ["#back", 0],
    ["#forward", 1],
    ["#last", length],
    ["#forward", length],
    ["#back", length - 1],
    ["#first", 0],
  ];
  for (const [selector, expected] of clicks) {
    await page.click(selector);
    assert.equal(await position(page), expected, selector);
  }
  const presses = [
    ["Shift+ArrowRight", 100],
    ["ArrowLeft", 99],
    ["End", length],
    ["Home", 0],
    ["ArrowRight", 1],
  ];
  for (const [key, expected] of presses) {
    await page.keyboard.press(key);
    assert.equal(await position(page), expected, key);
  }
  await page.click("#scrub");
  assert.ok(Math.abs((await position(page)) - length / 2) < length / 20);
});

test("plays at the chosen speed, pauses, and stops at the end", async () => {
  const { page, recording } = await open(openGrid(8), "--algorithm dfs");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.selectOption("#speed", "10 /s");
  await page.keyboard.press("+");
  await page.click("#play");
  await page.clock.runFor(1040);
  assert.equal(await position(page), 20);
  await page.keyboard.press("Space");
  await page.clock.runFor(1000);
  assert.equal(await position(page), 20);
  await page.selectOption("#speed", "100,000 /s");
  await page.click("#play");
  await page.clock.runFor(1000);
  assert.equal(await position(page), recording.traces[0].events.length);
  assert.equal(await page.textContent("#play"), "Play");
});

test("holds a million events, and says that the recording was cut", async (t) => {
  const { page, recording } = await open(openGrid(900), "--algorithm dfs,bfs --max-expansions 2000000");
  for (const count of [1_000_000, 3, 654_321]) {
    await page.fill("#scrub", String(count));
    for (const [index, trace] of recording.traces.entries()) {
      assert.equal(trace.events.length, 1_000_000);
      const panel = await readPanel(page, index);
      const counters = panel.counters.slice(0, 3).map((text) => Number(text.replaceAll(",", "")));
      assert.deepEqual(counters, modelAfter(trace, count).counters);
      assert.match(panel.outcome, /cut after 1,000,000 events/);
    }
  }
  const frames = await page.evaluate(async () => {
    document.querySelector("#play").click();
    const began = performance.now();
    for (let frame = 0; frame < 60; ++frame) await new Promise(requestAnimationFrame);
    return 60_000 / (performance.now() - began);
  });
  assert.ok((await position(page)) > 654_321);
  t.diagnostic(`${Math.round(frames)} frames a second`);
});

test("shows only the searched part of a large map, and zooms in on the current cell", async () => {
  const { page, recording } = await open(openGrid(600), "--algorithm bfs --start 300,300 --goal 340,300");
  assert.match(
    await page.textContent("#about"),
    /^600 × 600 cells; shown is the part searched, from 24\d,24\d to 35\d/,
  );
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  const numbers = () => page.evaluate(() => document.querySelector("canvas").texts.map(({ text }) => text));
  assert.ok(!(await numbers()).includes("40"));
  while (await page.isEnabled("#zoom-in")) await page.keyboard.press("z");
  assert.ok((await numbers()).includes("40"));
  assert.ok(recording.shown[0] < 120);
});

test("fits a phone", async () => {
  const phone = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
  const { page } = await open(twoWays, all, { name: `${"long".repeat(40)}.txt`, ...phone });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  for (const control of await page.locator("button, select, input").all()) {
    const { x, y, width, height } = await control.boundingBox();
    assert.ok(x >= 0 && x + width <= 360 && y >= 0 && y + height <= 740 && height >= 44);
  }
  await page.tap("#forward");
  assert.equal(await position(page), 1);
});

test("follows the system's theme, and remembers a switch", async () => {
  const { page, recording } = await open(twoWays, all, { colorScheme: "dark" });
  const looks = async () => [
    await page.evaluate(() => getComputedStyle(document.body).backgroundColor),
    (await readBoard(page, recording, 3, [[2, 0]])).colours[0],
  ];
  assert.deepEqual(await looks(), ["rgb(13, 17, 23)", "#465269"]);
  await page.click("#theme");
  await page.reload();
  assert.deepEqual(await looks(), ["rgb(242, 244, 247)", "#f1f2f4"]);
});

const name = `<img src=x onerror=alert(1)><!--<script>"'&amp;{{data}}{{title}}]]>é\x1b.txt`;
const shownName = name.replace("\x1b", "?");

test("keeps a file's name as text in the page", async () => {
  const { page } = await open(twoWays, "", { name });
  assert.equal(await page.textContent("h1"), shownName);
  assert.equal(await page.title(), `${shownName} · mazepath replay`);
  assert.equal(await page.locator("section").count(), 1);
});

test("keeps a file's name as text in an SVG", async () => {
  const { page } = await open(twoWays, "", { name, output: "picture.svg" });
  assert.equal(await page.title(), shownName);
  assert.equal(await page.locator("parsererror, img, script").count(), 0);
});

test("names a cell by its floor", async () => {
  const { page } = await open("S.\n#.\n\n##\nE.\n", "--floors");
  await page.keyboard.press("End");
  assert.match((await readPanel(page)).sentence, /^Take 0,1,1 from the frontier/);
  assert.equal(await page.textContent("#about"), "2 × 2 × 2 cells, with floor 0 first");
  assert.deepEqual(await page.locator(".floor").allTextContents(), ["Floor 0", "Floor 1"]);
});

test("has the pieces of a path through floors in order, and an arc between each two", async () => {
  const { page, recording, results } = await open("S#G\n\n...\n", "--floors");
  const [{ path, breaks }] = recording.traces;
  const onSheet = results[0].path.flatMap(([x, y, z]) => [x + recording.panels[z][0], y + recording.panels[z][1]]);
  assert.deepEqual([path, breaks], [onSheet, [1, 4]]);
  await page.evaluate(
    () => (CanvasRenderingContext2D.prototype.quadraticCurveTo = () => (window.arcs = (window.arcs ?? 0) + 1)),
  );
  await page.keyboard.press("End");
  assert.equal(await page.evaluate(() => window.arcs), 2);
});

test("counts cells as the user does", async () => {
  const { page } = await open("S.G\n", "--algorithm plain-dfs --row-col --from-one");
  await page.keyboard.press("End");
  assert.equal(
    (await readPanel(page)).sentence,
    "Reached the goal 1,3 in 2 steps: stop, and take the stack as the path.",
  );
  assert.deepEqual(await page.locator(".column").allTextContents(), ["1", "2", "3"]);
});

test("shifts the odd rows of hexagons", async () => {
  const { page, recording } = await open("S..\n.#.\n..E\n", "--moves hex");
  const places = [0.9, 0.6, 1.6].map((x) => [x, 1]);
  const { colours } = await readBoard(page, recording, 0, places);
  const wall = await themeColour(page, "wall");
  assert.deepEqual(
    colours.map((colour) => colour === wall),
    [true, false, true],
  );
});
