// Draws a search at any angle: the lines of sight to the corners that it has met, and the line that it found.
import { themeColour } from "./palette.js";

/** @typedef {import("./camera.js").Camera} Camera */
/** @typedef {import("./playback.js").Playback} Playback */

/** Only so many of the latest corners are drawn, which keeps a frame quick. */
const mostCorners = 20_000;

/** @param {CanvasRenderingContext2D} context @param {string} colour @param {number} width in CSS pixels */
function stroke(context, colour, width) {
  Object.assign(context, { strokeStyle: themeColour(colour), lineWidth: width * devicePixelRatio }).stroke();
}

/** @param {CanvasRenderingContext2D} context @param {Camera} camera @param {Playback} playback */
export function drawSightLines(context, camera, playback) {
  const dot = Math.min(Math.max((0.3 * camera.pitch) / devicePixelRatio, 2.5), 10);
  /** @param {number[]} events @param {string} colour @param {number} width */
  const draw = (events, colour, width) => {
    for (const isDot of [false, true]) {
      context.beginPath();
      for (const event of events) {
        context.moveTo(...camera.spot(...(isDot ? playback.pointOf(event) : playback.sourceOf(event))));
        context.lineTo(...camera.spot(...playback.pointOf(event)));
      }
      stroke(context, colour, isDot ? dot : width);
    }
  };
  const cells = Array.from({ length: Math.min(playback.met, mostCorners) }, (_, i) => playback.met - 1 - i);
  for (const isWaiting of [false, true]) {
    const events = cells.filter((cell) => playback.isWaiting(cell) === isWaiting).map((cell) => playback.latest[cell]);
    draw(events, isWaiting ? "waiting" : "done", Math.max(dot / 4, 1));
  }
  if (playback.position > 0 && !playback.finished) draw([playback.current], "current", 2);
}

/** @param {CanvasRenderingContext2D} context @param {Camera} camera @param {number[]} line x, y, x, y, … */
export function drawLine(context, camera, line) {
  context.beginPath();
  for (let i = 0; i < line.length; i += 2) context.lineTo(...camera.spot(line[i], line[i + 1]));
  stroke(context, "best", Math.min(Math.max((0.18 * camera.pitch) / devicePixelRatio, 2.5), 6));
}
