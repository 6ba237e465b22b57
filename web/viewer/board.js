// A canvas with the maze on it: what the boards of a search and of many agents share.
import { Camera } from "./camera.js";
import { cssColour, themeColour } from "./palette.js";
import { Pixels } from "./pixels.js";
import { drawRulers } from "./rulers.js";

/** The smallest cells, in CSS pixels, that have room for a line or a sign. */
export const linePitch = 4;

/** A board lasts until its canvas's size, the zoom or the theme changes. */
export class Board {
  /** @param {import("./panel.js").Panel} panel */
  constructor({ canvas, rulers, maze, view }) {
    this.rulers = rulers;
    this.zoom = view.zoom;
    this.maze = maze;
    this.recording = maze.recording;
    canvas.width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
    canvas.height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    Object.assign(this.context, { lineCap: "round", lineJoin: "round", textAlign: "center" });
    this.camera = new Camera(this.recording, [canvas.width, canvas.height], view.zoom);
    this.cssPitch = this.camera.pitch / devicePixelRatio;
    /** Whether the cells have numbers in them. */
    this.numbered = false;
    this.pixels = new Pixels(maze, this.camera);
    /** Where the camera was when the background was painted. */
    this.paintedOrigin = "";
    const names = ["text", "stack-path", "best", "current", "link", "start", "goal", "band", "wall"];
    this.colours = Object.fromEntries(names.map((name) => [name, themeColour(name)]));
  }

  /**
   * Moves the camera, and paints the background again if it has moved.
   * @param {import("./view.js").View} view @param {import("./data.js").Point} [focus] the cell to follow
   */
  aim(view, focus) {
    const { camera } = this;
    if (view.middle && (!view.follows || !this.paintedOrigin)) camera.lookAt(view.middle);
    if (view.follows && focus) camera.follow(focus);
    if (String(camera.origin) === this.paintedOrigin) return;
    this.paintedOrigin = String(camera.origin);
    this.pixels.paintBackground();
    drawRulers(this.rulers, this.maze, camera);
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

  /** @param {import("./data.js").Point} [looseEnd] */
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

  /**
   * Joins the lines of a path, where it takes a link or changes floor.
   * @param {ArrayLike<number>} route @param {string} colour @param {Set<number>} breaks
   */
  drawLeaps(route, colour, breaks) {
    const leaps = [...breaks].map((index) => [-2, -1, 0, 1].map((offset) => route[2 * index + offset]));
    this.context.setLineDash([5 * devicePixelRatio, 5 * devicePixelRatio]);
    this.drawArcs(leaps, colour, 2.5);
    this.context.setLineDash([]);
  }

  /** Where cells have numbers, a sign moves into the corner. */
  drawSigns() {
    const { context, camera } = this;
    if (this.cssPitch < linePitch) return;
    const size = camera.pitch * (this.numbered ? 0.42 : 0.9);
    const shift = this.numbered ? 0.3 * camera.pitch : 0;
    context.font = `800 ${size}px system-ui, sans-serif`;
    for (const [column, row, symbol, colour] of this.recording.signs) {
      const [x, y] = camera.spot(column, row);
      context.fillStyle = colour === 0 ? this.colours.text : cssColour(colour);
      context.fillText(symbol, x + shift, y - shift + 0.36 * size);
    }
  }
}
