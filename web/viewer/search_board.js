// One search's canvas: the pixels, and over them the paths, the numbers and the marks.
import { Board, linePitch } from "./board.js";
import { drawLine, drawSightLines } from "./lines.js";
import { noEvent } from "./playback.js";
import { numbersSteps, spell } from "./words.js";

/** The smallest cells, in CSS pixels, that have room for a number, and for dashes between numbers. */
const numberPitch = 15;
const linkPitch = 28;

export class SearchBoard extends Board {
  /** @param {import("./search_panel.js").SearchPanel} panel */
  constructor(panel) {
    super(panel);
    this.playback = panel.playback;
    this.numbered = this.cssPitch >= numberPitch && this.playback.length > 0 && !this.playback.visitsCorners;
    /** The size of the context's font, while that is the numbers' font. Setting a font is slow. */
    this.numberSize = 0;
  }

  /** @param {import("./view.js").View} view */
  draw(view) {
    const { context, playback, pixels, camera, colours } = this;
    const current = playback.current === noEvent ? undefined : playback.pointOf(playback.current);
    this.aim(view, current ?? this.recording.starts[0]);

    this.numberSize = 0;
    const best = playback.bestRoute();
    pixels.paintCells(playback);
    const isCentred = playback.solved && playback.trace.centreLine.length > 0 && !this.numbered;
    if (this.cssPitch < linePitch && !isCentred) pixels.paintBest(best);
    this.context.putImageData(pixels.image, 0, 0);
    const breaks = new Set(playback.solved ? playback.trace.breaks : []);
    if (isCentred) {
      this.drawCentreLine();
    } else if (this.numbered) {
      this.drawRoute(best, colours.band, 0.66, breaks);
      if (this.cssPitch >= linkPitch) this.drawStackLinks();
      if (numbersSteps(playback, this.maze)) this.drawStepsOfPath();
      else this.drawNumbers();
    } else if (this.cssPitch >= linePitch) {
      this.drawRoute(best, colours.best, this.cssPitch < numberPitch ? 0.45 : 0.3, breaks);
      this.drawRoute(playback.routeAfter(playback.current), colours["stack-path"], 0.12);
    }
    if (playback.visitsCorners) drawSightLines(context, camera, playback);
    if (playback.solved) drawLine(context, camera, playback.trace.line);
    this.drawLinks(view.looseEnd);
    this.drawLeaps(best, colours.best, breaks);
    this.drawSigns();
    this.drawEnds(this.recording.goals, "G", colours.goal);
    this.drawEnds(this.recording.starts, "S", colours.start);
    if (current && !playback.finished && !playback.visitsCorners) this.drawFrame(current, colours.current);
    if (view.cursor) this.drawFrame(view.cursor, colours.link);
  }

  drawCentreLine() {
    const { context, camera } = this;
    const { centreLine, corridor } = this.playback.trace;
    context.beginPath();
    for (let i = 0; i < centreLine.length; i += 2) context.lineTo(...camera.spot(centreLine[i], centreLine[i + 1]));
    const room = corridor * camera.pitch;
    const lineWidth = Math.max(Math.min(0.4 * room, 12 * devicePixelRatio), Math.min(room, 3 * devicePixelRatio), 1.5);
    Object.assign(context, { strokeStyle: this.colours.best, lineWidth }).stroke();
  }

  /** A dash from each number on the stack to the next. */
  drawStackLinks() {
    const { context, playback } = this;
    context.save();
    context.setLineDash([0, 0.39, 0.22, 0.39].map((share) => share * this.camera.pitch));
    context.lineCap = "butt";
    this.drawRoute(playback.routeAfter(playback.current), this.colours["stack-path"], 0.07);
    context.restore();
  }

  drawNumbers() {
    const { playback } = this;
    const { cells } = playback.trace;
    for (let cell = 0; cell < playback.met; ++cell) {
      if (!this.camera.sees(cells[2 * cell], cells[2 * cell + 1])) continue;
      const cost = playback.costAfter(playback.latest[cell]);
      const text = Number.isInteger(cost) || cost < 1 ? spell(cost).replaceAll(",", "") : cost.toFixed(1);
      this.drawTexts(cells[2 * cell], cells[2 * cell + 1], [text]);
    }
  }

  /** A cell has a number for each time that the path enters it. */
  drawStepsOfPath() {
    const { path } = this.playback.trace;
    /** @type {Map<string, string[]>} */
    const steps = new Map();
    for (let i = 0; i < path.length; i += 2) {
      const cell = `${path[i]},${path[i + 1]}`;
      if (this.camera.sees(path[i], path[i + 1])) steps.set(cell, [...(steps.get(cell) ?? []), String(i / 2)]);
    }
    for (const [cell, numbers] of steps) {
      const [x, y] = cell.split(",").map(Number);
      this.drawTexts(x, y, numbers);
    }
  }

  /** Writes lines one below the other in a cell. @param {number} column @param {number} row @param {string[]} lines */
  drawTexts(column, row, lines) {
    const { context, camera } = this;
    const cellSide = camera.pitch - camera.wall;
    const size = Math.min(
      Math.max(0.34 * cellSide, Math.min(0.5 * cellSide, 11 * devicePixelRatio)),
      (0.8 * cellSide) / lines.length,
    );
    if (size !== this.numberSize) context.font = `600 ${(this.numberSize = size)}px system-ui, sans-serif`;
    context.fillStyle = this.colours.text;
    const [x, y] = camera.spot(column, row);
    lines.forEach((line, i) => context.fillText(line, x, y + (i + 0.86 - lines.length / 2) * size, 0.86 * cellSide));
  }

  /** @param {import("./data.js").Point[]} ends @param {string} letter @param {string} colour */
  drawEnds(ends, letter, colour) {
    const { context, camera } = this;
    const cellSide = camera.pitch - camera.wall;
    // Where cells have numbers, the mark moves into the corner. Many marks are drawn small, to keep the maze visible.
    const least = (ends.length <= 12 ? 5.5 : 1.5) * devicePixelRatio;
    const radius = Math.max(least, cellSide * (this.numbered ? 0.18 : 0.45));
    const shift = this.numbered ? cellSide / 2 - Math.min(radius, 0.2 * cellSide) : 0;
    context.font = `700 ${1.4 * radius}px system-ui, sans-serif`;
    for (const end of ends.filter((point) => camera.sees(...point))) {
      const [x, y] = camera.spot(...end).map((centre, axis) => {
        const at = centre - shift;
        const overhang = Math.max(radius - at, at + radius - camera.size[axis]);
        // A mark that the canvas's edge would clip is nudged inside.
        return overhang > 0 && overhang <= radius ? at + (at < radius ? overhang : -overhang) : at;
      });
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      Object.assign(context, { fillStyle: colour }).fill();
      if (radius >= 5 * devicePixelRatio)
        Object.assign(context, { fillStyle: "#ffffff" }).fillText(letter, x, y + radius / 2);
    }
  }

  /** @param {import("./data.js").Point} cell @param {string} colour */
  drawFrame(cell, colour) {
    const { context, camera } = this;
    const [x, y] = camera.spot(...cell);
    const lineWidth = Math.max(2 * devicePixelRatio, 0.07 * camera.pitch);
    const side = Math.max(camera.pitch - camera.wall, 9 * devicePixelRatio);
    Object.assign(context, { strokeStyle: colour, lineWidth });
    context.strokeRect(x - side / 2, y - side / 2, side, side);
  }
}
