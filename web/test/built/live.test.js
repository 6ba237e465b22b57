// Uses the live page as its users do.
import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { command, folder, onScreen, outOfSight, phone, readPanel, touch, visit } from "../browser.js";
import { built, examples, field, give, openField, reload, save, says, steps, stroke, unfold } from "../live_page.js";

test("is one file under 2 MB", () => {
  assert.ok(statSync(built).size < 2_000_000);
});

test("follows walls, the eraser, costs, ends and portals, and undoes and redoes each", async () => {
  const page = await openField();
  const changes = [
    ["wall", () => stroke(page, [3, 0], [3, 3]), "has 10 steps."],
    ["erase", () => stroke(page, [3, 1]), "has 8 steps."],
    ["cost", () => stroke(page, [1, 0], [1, 4]), "has 8 steps and costs 12."],
    ["wall", () => stroke(page, [6, 2], [5, 1]), "has 6 steps and costs 10."],
    ["portal", () => stroke(page, [0, 3]).then(() => stroke(page, [5, 3])), "has 4 steps."],
    ["portal", () => stroke(page, [5, 3]), "has 6 steps and costs 10."],
    ["start", () => stroke(page, [4, 1]), "has 1 step."],
  ];
  for (const [tool, change, answer] of changes) {
    await page.click(`#tool-${tool}`);
    await change();
    await says(page, answer);
  }
  for (const answer of ["has 6 steps.", ...changes.map((change) => change[2])].reverse().slice(1)) {
    await page.keyboard.press("Control+z");
    await says(page, answer);
  }
  for (const [, , answer] of changes) {
    await page.click("#redo");
    await says(page, answer);
  }
  assert.ok(await page.isDisabled("#redo"));
});

test("finds the shortest line at any angle, and saves that rule", async () => {
  const page = await openField();
  await unfold(page, "Rules");
  await page.selectOption("[name=moves]", "any");
  await says(page, "The shortest line has 1 segment and costs 6.");
  await stroke(page, [3, 0], [3, 3]);
  await says(page, "The shortest line has 3 segments and costs 6.83.");
  await give(page, [await save(page)]);
  await says(page, "The shortest line has 3 segments and costs 6.83.");
});

test("moves the path while the pen is still down", async () => {
  const page = await openField();
  await page.mouse.move(...(await onScreen(page, [3, 2])));
  await page.mouse.down();
  await steps(page, 8);
});

test("keeps the maze and the rules over a reload", async () => {
  const page = await openField();
  await stroke(page, [3, 0], [3, 3]);
  await unfold(page, "Rules");
  await page.selectOption("[name=moves]", "8");
  await says(page, "and costs 7.66");
  await reload(page);
  await says(page, "and costs 7.66");
  assert.equal(await page.inputValue("[name=moves]"), "8");
});

test("names a rule under which there is a path", async () => {
  const page = await openField();
  await give(page, "S.##\n..##\n##..\n##.G\n");
  await says(page, "Hint: there is a path with “Moves” set to 8 and “Cut corners” set to always.", "#problem");
  await page.selectOption("[name=moves]", "8");
  await says(page, "Hint: there is a path with “Cut corners” set to always.", "#problem");
  await page.selectOption("[name=cut_corners]", "always");
  await says(page, /^The shortest path has 3 steps and costs 4.24.$/);
  await give(page, "S.#..\n..#..\n..#.G\n");
  await says(page, "There is no path.");
  assert.doesNotMatch(await page.textContent("#problem"), /Hint/);
});

test("steps through searches side by side, and says why one cannot run", async () => {
  const page = await openField();
  for (const name of ["dfs", "astar", "jps"]) await page.check(`[name=${name}]`);
  await says(page, "“Jump points” does not work with “Moves” set to 4", "#problem");
  assert.deepEqual(await page.locator(".algorithm").allTextContents(), ["Relaxing depth-first", "A*"]);
  await page.click("#first");
  await page.click("#forward");
  assert.equal((await readPanel(page, 1)).sentence, "Add 0,2 to the frontier at cost 0.");
  assert.equal((await readPanel(page, 0)).sentence, "Start at 0,2: push it with step number 0.");
  await stroke(page, [3, 2]);
  await says(page, "has 8 steps", "section:first-child .outcome");
});

