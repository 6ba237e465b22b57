// Where the cells lie on a canvas, in device pixels.

/** @typedef {import("./data.js").Point} Point */

export class Camera {
  /** @param {import("./data.js").Recording} recording @param {Point} size of the canvas @param {number} zoom */
  constructor(recording, size, zoom) {
    this.recording = recording;
    this.size = size;
    const { shown, thinWalls, hexLayout } = recording;
    /** The axis along which hexagons are shifted, or -1. The shifted lines are less than a cell apart. */
    this.shiftAxis = hexLayout ? +hexLayout.endsWith("q") : -1;
    this.scales = [0, 1].map((axis) => (hexLayout && axis !== this.shiftAxis ? Math.sqrt(3) / 2 : 1));
    const rim = (thinWalls ? 1 / 4 : 0) + (hexLayout ? 1 / 2 : 0);
    const pitch = zoom * Math.min(...shown.map((cells, axis) => size[axis] / (cells * this.scales[axis] + rim)));
    /** The pixels from one cell to the next. A whole number keeps large cells equal and their edges sharp. */
    this.pitch = pitch >= 6 ? Math.floor(pitch) : pitch;
    /** The thickness of the thin wall before each cell. */
    this.wall = thinWalls ? Math.min(this.pitch / 2, Math.max(1, Math.round(this.pitch / 10))) : 0;
    /** The size of the whole maze. */
    this.extent = shown.map((cells, axis) => cells * this.pitch * this.scales[axis] + this.wall);
    /** Where the maze's corner lies. */
    this.origin = [0, 1].map((axis) => Math.round((size[axis] - this.extent[axis]) / 2));
  }

  /** A cell's first pixel, after its thin wall. @param {number} axis 0 for x, 1 for y @param {number} cell */
  edge(axis, cell) {
    return this.origin[axis] + (cell - this.recording.corner[axis]) * this.pitch * this.scales[axis] + this.wall;
  }

  /** @param {number} axis @param {number} cell */
  centre(axis, cell) {
    return this.edge(axis, cell) + (this.pitch * this.scales[axis] - this.wall) / 2;
  }

  /** A cell's centre, with the shift of a hexagon. @param {number} x @param {number} y @returns {Point} */
  spot(x, y) {
    /** @type {Point} */
    const spot = [this.centre(0, x), this.centre(1, y)];
    if (this.shiftAxis < 0) return spot;
    const isShifted = ([y, x][this.shiftAxis] % 2 === 1) === this.recording.hexLayout.startsWith("odd");
    spot[this.shiftAxis] += (isShifted ? 1 / 4 : -1 / 4) * this.pitch;
    return spot;
  }

  /** How far a pixel is from the maze's corner, in cells. @param {number} axis @param {number} pixel */
  cellsTo(axis, pixel) {
    return (pixel - this.origin[axis] - this.wall / 2) / (this.pitch * this.scales[axis]);
  }

  /** The cell at a pixel, which may lie outside the maze. @param {number[]} pixel @returns {Point} */
  cellAt(pixel) {
    const [x, y] = pixel.map((at, axis) => this.recording.corner[axis] + Math.floor(this.cellsTo(axis, at)));
    if (this.shiftAxis < 0) return [x, y];
    const distance = (/** @type {Point} */ cell) =>
      Math.hypot(...this.spot(...cell).map((at, axis) => at - pixel[axis]));
    const near = Array.from(
      { length: 9 },
      (_, i) => /** @type {Point} */ ([x - 1 + (i % 3), y - 1 + Math.floor(i / 3)]),
    );
    return near.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
  }

  /** Whether a cell is on the canvas, or next to one that is. @param {number} x @param {number} y */
  sees(x, y) {
    const near = (/** @type {number} */ axis, /** @type {number} */ cell) =>
      Math.abs(this.centre(axis, cell) - this.size[axis] / 2) < this.size[axis] / 2 + 2 * this.pitch;
    return near(0, x) && near(1, y);
  }

  /** For each pixel along an axis, its column or row of the maze's grid, or -1. @param {number} axis */
  gridLines(axis) {
    return Int32Array.from({ length: this.size[axis] }, (_, pixel) => {
      const along = pixel + 0.5 - this.origin[axis];
      // A maze that is thinner than a pixel still gets one pixel.
      if (along < 0 || along >= Math.max(this.extent[axis], 1)) return -1;
      const cell = Math.floor(Math.min(along, this.extent[axis] - 1e-6) / (this.pitch * this.scales[axis]));
      if (this.wall === 0) return cell;
      return along - cell * this.pitch < this.wall ? 2 * cell : 2 * cell + 1;
    });
  }

  /** Brings a pixel to the middle, as far as the maze's edges allow. @param {number} axis @param {number} pixel */
  centreOn(axis, pixel) {
    const spare = this.size[axis] - this.extent[axis];
    if (spare < 0)
      this.origin[axis] = Math.round(Math.min(0, Math.max(spare, this.origin[axis] + this.size[axis] / 2 - pixel)));
  }

  /** @param {number[]} middle in cells from the corner */
  lookAt(middle) {
    middle.forEach((cells, axis) =>
      this.centreOn(axis, this.origin[axis] + this.wall / 2 + cells * this.pitch * this.scales[axis]),
    );
  }

  /** Centres a cell that is near the edge or beyond it. @param {Point} cell */
  follow(cell) {
    for (const axis of [0, 1]) {
      const pixel = this.centre(axis, cell[axis]);
      if (Math.abs(pixel - this.size[axis] / 2) >= 0.4 * this.size[axis]) this.centreOn(axis, pixel);
    }
  }
}
