// The live page loses nothing that its user has made.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { command, folder, visit } from "../browser.js";
import {
  built,
  examples,
  give,
  inStore,
  openField,
  reload,
  save,
  savedText,
  says,
  steps,
  stroke,
  unfold,
} from "../live_page.js";

function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

async function use(page, tool, ...strokes) {
  await page.click(`#tool-${tool}`);
  for (const cells of strokes) await stroke(page, ...cells);
}

test("saves costs, portals, rules and a goal on a cost in one file, which it and the command open", async () => {
  const page = await openField();
  await use(
    page,
    "cost",
    [
      [1, 0],
      [1, 4],
    ],
    [
      [6, 0],
      [6, 4],
    ],
  );
  await use(page, "portal", [[2, 1]], [[5, 1]]);
  await unfold(page, "Rules");
  await page.fill("[name=turn_cost]", "0.5");
  await page.fill("[name=run]", "1,2");
  await page.keyboard.press("Tab");
  await says(page, "has 6 steps and costs 15.");
  const [text, path] = [await savedText(page), await save(page)];
  const { cost, goal } = JSON.parse(command("solve maze.txt --json"));
  assert.deepEqual([cost, goal], [15, [6, 2]]);

  const other = await openField();
  await give(other, [path]);
  await says(other, "has 6 steps and costs 15.");
  assert.equal(await other.inputValue("[name=run]"), "1,2");
  assert.equal(await savedText(other), text);
});

for (const [maze, options] of [
  ["recipes/vault.txt", ["keys"]],
  ["recipes/ledges.txt", ["arrows"]],
  ["recipes/dungeon.txt", ["floors"]],
  ["hedges.txt", []],
]) {
  test(`saves ${maze} whole`, async () => {
    const page = await openField();
    await give(page, [join(examples, maze)]);
    await unfold(page, "Reading the file");
    await says(page, maze.split("/").at(-1), "#problem");
    for (const name of options) await page.check(`[name=${name}]`);
    const { path } = JSON.parse(
      command(["solve", join(examples, maze), "--json", ...options.map((name) => `--${name}`)].join(" ")),
    );
    await steps(page, path.length - 1);
    await save(page);
    assert.deepEqual(JSON.parse(command("solve maze.txt --json")).path, path);
  });
}

test("saves a Moving AI map as its water, if both ends are on that", async () => {
  const page = await openField();
  await give(page, "type octile\nheight 2\nwidth 3\nmap\nW.W\nWWW\n");
  await says(page, "Click where the start is.");
  await use(page, "start", [[0, 0]]);
  await use(page, "goal", [[2, 0]]);
  await steps(page, 4);
  await save(page);
  assert.equal(JSON.parse(command("solve maze.txt --json")).cost, 4);
});

test("opens the files that release 1.1 saved", async () => {
  const page = await openField();
  await give(page, [
    file("maze-links.csv", "sx,sy,gx,gy,cost\n2,1,4,1,1\n4,1,2,1,1\n"),
    file("maze.txt", "1,5,1,#,1,1\nS,5,1,#,1,G\n"),
  ]);
  await says(page, "has 4 steps and costs 8.");
});

test("opens the drawing that release 1.1 stored", async () => {
  const page = await visit(built);
  await says(page, "The shortest path");
  const files = [{ name: "tiles.txt", bytes: [...Buffer.from("S~.G\n....\n....\n")] }];
  const edits = [
    { id: 0.1, cost: Infinity, points: [[1, 1]] },
    {
      id: 0.2,
      link: [
        [2, 0],
        [0, 2],
      ],
      isAdded: true,
    },
  ];
  const settings = { rules: { tile_costs: "~=9,else=1", turn_cost: 0.25 }, algorithms: ["astar"] };
  await inStore(page, [
    ["drawing", { design: { edits, starts: [[0, 0]], goals: [[3, 0]] }, settings, sourceId: 0.5 }],
    ["source", { id: 0.5, kind: "files", files, options: { tiles: true } }],
  ]);
  for (let time = 0; time < 2; ++time) {
    await reload(page);
    await says(page, /^The shortest path has 4 steps.$/);
    assert.equal(await page.inputValue("[name=tile_costs]"), "~=9,else=1");
    assert.ok(await page.isChecked("[name=astar]"));
  }
});

test("keeps the drawing of each tab", async () => {
  const older = await openField();
  const newer = await visit(built, {}, older.context());
  await steps(newer, 6);
  await stroke(newer, [3, 0], [3, 3]);
  await steps(newer, 10);
  await stroke(older, [3, 2]);
  await steps(older, 8);
  await reload(newer);
  await steps(newer, 10);
  await reload(older);
  await steps(older, 8);
  await older.selectOption("#earlier", "the text of another tab, with 1 edit");
  await steps(older, 10);
});