test("reads pictures, photos, levels and ROS maps as the command does", async () => {
  const page = await openField();
  const rows = command("generate --size 21x15 --seed 3 --format text").trim().split("\n");
  const cells = rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "#" ? [`M${x} ${y}h1v1h-1z`] : [])));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-2 -2 25 19"><path d="${cells.join("")}"/></svg>`;
  writeFileSync(join(folder, "maze.svg"), svg);
  const paper = await visit(join(folder, "maze.svg"), { viewport: { width: 700, height: 560 } });
  await paper.evaluate(() => (document.documentElement.style = "background: #d8cfb8; rotate: 3deg; filter: blur(1px)"));
  await paper.screenshot({ path: join(folder, "photo.jpg"), quality: 60 });
  command("generate --size 61x41 -o maze.png");
  for (const name of ["maze.png", "maze.svg", "photo.jpg"]) {
    await give(page, [join(folder, name)]);
    await steps(page, JSON.parse(command(`solve ${name} --json`)).steps);
  }

  await give(page, [join(examples, "office.yaml")]);
  await says(page, "it needs office.png; drop the two files together", "#problem");
  await give(page, [join(examples, "office.png"), join(examples, "office.yaml")]);
  await says(page, "ROS", "#about");
  await give(page, [join(examples, "fort.tmx")]);
  await says(page, "Click where the start is.");
  await stroke(page, [2, 2]);
  await says(page, "Click where the goal is.");
  await stroke(page, [5, 2]);
  await steps(page, 3);
});

test("gives the command's warning for a level that is all walls, and opens it once its tiles have costs", async () => {
  const page = await openField();
  const layer = '<layer name="ground" width="3" height="1"><data encoding="csv">1,2,1</data></layer>';
  await give(page, `<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">${layer}</map>`);
  await says(
    page,
    "every cell is a wall; name the tiles that can be walked with “Tile costs”, as in 1=1,else=wall.",
    "#problem",
  );
  await steps(page, 6);
  await page.fill("[name=tile_costs]", "1=1,2=4");
  await page.keyboard.press("Tab");
  await says(page, "Click where the start is.");
});

test("asks for the ends that it cannot find", async () => {
  const page = await openField();
  await give(page, "#####\n#...#\n#.#.#\n#####\n");
  await says(page, "Click where the start is.");
  await stroke(page, [1, 2]);
  await says(page, "Click where the goal is.");
  await stroke(page, [3, 2]);
  await steps(page, 4);
});

test("draws and erases thin walls", async () => {
  const page = await openField();
  await give(page, "+--+--+--+\n|S      G|\n+  +  +  +\n|        |\n+--+--+--+\n");
  await steps(page, 2);
  await stroke(page, [0.6, 0]);
  await steps(page, 4);
  await page.click("#tool-erase");
  await stroke(page, [0.6, 0]);
  await steps(page, 2);
});

test("gives the library's message for a bad file as text, keeps the drawing, and tries again with options", async () => {
  const page = await openField();
  await stroke(page, [3, 2]);
  writeFileSync(join(folder, "<b>bold.csv"), "S,7\n3,G\n");
  await give(page, [join(folder, "<b>bold.csv")]);
  await says(page, /^<b>bold.csv: line 1: .*“Costs”/, "#problem");
  await steps(page, 8);
  await page.check("[name=costs]");
  await says(page, "has 2 steps and costs 4.");
  await page.click("#undo");
  await steps(page, 8);
});

test("saves a picture", async () => {
  const page = await openField();
  assert.equal(readFileSync(await save(page, "#save-picture")).toString("latin1", 1, 4), "PNG");
});

