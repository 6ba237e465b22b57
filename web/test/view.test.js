// Moving the view, and what a board must keep in sight.
import assert from "node:assert/strict";
import { test } from "node:test";
import { command, drag, onScreen, open, outOfSight, phone, readBoard, themeColour, touch, twoWays } from "./browser.js";

const rooms = command("generate --style rooms --size 201x201 --format text");

/** For each panel, where the first labels lie, and what they say. */
function views(page) {
  return page.locator(".rulers").evaluateAll((all) =>
    all.map((rulers) =>
      [".column", ".row"]
        .map((axis) => rulers.querySelector(axis))
        .map((label) => label.outerHTML)
        .join(),
    ),
  );
}

async function middleOfBoard(page) {
  const { x, y, width, height } = await page.locator("canvas").last().boundingBox();
  return [x + width / 2, y + height / 2];
}

async function checkMoves(page, moves) {
  for (let i = 0; i < 3; ++i) await page.click("#zoom-in");
  for (const [name, move] of Object.entries(moves)) {
    const before = await views(page);
    await move(await middleOfBoard(page));
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const after = await views(page);
    assert.notEqual(after[0], before[0], name);
    assert.equal(after[0], after[1], name);
  }
}

test("moves the panels together by drag, wheel and keys, and follows again on request", async () => {
  const { page } = await open(rooms, "--algorithm bfs,astar");
  await checkMoves(page, {
    drag: ([x, y]) => drag(page, [x, y], [x - 70, y - 50]),
    wheel: () => page.mouse.wheel(0, 130),
    ...Object.fromEntries(["d", "s", "a", "w", "ArrowDown"].map((key) => [key, () => page.keyboard.press(key)])),
  });
  const moved = await views(page);
  await page.keyboard.press("End");
  assert.deepEqual(await views(page), moved);
  await page.keyboard.press("f");
  assert.notDeepEqual(await views(page), moved);
});

test("moves the panels together by swipe and pinch", async () => {
  const { page } = await open(rooms, "--algorithm bfs,astar", phone);
  await checkMoves(page, {
    swipe: ([x, y]) =>
      touch(page, [
        [x, y],
        [x - 25, y - 20],
        [x - 50, y - 40],
      ]),
    pinch: ([x, y]) =>
      touch(
        page,
        [
          [x - 10, y],
          [x - 40, y],
        ],
        [
          [x + 10, y],
          [x + 40, y],
        ],
      ),
  });
});

test("shows the path and both ends at the end of a recording that was cut", async () => {
  const { page, recording, results } = await open(
    command("generate --size 2001x2001 --format text"),
    "--algorithm bfs",
  );
  assert.ok(recording.traces[0].cut);
  await page.keyboard.press("End");
  const { path } = results[0];
  const { colours } = await readBoard(page, recording, 0, [path[Math.floor(0.9 * path.length)]]);
  assert.equal(colours[0], await themeColour(page, "best"));
  const marks = await page.evaluate(() => document.querySelector("canvas").texts.map(({ text }) => text));
  assert.deepEqual(marks, ["G", "S"]);
});

test("keeps thin walls in sight among tiny searched cells", async () => {
  const row = (y) =>
    Array.from({ length: 700 }, (_, x) => (x % 100 >= 49 && x % 100 < 54 && y > 5 ? "#" : ".")).join("");
  const { page, recording } = await open(
    Array.from({ length: 700 }, (_, y) => `${row(y)}\n`).join(""),
    "--algorithm bfs --start 0,0 --goal 699,699",
  );
  const places = [251, 351, 451].map((x) => [x, 300]);
  const before = (await readBoard(page, recording, 0, [...places, [300, 300]])).colours;
  await page.keyboard.press("End");
  const after = (await readBoard(page, recording, 0, [...places, [300, 300]])).colours;
  assert.equal(after.pop(), await themeColour(page, "done"));
  for (const colour of [...before.slice(0, 3), ...after]) assert.ok(parseInt(colour.slice(1, 3), 16) < 160, colour);
});

for (const colorScheme of ["light", "dark"]) {
  test(`has a key to the costs, and walls that are darker than any cell, in the ${colorScheme} theme`, async () => {
    const { page, recording } = await open("1,2.5,-1\n9,1,8.98\n", "--costs --start 0,0 --goal 2,1", { colorScheme });
    assert.match(await page.innerText("#cost-key"), /^cost 1\s+9$/);
    const { colours } = await readBoard(page, recording, 0, [
      [1, 1],
      [1, 0],
      [0, 1],
      [2, 0],
    ]);
    const [cheap, middling, dear, wall] = colours.map((colour) => parseInt(colour.slice(1, 3), 16));
    assert.ok((cheap - middling) * (middling - dear) > 0 && Math.abs(cheap - dear) > 60, String(colours));
    assert.ok(wall + 50 < Math.min(cheap, dear), String(colours));
    for (const [cell, said] of [
      [[1, 0], "1,0 costs 2.5"],
      [[2, 0], "2,0 is a wall"],
      [[2, 1], "2,1 costs 8.98"],
      [[0, 1], "0,1 costs 9"],
    ]) {
      await page.mouse.move(...(await onScreen(page, cell)));
      assert.equal(await page.textContent("#pointed"), said);
    }
  });
}

for (const [algorithms, device] of [
  ["dfs,backtrack,bfs,astar", { viewport: { width: 1024, height: 680 } }],
  ["dfs,bfs,astar", phone],
]) {
  test(`keeps ${algorithms} in sight at ${device.viewport.width} pixels`, async () => {
    const { page } = await open(twoWays, `--algorithm ${algorithms}`, device);
    await page.fill("#scrub", "9");
    assert.deepEqual(await outOfSight(page, "section, canvas, .sentence:visible, #caption, button"), []);
    assert.match(await page.innerText("body"), /a new cell: push it/);
    assert.ok((await page.locator("canvas").last().boundingBox()).height > 100);
  });
}

test("labels each row and column of a small maze", async () => {
  const { page } = await open("S..\n..G\n", "");
  assert.deepEqual(await page.locator(".column").allTextContents(), ["0", "1", "2"]);
  assert.deepEqual(await page.locator(".row").allTextContents(), ["0", "1"]);
});

test("keeps the focus on a button that becomes disabled", async () => {
  const { page } = await open(rooms, "");
  await page.click("#zoom-in");
  await page.focus("#zoom-out");
  await page.keyboard.press("Enter");
  assert.ok(await page.isDisabled("#zoom-out"));
  assert.equal(await page.evaluate(() => document.activeElement.id), "zoom-out");
});
