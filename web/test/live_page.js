// Works the live page as its users do.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { drag, folder, onScreen, visit } from "./browser.js";

export const built = join(process.env.MAZEPATH_WEB, "mazepath.html");
export const examples = new URL("../../examples/", import.meta.url).pathname;
export const field = ".......\n.......\nS.....G\n.......\n.......\n";

export async function says(page, words, selector = "#answer") {
  await page.locator(selector, { hasText: words }).waitFor({ state: "attached" });
  await page.waitForSelector("body[aria-busy=false]");
}

export function steps(page, count) {
  return says(page, `The shortest path has ${count.toLocaleString("en")} step`);
}

/** Pastes text, or drops the files at a list of paths. */
export function give(page, given) {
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

export async function openField(device) {
  const page = await visit(built, device);
  await says(page, "The shortest path");
  await give(page, field);
  await steps(page, 6);
  return page;
}

export async function stroke(page, from, to = from) {
  await drag(page, await onScreen(page, from), await onScreen(page, to));
}

export async function unfold(page, summary) {
  await page.locator(`summary:text("${summary}")`).evaluate(({ parentElement }) => (parentElement.open = true));
}

/** Chromium silently drops a page's eleventh download within a second, so each download holds a turn for longer. */
const downloadTurns = Array(10).fill(undefined);

/** Returns the path of the file that a button saves. */
export async function save(page, button = "#save-text") {
  await downloadTurns.shift();
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  downloadTurns.push(setTimeout(1100));
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** The text of the saved maze, which has all that the user has made. */
export async function savedText(page) {
  return readFileSync(await save(page), "utf8");
}

/** Waits until the store has taken all earlier writes, and reloads. */
export async function reload(page) {
  await inStore(page, []);
  await page.reload();
  await page.waitForSelector("canvas");
  await says(page, /^(?!Searching)/);
}

/** Puts pairs of a key and a value into the page's store. A list of bytes in a file becomes an array. */
export function inStore(page, entries) {
  return page.evaluate(async (pairs) => {
    const opening = indexedDB.open("mazepath", 1);
    await new Promise((done) => (opening.onsuccess = done));
    const transaction = opening.result.transaction("work", "readwrite");
    for (const [key, value] of pairs) {
      for (const file of value.files ?? []) file.bytes = Uint8Array.from(file.bytes);
      transaction.objectStore("work").put(value, key);
    }
    await new Promise((done) => (transaction.oncomplete = done));
  }, entries);
}