test("marks half a portal, and does not carry it over to a new maze", async () => {
  const page = await openField();
  const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await page.click("#tool-portal");
  await stroke(page, [1, 0]);
  assert.notEqual(await picture(), before);
  await give(page, field.replace(".G", "G."));
  await steps(page, 5);
  await stroke(page, [5, 4]);
  await says(page, "where the portal at 5,4 leads", "#problem");
});

test("generates a large maze, takes drawing during a slow search, and stops that", async () => {
  const page = await openField();
  for (const side of ["width", "height"]) await page.fill(`[name=${side}]`, "2001");
  await page.click("#generate");
  await says(page, "2,001 × 2,001", "#about");
  await says(page, "The shortest path");
  await page.selectOption("[name=style]", "blank");
  await page.click("#generate");
  await steps(page, 1500);

  for (const name of ["backtrack", "dfs"]) await page.check(`[name=${name}]`);
  await page.waitForSelector("#stop");
  await page.click("#theme");
  await page.selectOption("#brush", "25");
  const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await stroke(page, [1000, 200]);
  assert.notEqual(await picture(), before);
  await page.click("#stop");
  await says(page, "Stopped.");
  for (const name of ["backtrack", "dfs"]) await page.uncheck(`[name=${name}]`);
  await steps(page, 1500);
});

