// Has the command write a replay, opens it in Chromium, and reads back what is on show.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { Camera } from "../camera.js";

/** Two ways to the goal, of which the depth-first methods find the longer first. */
export const twoWays = "S....\n.##.#\n.#..G\n.#.#.\n.....\n";

const folder = mkdtempSync(join(tmpdir(), "mazepath-viewer-"));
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
  const command = ["solve", name, "--json", "-o", output, ...options.split(" ").filter(Boolean)];
  const run = spawnSync(process.env.MAZEPATH, command, { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.notEqual(run.status, 2, run.stderr);

  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, offline: true, ...device });
  const url = pathToFileURL(join(folder, output)).href;
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => complaints.push(message.text()));
  page.on("dialog", (dialog) => dialog.dismiss(complaints.push(dialog.message())));
  page.on(
    "request",
    (request) => request.url() === url || /^data:/.test(request.url()) || complaints.push(request.url()),
  );
  await page.addInitScript(noteCanvasText);
  await page.goto(url);
  const data = readFileSync(join(folder, output), "utf8").match(/application\/json">(.*?)<\/script>/s);
  return { page, results: run.stdout.trim().split("\n").map(JSON.parse), recording: data && JSON.parse(data[1]) };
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
