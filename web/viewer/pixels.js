// The walls and the cells' colours, written straight into pixels: a million cells are too many for canvas calls.
import { ramp } from "./palette.js";

/** @typedef {import("./playback.js").Playback} Playback */
/** @typedef {{ byShade: Uint32Array, byCover: Uint32Array }} Ink */

export class Pixels {
  /** @param {import("./data.js").Maze} maze @param {import("./camera.js").Camera} camera */
  constructor(maze, camera) {
    this.maze = maze;
    this.camera = camera;
    this.image = new ImageData(...camera.size);
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.hasHexagons = camera.shiftAxis >= 0 && camera.pitch >= 4;
    this.background = new Uint32Array(this.pixels.length);
    this.layer = new Uint32Array(this.pixels.length);
    this.layerPosition = 0;
    /** For each pixel, how much of it is wall. Tiny cells spread over their neighbours, but must not hide walls. */
    this.cover = new Uint8Array(this.pixels.length);
    // Walls that are too fine to make out are paler, so that the search shows among them.
    const strength = camera.pitch < 2 ? 0.75 : 1;
    /** @param {string} name @param {number} reach @returns {Ink} */
    const ink = (name, reach) => ({ byShade: ramp(name, "expensive", reach), byCover: ramp(name, "wall", strength) });
    this.open = ink("floor", 1);
    this.waiting = ink("waiting", 0.15);
    this.done = ink("done", 0.5);
    this.best = { byShade: ramp("best", "best", 0), byCover: ramp("best", "best", 0) };
  }

  /** To be called whenever the camera has moved. */
  paintBackground() {
    this.layerPosition = 0;
    this.background.fill(0);
    this.cover.fill(0);
    if (this.hasHexagons) this.paintHexagons();
    else this.paintSquares();
  }

  paintHexagons() {
    const { maze, camera } = this;
    const [left, top] = maze.recording.corner;
    for (let row = 0; row < maze.gridHeight; ++row) {
      for (let column = 0; column < maze.gridWidth; ++column) {
        const [x, y] = [left + column, top + row];
        if (!camera.sees(x, y) || maze.floorOf(x, y) < 0) continue;
        this.fillHexagon(
          this.background,
          x,
          y,
          maze.isOpen(column, row) ? this.open.byShade[maze.shade(column, row)] : this.open.byCover[255],
        );
      }
    }
  }

  paintSquares() {
    const { maze, background, cover, open, camera } = this;
    const [columns, rows] = [camera.gridLines(0), camera.gridLines(1)];
    const { corner, panels, thinWalls } = maze.recording;
    // Where a pixel holds several cells, a mean over an even number keeps the maze's lattice from making stripes.
    const cellsAPixel = (thinWalls ? 2 : 1) / camera.pitch;
    const side = cellsAPixel <= 1 ? 1 : Math.min(2 * Math.ceil(cellsAPixel / 2), 4);
    const width = columns.length;
    for (let y = 0, start = 0; y < rows.length; ++y, start += width) {
      const row = rows[y];
      if (row < 0) continue;
      if (row === rows[y - 1]) {
        for (const pixels of [background, cover]) pixels.copyWithin(start, start - width, start);
        continue;
      }
      for (let x = 0; x < width; ++x) {
        const column = columns[x];
        if (column < 0 || (panels.length > 1 && maze.floorOf(corner[0] + column, corner[1] + row) < 0)) continue;
        const share = (cover[start + x] = 255 * maze.shareOfWalls(column, row, side));
        background[start + x] = share > 0 ? open.byCover[cover[start + x]] : open.byShade[maze.shade(column, row)];
      }
    }
    if (!thinWalls && camera.pitch >= 12 * devicePixelRatio) this.paintGridLines(columns, rows);
  }

  /** Grid lines show the cells of an open area. @param {Int32Array} columns @param {Int32Array} rows */
  paintGridLines(columns, rows) {
    const line = this.open.byCover[20];
    for (let y = 0, at = 0; y < rows.length; ++y) {
      for (let x = 0; x < columns.length; ++x, ++at) {
        const isLast = rows[y] !== rows[y + 1] || columns[x] !== columns[x + 1];
        if (isLast && this.background[at] === this.open.byShade[0]) this.background[at] = line;
      }
    }
  }