test("draws by keyboard alone", async () => {
  const page = await openField();
  await page.keyboard.press("Tab");
  assert.equal(
    await page.evaluate(() => getComputedStyle(document.querySelector("canvas:focus")).outlineStyle),
    "solid",
  );
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await steps(page, 8);
  for (const key of ["Shift+ArrowUp", "Shift+ArrowDown", "Shift+ArrowDown"]) await page.keyboard.press(key);
  await steps(page, 10);
  for (const key of ["5", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await steps(page, 2);
  assert.equal(await page.textContent("#pointed"), "1,3 costs 1");
});

test("works by touch on a phone", async () => {
  const page = await openField(phone);
  const through = (...cells) => Promise.all(cells.map((cell) => onScreen(page, cell)));
  await touch(page, await through([3, 0], [3, 3]));
  await steps(page, 10);
  await touch(page, await through([1, 1], [1, 0]), await through([5, 3], [5, 4]));
  await page.tap("#undo");
  await steps(page, 6);

  await page.tap("#menu");
  for (const name of ["dfs", "bfs", "astar"]) await page.check(`[name=${name}]`);
  await page.tap("#menu");
  await says(page, "A*", ".algorithm");
  assert.deepEqual(await outOfSight(page, "section, button:visible:not(#stop)"), []);
  for (const button of await page.locator("button:visible").all()) {
    const { width, height } = await button.boundingBox();
    assert.ok(width >= 44 && height >= 44, await button.textContent());
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("keeps the options of one file from the next", async () => {
  const page = await openField();
  await give(page, [join(examples, "terrain.csv")]);
  await says(page, "“Costs”", "#problem");
  await page.check("[name=costs]");
  await says(page, "costs 5.5");
  await give(page, "0,0,0\n1,1,0\n");
  await says(page, /^The shortest path has 3 steps.$/);
  assert.equal(await page.isChecked("[name=costs]"), false);
});

test("takes portals that come with a maze, and names a file that it does not use", async () => {
  const page = await openField();
  const [portals, islands, board] = ["portals.csv", "islands.txt", "board.txt"].map((name) =>
    join(examples, "recipes", name),
  );
  await give(page, [portals, islands, board]);
  await steps(page, 20);
  await says(page, "board.txt was not opened, because islands.txt does not use it.", "#problem");
});

test("names no option in code, and none that it has no control for", async () => {
  const page = await openField();
  for (const text of [
    "1,5\n7,1\n",
    "#####\n#...#\n##.##\n",
    "S.\n.#\n\n..\n.G\n",
    "0,1\n1,\n",
    "ncols 1\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 1\n5\n",
  ]) {
    const before = await page.textContent("#problem");
    await give(page, text);
    await page.waitForFunction((old) => document.querySelector("#problem").textContent !== old, before);
    assert.doesNotMatch(await page.textContent("#problem"), /`|--|_|heights/);
  }
});

test("keeps the boards still and in shape, whatever comes and goes", async () => {
  const page = await openField();
  const boxes = () =>
    page
      .locator("canvas")
      .evaluateAll((all) =>
        all.map((canvas) => [canvas.getBoundingClientRect().toJSON(), canvas.width, canvas.height]),
      );
  const before = await boxes();
  await give(page, "1,5\n7,1\n");
  await says(page, "neither 0 nor 1", "#problem");
  assert.deepEqual(await boxes(), before);
  for (const name of ["dfs", "bfs"]) await page.check(`[name=${name}]`);
  await says(page, "Breadth-first", ".algorithm");
  for (const [box, width, height] of await boxes())
    assert.deepEqual([Math.round(box.width), Math.round(box.height)], [width, height]);
  const [, [{ x, y, width, height }]] = await boxes();
  await page.mouse.click(x + width / 2, y + height / 2);
  await steps(page, 8);
});

for (const [device, leastWidth] of [
  [{}, 200],
  [phone, 110],
]) {
  test(`fills the cards of four searches with boards of over ${leastWidth} pixels`, async () => {
    const page = await visit(built, device);
    await says(page, "The shortest path");
    if (device.isMobile) await page.tap("#menu");
    for (const name of ["plain-dfs", "dfs", "bfs", "astar"]) await page.check(`[name=${name}]`);
    if (device.isMobile) await page.tap("#menu");
    await says(page, "A*", ".algorithm");
    const [card, board] = await Promise.all(
      ["section", "canvas"].map((name) => page.locator(name).last().boundingBox()),
    );
    assert.ok(
      board.width > leastWidth && board.width * board.height > 0.48 * card.width * card.height,
      JSON.stringify([card, board]),
    );
  });
}

test("shows a new maze on a phone, with cells that a finger can hit", async () => {
  const page = await visit(built, phone);
  await says(page, "The shortest path");
  await page.tap("#menu");
  await page.tap("#generate");
  await page.waitForSelector("#undo[aria-disabled=false]");
  assert.deepEqual(await outOfSight(page, "canvas"), []);
  const [[left], [right]] = [await onScreen(page, [0, 0]), await onScreen(page, [1, 0])];
  assert.ok(right - left >= 24, String(right - left));
});

test("invites drawing on a first maze that a wall seldom cuts, and clears it", async () => {
  const page = await visit(built);
  await says(page, "The shortest path");
  assert.match(await page.innerText("#messages"), /^Drag on the maze to draw walls/);
  await save(page);
  const between = JSON.parse(command("solve maze.txt --json")).path.slice(1, -1);
  const cuts = between.filter((cell) => !JSON.parse(command(`solve maze.txt --json --avoid ${cell}`)).cost);
  assert.ok(cuts.length <= between.length / 10, String(cuts));
  await page.click("#clear");
  await steps(page, 22);
});

test("teaches the lesson, playing each step from its start and comparing the searches", async () => {
  const page = await visit(built);
  await says(page, "The shortest path");
  await page.click("#lesson");
  await says(page, "The first path found has 30 steps.");
  assert.equal(await page.textContent("#play"), "Pause");
  assert.ok(parseInt(await page.inputValue("#speed")) <= 10);
  await page.click("#next");
  await steps(page, 14);
  await page.click("#next");
  await says(page, "Breadth-first", ".algorithm");
  assert.equal(await page.textContent("#play"), "Pause");
  await page.click("#last");
  await says(
    page,
    "Breadth-first made the fewest visits: 44, against 121 for Relaxing depth-first and 172 for Backtracking.",
    "#caption",
  );
  await page.check("[name=plain-dfs]");
  await says(page, "Plain depth-first", ".algorithm");
  await page.click("#last");
  await says(page, "a path of 30 steps, where 14 will do.", "#caption");
  assert.ok(await page.isHidden("#next"));
});
