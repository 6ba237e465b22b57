// The walls and the cells' colours, written straight into pixels: a million cells are too many for canvas calls.
import { ramp } from "./palette.js";

/** @typedef {import("./playback.js").Playback} Playback */

export class Pixels {
  /** @param {import("./data.js").Maze} maze @param {import("./camera.js").Camera} camera */
  constructor(maze, camera) {
    this.maze = maze;
    this.camera = camera;
    this.image = new ImageData(...camera.size);
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.hasHexagons = camera.shiftAxis >= 0 && camera.pitch >= 4;
    this.ground = new Uint32Array(this.pixels.length);
    this.layer = new Uint32Array(this.pixels.length);
    this.layerPosition = 0;
    // Each ramp is indexed by a cell's shade.
    this.waiting = ramp("waiting", "dear", 0.15);
    this.done = ramp("done", "dear", 0.35);
    this.bestColour = ramp("best", "best", 0)[0];
    this.floors = ramp("floor", "dear", 0.5);
    // Walls that are too fine to make out are paler, so that the search shows among them.
    this.walls = ramp("floor", "wall", camera.pitch < 2 ? 0.6 : 1);
  }

  /** To be called whenever the camera has moved. */
  paintGround() {
    this.layerPosition = 0;
    this.ground.fill(0);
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
          this.ground,
          x,
          y,
          maze.isOpen(column, row) ? this.floors[maze.shade(column, row)] : this.walls[255],
        );
      }
    }
  }

  paintSquares() {
    const { maze, ground, floors, walls } = this;
    const [columns, rows] = [this.camera.gridLines(0), this.camera.gridLines(1)];
    const { corner, panels } = maze.recording;
    // Where a pixel holds several cells, a mean of four keeps the maze's lattice from making stripes.
    const next = this.camera.pitch < (maze.recording.thinWalls ? 2 : 1) ? 1 : 0;
    rows.forEach((row, y) => {
      const start = y * columns.length;
      if (row < 0) return;
      if (row === rows[y - 1]) {
        ground.copyWithin(start, start - columns.length, start);
        return;
      }
      const nextRow = Math.min(row + next, maze.gridHeight - 1);
      columns.forEach((column, x) => {
        if (column < 0 || (panels.length > 1 && maze.floorOf(corner[0] + column, corner[1] + row) < 0)) return;
        const nextColumn = Math.min(column + next, maze.gridWidth - 1);
        const open =
          +maze.isOpen(column, row) +
          +maze.isOpen(nextColumn, row) +
          +maze.isOpen(column, nextRow) +
          +maze.isOpen(nextColumn, nextRow);
        ground[start + x] = open === 4 ? floors[maze.shade(column, row)] : walls[255 - 64 * open];
      });
    });
  }

  /** @param {Playback} playback */
  paintCells(playback) {
    const { camera, layer } = this;
    const { position, met } = playback;
    // Large cells are tiles with a gap between them. Tiny ones spread over their walls, so as to be seen.
    const gap = camera.pitch >= 16 && camera.wall === 0 ? 1 : 0;
    const side = Math.max(camera.pitch - camera.wall - gap, playback.trace.algorithm === "jps" ? 3 : 2);

    // The layer is kept between frames, so playing forward paints only the cells of the new events.
    if (this.layerPosition === 0 || position < this.layerPosition) {
      layer.set(this.ground);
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
    this.fill(pixels, x, y, side, (playback.isWaiting(cell) ? this.waiting : this.done)[this.maze.cellShade(x, y)]);
  }

  /** For cells too small to hold a line. @param {ArrayLike<number>} route x, y, x, y, … */
  paintBest(route) {
    const side = Math.max(this.camera.pitch, 2);
    for (let i = 0; i < route.length; i += 2) this.fill(this.pixels, route[i], route[i + 1], side, this.bestColour);
  }

  /**
   * A square from a cell's corner.
   * @param {Uint32Array} pixels @param {number} x @param {number} y @param {number} side @param {number} colour
   */
  fill(pixels, x, y, side, colour) {
    if (this.hasHexagons) return this.fillHexagon(pixels, x, y, colour);
    const { camera } = this;
    const width = camera.size[0];
    const left = camera.edge(0, x) + 0.5;
    const top = camera.edge(1, y) + 0.5;
    const firstColumn = Math.max(Math.floor(left), 0);
    const endColumn = Math.min(Math.floor(left + side), width);
    const endRow = Math.min(Math.floor(top + side), camera.size[1]);
    if (firstColumn >= endColumn) return;
    for (let row = Math.max(Math.floor(top), 0); row < endRow; ++row) {
      for (let column = firstColumn; column < endColumn; ++column) pixels[row * width + column] = colour;
    }
  }

  /** Large ones leave a gap between them. @param {Uint32Array} pixels @param {number} x @param {number} y @param {number} colour */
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
