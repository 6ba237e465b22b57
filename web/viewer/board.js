// One search's canvas: the pixels, and over them the paths, the numbers and the marks.
import { Camera } from "./camera.js";
import { drawLine, drawSightLines } from "./lines.js";
import { themeColour } from "./palette.js";
import { Pixels } from "./pixels.js";
import { noEvent } from "./playback.js";
import { drawRulers } from "./rulers.js";
import { numbersSteps, spell } from "./words.js";

/** The smallest cells, in CSS pixels, that have room for a line, for a number, and for dashes between numbers. */
const linePitch = 4;
const numberPitch = 15;
const linkPitch = 28;

/** A board lasts until its canvas's size, the zoom or the theme changes. */
export class Board {
  /**
   * @param {HTMLCanvasElement} canvas @param {HTMLElement} rulers @param {import("./data.js").Maze} maze
   * @param {import("./playback.js").Playback} playback @param {number} zoom
   */
  constructor(canvas, rulers, maze, playback, zoom) {
    this.rulers = rulers;
    this.zoom = zoom;
    this.maze = maze;
    this.recording = maze.recording;
    this.playback = playback;
    canvas.width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
    canvas.height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    Object.assign(this.context, { lineCap: "round", lineJoin: "round", textAlign: "center" });
    this.camera = new Camera(this.recording, [canvas.width, canvas.height], zoom);
    this.cssPitch = this.camera.pitch / devicePixelRatio;
    this.numbered = this.cssPitch >= numberPitch && playback.length > 0 && !playback.visitsCorners;
    this.pixels = new Pixels(maze, this.camera);
    /** Where the camera was when the background was painted. */
    this.paintedOrigin = "";
    /** The size of the context's font, while that is the numbers' font. Setting a font is slow. */
    this.numberSize = 0;
    const names = ["text", "stack-path", "best", "current", "link", "start", "goal", "band"];
    this.colours = Object.fromEntries(names.map((name) => [name, themeColour(name)]));
  }

  /** @param {import("./view.js").View} view */
  draw(view) {
    const { context, playback, pixels, camera, colours } = this;
    const current = playback.current === noEvent ? undefined : playback.pointOf(playback.current);
    const focus = current ?? this.recording.starts[0];
    if (view.middle && (!view.follows || !this.paintedOrigin)) camera.lookAt(view.middle);
    if (view.follows && focus) camera.follow(focus);
    if (String(camera.origin) !== this.paintedOrigin) {
      this.paintedOrigin = String(camera.origin);
      pixels.paintBackground();
      drawRulers(this.rulers, this.maze, camera);
    }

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
    this.drawLeaps(best, breaks);
    if (this.cssPitch >= linePitch) this.drawSigns();
    this.drawEnds(this.recording.goals, "G", colours.goal);
    this.drawEnds(this.recording.starts, "S", colours.start);
    if (current && !playback.finished && !playback.visitsCorners) this.drawFrame(current, colours.current);
    if (view.cursor) this.drawFrame(view.cursor, colours.link);
  }

  /**
   * @param {ArrayLike<number>} route x, y, x, y, … @param {string} colour @param {number} width in cells
   * @param {Set<number>} breaks
   */
  drawRoute(route, colour, width, breaks = new Set()) {
    const { context, camera } = this;
    context.beginPath();
    let penDown = false;
    for (let i = 0; i < route.length; i += 2) {
      const seen = camera.sees(route[i], route[i + 1]);
      if (seen && (!penDown || breaks.has(i / 2))) context.moveTo(...camera.spot(route[i], route[i + 1]));
      if (seen) context.lineTo(...camera.spot(route[i], route[i + 1]));
      penDown = seen;
    }
    Object.assign(context, { strokeStyle: colour, lineWidth: width * camera.pitch }).stroke();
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

  /** An arc bends to the same side in both directions. @param {number[][]} arcs x and y of each one's ends @param {string} colour @param {number} width in CSS pixels */
  drawArcs(arcs, colour, width) {
    const { context, camera } = this;
    context.beginPath();
    for (const [fromX, fromY, toX, toY] of arcs) {
      const [[x0, y0], [x1, y1]] = [camera.spot(fromX, fromY), camera.spot(toX, toY)].sort(
        (a, b) => a[0] - b[0] || a[1] - b[1],
      );
      context.moveTo(x0, y0);
      context.quadraticCurveTo((x0 + x1) / 2 + (y1 - y0) / 4, (y0 + y1) / 2 - (x1 - x0) / 4, x1, y1);
    }
    Object.assign(context, { strokeStyle: colour, lineWidth: width * devicePixelRatio }).stroke();
  }

  /** @param {import("./data.js").Point | undefined} looseEnd */
  drawLinks(looseEnd) {
    const { context, camera } = this;
    const { links } = this.recording;
    this.drawArcs(links, this.colours.link, 1.5);
    const radius = Math.max(0.36 * camera.pitch, 3 * devicePixelRatio);
    for (const [x, y] of looseEnd ? [...links, looseEnd] : links) {
      context.beginPath();
      context.arc(...camera.spot(x, y), radius, 0, 2 * Math.PI);
      Object.assign(context, { lineWidth: radius / 3 }).stroke();
    }
  }

  /** Joins the lines of a path, where it takes a link or changes floor. @param {ArrayLike<number>} route @param {Set<number>} breaks */
  drawLeaps(route, breaks) {
    const leaps = [...breaks].map((index) => [-2, -1, 0, 1].map((offset) => route[2 * index + offset]));
    this.context.setLineDash([5 * devicePixelRatio, 5 * devicePixelRatio]);
    this.drawArcs(leaps, this.colours.best, 2.5);
    this.context.setLineDash([]);
  }

  /** Where cells have numbers, a sign moves into the corner. */
  drawSigns() {
    const { context, camera } = this;
    const size = camera.pitch * (this.numbered ? 0.42 : 0.9);
    const shift = this.numbered ? 0.3 * camera.pitch : 0;
    context.font = `800 ${size}px system-ui, sans-serif`;
    for (const [column, row, symbol, colour] of this.recording.signs) {
      const [x, y] = camera.spot(column, row);
      context.fillStyle = colour === 0 ? this.colours.text : `#${colour.toString(16).padStart(6, "0")}`;
      context.fillText(symbol, x + shift, y - shift + 0.36 * size);
    }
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
