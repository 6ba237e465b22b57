// Builds the page from its recording, and connects the buttons and keys.
import { linkPitch } from "./board.js";
import { Maze } from "./data.js";
import { find, Panel } from "./panel.js";
import { Player, speeds } from "./player.js";
import { spell } from "./words.js";

/** @type {import("./data.js").Recording} */
const recording = JSON.parse(find(document, "#data", HTMLScriptElement).text);
const maze = new Maze(recording);
const panels = recording.traces.map((trace) => new Panel(maze, trace));
const player = new Player(Math.max(...panels.map((panel) => panel.playback.length)), showPosition);
const page = document.documentElement;
const scrub = find(document, "#scrub", HTMLInputElement);
const speedMenu = find(document, "#speed", HTMLSelectElement);
let zoom = 1;

/** @param {string} id */
function button(id) {
  return find(document, `#${id}`, HTMLButtonElement);
}

function describeMap() {
  const { size, corner, shown } = recording;
  const whole = `${size.map(spell).join(" × ")} cells`;
  if (size.length === 3) return `${whole}, ${recording.projects ? "seen from above" : "with floor 0 first"}`;
  if (String(size) === String(shown)) return whole;
  return `${whole}; shown is the part searched, from ${corner} to ${corner.map((cell, axis) => cell + shown[axis] - 1)}`;
}

/** @param {number} position */
function describePosition(position) {
  return `${spell(position)} / ${spell(player.length)}`;
}

function showPosition() {
  for (const panel of panels) panel.show(player.position, !player.playing);
  scrub.valueAsNumber = player.position;
  speedMenu.selectedIndex = player.speed;
  button("play").textContent = player.playing ? "Pause" : "Play";
  find(document, "#position", HTMLElement).textContent = describePosition(player.position);
}

function layOut() {
  for (const panel of panels) panel.layOut(zoom);
  button("zoom-out").disabled = zoom === 1;
  button("zoom-in").disabled = (panels[0].board?.cssPitch ?? 0) >= linkPitch;
}

/** @param {boolean} dark */
function setTheme(dark) {
  page.classList.toggle("dark", dark);
  layOut();
}

/** @param {number} factor */
function zoomBy(factor) {
  zoom *= factor;
  layOut();
}

/** @type {Record<string, () => void>} */
const clicks = {
  play: () => player.toggle(),
  first: () => player.seek(0),
  back: () => player.seek(player.position - 1),
  forward: () => player.seek(player.position + 1),
  last: () => player.seek(player.length),
  "zoom-in": () => zoomBy(2),
  "zoom-out": () => zoomBy(1 / 2),
  theme: () => setTheme(!page.classList.contains("dark")),
};

/** @type {Record<string, (shift: boolean) => void>} */
const keys = {
  " ": clicks.play,
  home: clicks.first,
  end: clicks.last,
  arrowleft: (shift) => player.seek(player.position - (shift ? 100 : 1)),
  arrowright: (shift) => player.seek(player.position + (shift ? 100 : 1)),
  "+": () => player.setSpeed(player.speed + 1),
  "=": () => player.setSpeed(player.speed + 1),
  "-": () => player.setSpeed(player.speed - 1),
  z: (shift) => button(shift ? "zoom-out" : "zoom-in").click(),
};

for (const [id, click] of Object.entries(clicks)) {
  button(id).addEventListener("click", (event) => {
    click();
    // After a click with the mouse, Space should play rather than press that button again.
    if (event.detail > 0) button(id).blur();
  });
}
document.addEventListener("keydown", (event) => {
  const press = keys[event.key.toLowerCase()];
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (!press || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  press(event.shiftKey);
});
scrub.max = String(player.length);
scrub.addEventListener("input", () => player.seek(scrub.valueAsNumber));
speedMenu.append(...speeds.map((speed) => new Option(`${spell(speed)} /s`)));
speedMenu.addEventListener("change", () => player.setSpeed(speedMenu.selectedIndex));

find(document, "#about", HTMLElement).textContent = describeMap();
page.style.setProperty("--aspect", String(Math.max(0.5, Math.min(recording.shown[0] / recording.shown[1], 4))));
page.style.setProperty("--position-width", `${describePosition(player.length).length}ch`);
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.addEventListener("change", () => setTheme(prefersDark.matches));
setTheme(prefersDark.matches);
showPosition();
new ResizeObserver(layOut).observe(panels[0].canvas);
