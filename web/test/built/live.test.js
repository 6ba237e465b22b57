// Uses the live page as its users do.
import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { command, drag, folder, onScreen, outOfSight, phone, readPanel, touch, visit } from "../browser.js";

const built = join(process.env.MAZEPATH_WEB, "mazepath.html");
const examples = new URL("../../../examples/", import.meta.url).pathname;
const field = ".......\n.......\nS.....G\n.......\n.......\n";

async function says(page, words, selector = "#answer") {
  await page.locator(selector, { hasText: words }).waitFor({ state: "attached" });
  await page.waitForSelector("body[aria-busy=false]");
}

function steps(page, count) {
  return says(page, `The shortest path has ${count.toLocaleString("en")} step`);
}

/** Pastes text, or drops the files at a list of paths. */
function give(page, given) {
  const files = Array.isArray(given) && given.map((path) => [path.split("/").at(-1), readFileSync(path, "base64")]);
  return page.evaluate(
    ([text, named]) => {
      const transfer = new DataTransfer();
      if (!named) transfer.setData("text/plain", text);
      for (const [name, bytes] of named || [])
        transfer.items.add(new File([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))], name));
      const event = named
        ? new DragEvent("drop", { dataTransfer: transfer, bubbles: true })
        : new ClipboardEvent("paste", { clipboardData: transfer, bubbles: true });
      document.body.dispatchEvent(event);
    },
    [given, files],
  );
}

async function openField(device) {
  const page = await visit(built, device);
  await says(page, "The shortest path");
  await give(page, field);
  await steps(page, 6);
  return page;
}

async function stroke(page, from, to = from) {
  await drag(page, await onScreen(page, from), await onScreen(page, to));
}

async function unfold(page, summary) {
  await page.click(`summary:text("${summary}")`);
}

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
  await page.reload();
  await says(page, "and costs 7.66");
  assert.equal(await page.inputValue("[name=moves]"), "8");
});

test("names a rule under which there is a path", async () => {
  const page = await openField();
  await give(page, "S.##\n..##\n##..\n##.G\n");
  await says(page, "Hint: there is a path with `moves = 8` and `cut_corners = always`.", "#problem");
  await unfold(page, "Rules");
  await page.selectOption("[name=moves]", "8");
  await says(page, "Hint: there is a path with `cut_corners = always`.", "#problem");
  await page.selectOption("[name=cut_corners]", "always");
  await says(page, /^The shortest path has 3 steps and costs 4.24.$/);
  await give(page, "S.#..\n..#..\n..#.G\n");
  await says(page, "There is no path.");
  assert.equal(await page.textContent("#problem"), "");
});

test("steps through searches side by side, and says why one cannot run", async () => {
  const page = await openField();
  for (const name of ["dfs", "astar", "jps"]) await page.check(`[name=${name}]`);
  await says(page, "`algorithm = jps` does not work with `moves = 4`", "#problem");
  assert.deepEqual(await page.locator(".algorithm").allTextContents(), ["astar", "dfs"]);
  await page.click("#first");
  await page.click("#forward");
  assert.equal((await readPanel(page, 0)).sentence, "Add 0,2 to the frontier at cost 0.");
  assert.equal((await readPanel(page, 1)).sentence, "Start at 0,2: push it with step number 0.");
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
  await says(page, /layer/, "#about");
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
  await says(page, /^<b>bold.csv: line 1: .*`costs`/, "#problem");
  await steps(page, 8);
  await page.check("[name=costs]");
  await says(page, "has 2 steps and costs 4.");
  await page.click("#undo");
  await steps(page, 8);
});

test("saves a maze with its costs and portals that it and the command read back, and a picture", async () => {
  const page = await openField();
  const save = async (button, ...names) => {
    const downloads = names.map((name) => page.waitForEvent("download", (one) => one.suggestedFilename() === name));
    await page.click(button);
    for (const download of await Promise.all(downloads))
      await download.saveAs(join(folder, `saved-${download.suggestedFilename()}`));
  };
  await page.click("#tool-cost");
  await stroke(page, [1, 0], [1, 4]);
  await page.click("#tool-portal");
  await stroke(page, [2, 2]);
  await stroke(page, [5, 2]);
  await says(page, "has 4 steps and costs 8.");
  await save("#save-text", "maze.txt", "maze-links.csv");
  await save("#save-picture", "maze.png");
  assert.equal(JSON.parse(command("solve saved-maze.txt --costs --links saved-maze-links.csv --json")).cost, 8);
  assert.equal(readFileSync(join(folder, "saved-maze.png")).toString("latin1", 1, 4), "PNG");

  await give(page, field);
  await steps(page, 6);
  await unfold(page, "Reading files");
  await page.check("[name=costs]");
  await give(
    page,
    ["saved-maze-links.csv", "saved-maze.txt"].map((name) => join(folder, name)),
  );
  await says(page, "has 4 steps and costs 8.");
});

test("says when a saved maze has no room for an end", async () => {
  const page = await openField();
  await page.click("#tool-cost");
  await stroke(page, [6, 0], [6, 4]);
  await says(page, "and costs");
  await page.click("#save-text");
  await says(page, "leaves out the ends", "#problem");
});

test("carries neither half a portal nor a stroke over to a new maze", async () => {
  const page = await openField();
  await page.click("#tool-portal");
  await stroke(page, [1, 0]);
  await give(page, field.replace(".G", "G."));
  await steps(page, 5);
  await stroke(page, [5, 4]);
  await says(page, "where the portal at 5,4 leads");

  await page.click("#tool-wall");
  await page.check("[name=backtrack]");
  await steps(page, 5);
  await give(page, `S${`${".".repeat(40)}\n.`.repeat(40)}${".".repeat(39)}G\n`);
  await page.waitForSelector("#stop");
  await page.click("#stop");
  await says(page, "Stopped.");
  await stroke(page, [3, 0]);
  await says(page, "The new maze shows when", "#problem");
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
  await page.focus("canvas");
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
  await says(page, "astar", ".algorithm");
  assert.deepEqual(await outOfSight(page, "section, button:visible:not(#stop)"), []);
  for (const button of await page.locator("button:visible").all()) {
    const { width, height } = await button.boundingBox();
    assert.ok(width >= 44 && height >= 44, await button.textContent());
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});