  /** @param {Playback} playback */
  paintCells(playback) {
    const { camera, layer } = this;
    const { position, met } = playback;
    if (playback.visitsCorners) return this.pixels.set(this.background);
    // Large cells are tiles with a gap between them. Tiny cells spread over their walls, to stay visible.
    const gap = camera.pitch >= 16 && camera.wall === 0 ? 1 : 0;
    const side = Math.max(camera.pitch - camera.wall - gap, playback.trace.algorithm === "jps" ? 3 : 2);

    // The layer is kept between frames, so playing forward paints only the cells of the new events.
    if (this.layerPosition === 0 || position < this.layerPosition) {
      layer.set(this.background);
      for (let cell = 0; cell < met; ++cell) this.paintCell(layer, playback, cell, side);
    } else {
      for (const cell of playback.cells.subarray(this.layerPosition, position))
        this.paintCell(layer, playback, cell, side);
    }
    this.layerPosition = position;

    // A thin stack or frontier would be lost under tiny neighbours, so it is painted again on top.
    this.pixels.set(layer);
    if (playback.waiting > 50_000) return;
    for (let cell = 0; cell < met; ++cell) {
      if (playback.isWaiting(cell)) this.paintCell(this.pixels, playback, cell, side);
    }
  }

  /** @param {Uint32Array} pixels @param {Playback} playback @param {number} cell @param {number} side */
  paintCell(pixels, playback, cell, side) {
    const x = playback.trace.cells[2 * cell];
    const y = playback.trace.cells[2 * cell + 1];
    this.fill(pixels, x, y, side, playback.isWaiting(cell) ? this.waiting : this.done);
  }

  /** Paints the best path where cells are too small for a line. @param {ArrayLike<number>} route x, y, x, y, … */
  paintBest(route) {
    const side = Math.max(this.camera.pitch, 2);
    for (let i = 0; i < route.length; i += 2) this.fill(this.pixels, route[i], route[i + 1], side, this.best);
  }

  /**
   * A square from a cell's corner.
   * @param {Uint32Array} pixels @param {number} x @param {number} y @param {number} side @param {Ink} ink
   */
  fill(pixels, x, y, side, ink) {
    const colour = ink.byShade[this.maze.cellShade(x, y)];
    if (this.hasHexagons) return this.fillHexagon(pixels, x, y, colour);
    const { camera, cover } = this;
    const width = camera.size[0];
    const left = camera.edge(0, x) + 0.5;
    const top = camera.edge(1, y) + 0.5;
    const firstColumn = Math.max(Math.floor(left), 0);
    const endColumn = Math.min(Math.floor(left + side), width);
    const endRow = Math.min(Math.floor(top + side), camera.size[1]);
    if (firstColumn >= endColumn) return;
    for (let row = Math.max(Math.floor(top), 0); row < endRow; ++row) {
      for (let at = row * width + firstColumn; at < row * width + endColumn; ++at)
        pixels[at] = cover[at] > 0 ? ink.byCover[cover[at]] : colour;
    }
  }

  /**
   * Large hexagons have gaps between them.
   * @param {Uint32Array} pixels @param {number} x @param {number} y @param {number} colour
   */
  fillHexagon(pixels, x, y, colour) {
    const { pitch, size, shiftAxis } = this.camera;
    const centre = this.camera.spot(x, y);
    const [left, top] = centre.map((middle) => Math.max(Math.floor(middle - 0.6 * pitch), 0));
    const [right, bottom] = centre.map((middle, axis) => Math.min(middle + 0.6 * pitch, size[axis]));
    const radius = pitch / 2 - (pitch >= 12 ? 0.6 : 0);
    for (let row = top; row < bottom; ++row) {
      for (let column = left; column < right; ++column) {
        const [dx, dy] = [Math.abs(column + 0.5 - centre[0]), Math.abs(row + 0.5 - centre[1])];
        const [along, across] = shiftAxis === 0 ? [dx, dy] : [dy, dx];
        if (along <= radius && along + across * Math.sqrt(3) <= 2 * radius) pixels[row * size[0] + column] = colour;
      }
    }
  }
}
