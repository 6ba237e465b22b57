// Opens pages in Chromium, works them, and reads back what is on show.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { Camera } from "../viewer/camera.js";

/** Two ways to the goal, of which the depth-first methods find the longer first. */
export const twoWays = "S....\n.##.#\n.#..G\n.#.#.\n.....\n";

export const folder = mkdtempSync(join(tmpdir(), "mazepath-viewer-"));
let browser;
let complaints = [];

before(async () => {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  const seen = complaints;
  complaints = [];
  assert.deepEqual(seen, [], "a page may raise no error, open no dialog and fetch nothing");
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Solves `maze` with `-o output`, and opens that file. */
export async function open(maze, options, { name = "maze.txt", output = "replay.html", ...device } = {}) {
  writeFileSync(join(folder, name), maze);
  const words = ["solve", name, "--json", "-o", output, ...options.split(" ").filter(Boolean)];
  const run = spawnSync(process.env.MAZEPATH, words, { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.notEqual(run.status, 2, run.stderr);

  const page = await visit(join(folder, output), device);
  const data = readFileSync(join(folder, output), "utf8").match(/application\/json">(.*?)<\/script>/s);
  return { page, results: run.stdout.trim().split("\n").map(JSON.parse), recording: data && JSON.parse(data[1]) };
}

/** Pages of one `context` are tabs of one browser. */
export async function visit(path, device = {}, context = undefined) {
  context ??= await browser.newContext({ viewport: { width: 1280, height: 800 }, offline: true, ...device });
  const page = await context.newPage();
  const url = pathToFileURL(path).href;
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => complaints.push(message.text()));
  page.on("dialog", (dialog) => dialog.dismiss(complaints.push(dialog.message())));
  page.on(
    "request",
    (request) => request.url() === url || /^(data|blob):/.test(request.url()) || complaints.push(request.url()),
  );
  await page.addInitScript(noteCanvasText);
  await page.goto(url);
  return page;
}

export const phone = { viewport: { width: 390, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** What the command prints. */
export function command(line) {
  const run = spawnSync(process.env.MAZEPATH, line.split(" "), { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.notEqual(run.status, 2, run.stderr);
  return run.stdout;
}

/** Each finger is a list of the points that it goes through. */
export async function touch(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  for (const step of fingers[0].keys()) {
    const touchPoints = fingers.map((points, id) => ({ x: points[step][0], y: points[step][1], id }));
    await session.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

/** Where a place of the first board lies on the screen, going by the labels of its columns and rows. */
export function onScreen(page, place) {
  return page.evaluate(
    (cell) =>
      ["column", "row"].map((name, axis) => {
        const [first, second] = [...document.querySelectorAll(`section:first-child .${name}`)].map((label) => {
          const box = label.getBoundingClientRect();
          return { number: Number(label.textContent), at: [box.x + box.width / 2, box.y + box.height / 2][axis] };
        });
        return first.at + ((cell[axis] - first.number) * (second.at - first.at)) / (second.number - first.number);
      }),
    place,
  );
}

/** The selectors' elements that are not wholly on the screen, or that something lies over. */
export function outOfSight(page, selector) {
  return page.locator(selector).evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const corners = [
          [left + 4, top + 4],
          [right - 4, bottom - 4],
        ];
        return corners.some((corner) => !element.contains(document.elementFromPoint(...corner)));
      })
      .map((element) => element.id || element.textContent),
  );
}

/** Runs in the page: keeps on each canvas the text drawn since its pixels were last replaced. */
function noteCanvasText() {
  const context = CanvasRenderingContext2D.prototype;
  const { fillText, putImageData } = context;
  context.putImageData = function (...parameters) {
    this.canvas.texts = [];
    putImageData.apply(this, parameters);
  };
  context.fillText = function (text, x, y, ...rest) {
    this.canvas.texts.push({ text, x, y });
    fillText.call(this, text, x, y, ...rest);
  };
}

export function themeColour(page, name) {
  return page.evaluate((key) => getComputedStyle(document.body).getPropertyValue(`--${key}`).trim(), name);
}

/** The words of one panel. */
export function readPanel(page, index = 0) {
  return page.evaluate((i) => {
    const card = document.querySelectorAll("section")[i];
    const text = (selector) => card.querySelector(selector).textContent;
    return {
      counters: [...card.querySelectorAll("dd")].map((counter) => counter.textContent),
      stack: [...card.querySelectorAll(".stack-entries li")].map((entry) => entry.textContent),
      sentence: text(".sentence"),
      outcome: text(".outcome"),
    };
  }, index);
}

/** The colours at some places on a board, given in cells, and each cell's number by "x,y". */
export async function readBoard(page, recording, index, places) {
  const canvasSize = (i) => ["width", "height"].map((side) => document.querySelectorAll("canvas")[i][side]);
  const camera = new Camera(recording, await page.evaluate(canvasSize, index), 1);
  const pixels = places.map((place) => place.map((cell, axis) => Math.floor(camera.centre(axis, cell))));
  const { colours, texts } = await page.evaluate(
    ([i, points]) => {
      const canvas = document.querySelectorAll("canvas")[i];
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
      copy.drawImage(canvas, 0, 0);
      const hex = (bytes) => `#${[...bytes.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
      return { colours: points.map(([x, y]) => hex(copy.getImageData(x, y, 1, 1).data)), texts: canvas.texts };
    },
    [index, pixels],
  );
  const cellAt = (axis, pixel) => Math.floor((pixel - camera.edge(axis, 0)) / camera.pitch);
  const numbers = texts.filter(({ text }) => /\d/.test(text));
  return { colours, numbers: new Map(numbers.map(({ text, x, y }) => [`${cellAt(0, x)},${cellAt(1, y)}`, text])) };
}

export async function position(page) {
  return parseInt((await page.textContent("#position")).replaceAll(",", ""));
}
