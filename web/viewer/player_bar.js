// The buttons, the slider and the keys that control the clock.
import { element, find, onClicks, onKeys } from "./dom.js";
import { speeds } from "./player.js";
import { spell } from "./words.js";

const scrub = find(document, "#scrub", HTMLInputElement);
const speedMenu = find(document, "#speed", HTMLSelectElement);

/** @param {import("./player.js").Player} player */
export function connectPlayer(player) {
  const clicks = {
    play: () => player.toggle(),
    first: () => player.seek(0),
    back: () => player.seek(player.position - 1),
    forward: () => player.seek(player.position + 1),
    last: () => player.seek(player.length),
  };
  onClicks(clicks);
  onKeys({
    " ": clicks.play,
    home: clicks.first,
    end: clicks.last,
    arrowleft: (shift) => player.seek(player.position - (shift ? 100 : 1)),
    arrowright: (shift) => player.seek(player.position + (shift ? 100 : 1)),
    "+": () => player.setSpeed(player.speed + 1),
    "=": () => player.setSpeed(player.speed + 1),
    "-": () => player.setSpeed(player.speed - 1),
  });
  scrub.addEventListener("input", () => player.seek(scrub.valueAsNumber));
  speedMenu.append(...speeds.map((speed) => new Option(`${spell(speed)} /s`)));
  speedMenu.addEventListener("change", () => player.setSpeed(speedMenu.selectedIndex));
}

/** @param {import("./player.js").Player} player */
export function showPlayer({ position, length, speed, playing }) {
  scrub.max = String(length);
  scrub.valueAsNumber = position;
  speedMenu.selectedIndex = speed;
  element("play").textContent = playing ? "Pause" : "Play";
  element("position").textContent = `${spell(position)} / ${spell(length)}`;
  element("position").style.setProperty("--width", `${2 * spell(length).length + 3}ch`);
}
