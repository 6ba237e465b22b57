// The walls and the cells' colours, written straight into pixels: a million cells are too many for canvas calls.
import { Kind } from "./data.js";
import { ramp } from "./palette.js";

export class Pixels {
  /** @param {import("./data.js").Maze} maze @param {import("./camera.js").Camera} camera */
  constructor(maze, camera) {
    this.maze = maze;
    this.camera = camera;
    this.image = new ImageData(...camera.size);
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.ground = new Uint32Array(this.pixels.length);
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
    const { maze, ground, floors, walls } = this;
    const [columns, rows] = [this.camera.gridLines(0), this.camera.gridLines(1)];
    // Where a pixel holds several cells, a mean of four keeps the maze's lattice from making stripes.
    const next = this.camera.pitch < (maze.recording.thinWalls ? 2 : 1) ? 1 : 0;
    ground.fill(0);
    rows.forEach((row, y) => {
      const start = y * columns.length;
      if (row < 0) return;
      if (row === rows[y - 1]) {
        ground.copyWithin(start, start - columns.length, start);
        return;
      }
      const nextRow = Math.min(row + next, maze.gridHeight - 1);
      columns.forEach((column, x) => {
        if (column < 0) return;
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

  /** @param {import("./playback.js").Playback} playback */
  paintCells(playback) {
    const { maze, camera } = this;
    const { kinds, latest, met } = playback;
    const { cells } = playback.trace;
    // Large cells are tiles with a gap between them. Tiny ones spread over their walls, so as to be seen.
    const gap = camera.pitch >= 16 && camera.wall === 0 ? 1 : 0;
    const side = Math.max(camera.pitch - camera.wall - gap, playback.trace.algorithm === "jps" ? 3 : 2);
    const paint = (/** @type {number} */ cell, /** @type {Uint32Array} */ colours) => {
      const x = cells[2 * cell];
      const y = cells[2 * cell + 1];
      this.fill(x, y, side, colours[maze.cellShade(x, y)]);
    };
    this.pixels.set(this.ground);
    const onTop = [];
    for (let cell = 0; cell < met; ++cell) {
      const kind = kinds[latest[cell]];
      if (kind === Kind.enter || kind === Kind.discover) onTop.push(cell);
      else paint(cell, this.done);
    }
    for (const cell of onTop) paint(cell, this.waiting);
  }

  /** For cells too small to hold a line. @param {ArrayLike<number>} route x, y, x, y, … */
  paintBest(route) {
    const side = Math.max(this.camera.pitch, 2);
    for (let i = 0; i < route.length; i += 2) this.fill(route[i], route[i + 1], side, this.bestColour);
  }

  /** A square from a cell's corner. @param {number} x @param {number} y @param {number} side @param {number} colour */
  fill(x, y, side, colour) {
    const { pixels, camera } = this;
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
}