test("keeps what is drawn on a file when an option for reading changes", async () => {
  const page = await openField();
  await stroke(page, [3, 0], [3, 3]);
  await unfold(page, "Reading the file");
  await page.check("[name=arrows]");
  await page.waitForFunction(
    () => !document.querySelector("#problem").textContent && document.body.ariaBusy === "false",
  );
  assert.match(await savedText(page), /^\.\.\.#\.\.\.$[^]*^arrows$/m);
  await steps(page, 10);
});

test("refuses what is no maze, and brings back a replaced drawing even after a reload", async () => {
  const page = await openField();
  await stroke(page, [3, 2]);
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><rect width="30" height="90"/><path d="M0';
  await give(page, [file("cut.svg", svg)]);
  await says(page, "cut.svg: the SVG is cut off or damaged", "#problem");
  await give(page, [file("blank.pgm", `P2 40 40 255\n${"255 ".repeat(1600)}\n`)]);
  await says(page, /^blank.pgm: /, "#problem");
  await steps(page, 8);

  const invoice = await visit(file("invoice.html", "<h1>Invoice 17</h1><table border=1><tr><td>Nails<td>4.50</table>"));
  await invoice.screenshot({ path: join(folder, "invoice.png") });
  await give(page, [join(folder, "invoice.png")]);
  await says(page, "invoice.png", "#problem");
  await give(page, "S.G\n");
  await says(page, "Undo brings back the maze before it.", "#problem");
  await steps(page, 2);
  await reload(page);
  await page.selectOption("#earlier", "the text, with 1 edit");
  await steps(page, 8);
});

test("undoes a rule before the paint that came before it", async () => {
  const page = await openField();
  await use(page, "cost", [
    [1, 0],
    [1, 4],
  ]);
  await unfold(page, "Rules");
  await page.focus("[name=moves]");
  await page.selectOption("[name=moves]", "hex");
  assert.match(await savedText(page), /moves hex[^]*costs/);
  await page.focus("[name=moves]");
  await page.keyboard.press("Control+z");
  assert.equal(await page.inputValue("[name=moves]"), "");
  assert.match(await savedText(page), /goal 6,2\ncosts/);
});

test("shows the maze that is there after a search of it is stopped", async () => {
  const page = await openField();
  await page.check("[name=backtrack]");
  await page.selectOption("[name=style]", "blank");
  for (const side of ["width", "height"]) await page.fill(`[name=${side}]`, "2001");
  await page.click("#generate");
  await page.locator("#about", { hasText: "2,001 × 2,001" }).waitFor({ state: "attached" });
  await page.click("#stop");
  await says(page, "Stopped.");
  await page.uncheck("[name=backtrack]");
  await steps(page, 1500);
  await page.selectOption("#brush", "25");
  await stroke(page, [1000, 1000]);
  await says(page, /has 1,5[1-9]\d steps/);
});

test("follows a seeded random sequence of edits, undoing, saving, opening and reloading", async () => {
  let seed = 26;
  const pick = (count) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * count);
  const page = await openField();
  await unfold(page, "Rules");
  // The saved text of each state in the history.
  let states = [await savedText(page)];
  let at = 0;
  const made = async () => {
    const text = await savedText(page);
    states = [...states.slice(0, ++at), text];
    return text;
  };
  const cell = () => [1 + pick(5), pick(5)];
  const actions = {
    draw: () => use(page, ["wall", "erase"][pick(2)], [cell(), cell()]).then(made),
    rule: async () => {
      const now = await page.inputValue("[name=moves]");
      await page.selectOption("[name=moves]", ["", "8", "16"].filter((moves) => moves !== now)[pick(2)]);
      await made();
    },
    open: async () => {
      const answer = await page.textContent("#answer");
      await give(page, [await save(page)]);
      await says(page, "Opened maze.txt", "#problem");
      assert.equal(await made(), states[at - 1]);
      assert.equal(await page.textContent("#answer"), answer);
      await actions.paint();
    },
    paint: async () => {
      await use(page, "erase", [[3, 4]]);
      await made();
      await use(page, "cost", [[3, 4], cell()]);
      await made();
    },
    undo: () => at > 0 && page.click("#undo").then(() => --at),
    redo: () => at + 1 < states.length && page.click("#redo").then(() => ++at),
    reload: () => reload(page).then(() => unfold(page, "Rules")),
  };
  const names = [...Object.keys(actions), "draw", "undo", "undo", "redo"];
  const done = [];
  while (done.push(names[pick(names.length)]) <= 60) {
    await actions[done.at(-1)]();
    assert.equal(await savedText(page), states[at], done.join(" "));
    await says(page, /path/);
  }
  assert.equal(new Set(done).size, Object.keys(actions).length);
  assert.ok(new Set(states).size > 5);
});
