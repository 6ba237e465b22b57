// The part of the maze that all the panels show.

/** The largest cell that zooming makes, in CSS pixels. */
const closestPitch = 40;

export class View {
  /** @param {() => void} changed @param {boolean} follows */
  constructor(changed, follows) {
    this.changed = changed;
    this.zoom = 1;
    /** The middle of the view, in cells from the maze's corner. @type {number[] | undefined} */
    this.middle = undefined;
    /** Whether each panel keeps its own current cell in sight. */
    this.follows = follows;
    /** A cell that the page points out. @type {import("./data.js").Point | undefined} */
    this.cursor = undefined;
    /** One end of a link that has no other end yet. @type {import("./data.js").Point | undefined} */
    this.looseEnd = undefined;
  }

  /** @param {import("./camera.js").Camera} camera */
  canZoomIn(camera) {
    return camera.pitch < closestPitch * devicePixelRatio;
  }

  /** @param {import("./camera.js").Camera} camera @param {number[]} shift in pixels */
  pan(camera, shift) {
    if (this.zoom === 1) return;
    this.middle = camera.size.map((side, axis) => camera.cellsTo(axis, side / 2 + shift[axis]));
    this.follows = false;
    this.changed();
  }

  /** @param {import("./camera.js").Camera} camera @param {number} factor @param {number[]} [pixel] stays in its place */
  zoomBy(camera, factor, pixel) {
    if (factor > 1 && !this.canZoomIn(camera)) return;
    const zoom = Math.max(1, this.zoom * factor);
    this.middle = camera.size.map((side, axis) => {
      const fixed = pixel?.[axis] ?? side / 2;
      return camera.cellsTo(axis, fixed + ((side / 2 - fixed) * this.zoom) / zoom);
    });
    this.zoom = zoom;
    if (pixel) this.follows = false;
    this.changed();
  }

  /** @param {import("./camera.js").Camera} camera */
  toggleFollowing(camera) {
    this.middle = camera.size.map((side, axis) => camera.cellsTo(axis, side / 2));
    this.follows = !this.follows;
    this.changed();
  }
}
