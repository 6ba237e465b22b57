// Shows the library's messages in the page's own words. The library puts an option's keyword in backticks.
import { element } from "../viewer/dom.js";

const setting = /`(\w+)(?: = ([^`]*))?`/g;
const otherNames: Record<string, string> = {
  start: "the start",
  goal: "the goal",
  links: "portals",
  tiles: "“Tile costs”",
};

function controlOf(keyword: string): Element | null {
  return document.querySelector(`#options [name="${CSS.escape(keyword)}"]`);
}

/** Nothing if the page has no such control. */
function nameOfSetting(keyword: string, value: string | undefined): string | undefined {
  if (keyword === "algorithm" && value) return nameOfSetting(value, undefined);
  const nodes = [...(controlOf(keyword)?.closest("label")?.childNodes ?? [])];
  const label = nodes.find((node) => node instanceof Text)?.data.trim();
  if (!label) return value ? undefined : otherNames[keyword];
  return value ? `“${label}” set to ${value}` : `“${label}”`;
}

/** Advice that the page has no control for is left out. */
function inWords(message: string): string {
  const isUsable = (clause: string): boolean =>
    [...clause.matchAll(setting)].every(([, keyword, value]) => nameOfSetting(keyword, value));
  const words = message
    .split(/(?=; |, or |\. )/)
    .filter((clause, i) => i === 0 || isUsable(clause))
    .join("")
    .replace(
      setting,
      (_, keyword: string, value?: string) => nameOfSetting(keyword, value) ?? keyword.replaceAll("_", " "),
    );
  const startsWithFile = /^\S+\.\w/.test(words);
  return `${startsWithFile ? words : words.replace(/^[a-z]/, (letter) => letter.toUpperCase())}${words.endsWith(".") ? "" : "."}`;
}

/** Replaces the messages on show, and unfolds the controls that they name. */
export function tell(...messages: string[]): void {
  const text = [...new Set(messages.filter(Boolean).map(inWords))].join("\n");
  if (text === element("problem").textContent) return;
  element("problem").textContent = text;
  element("messages").scrollTop = 0;
  for (const [, keyword] of messages.join().matchAll(setting))
    controlOf(keyword)?.closest("details")?.setAttribute("open", "");
}
