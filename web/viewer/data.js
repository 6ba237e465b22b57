// The recording that src/draw/replay.cpp writes into the page. Its points are cells of a flat sheet, on which
// floors lie side by side.

/** @typedef {[x: number, y: number]} Point */

/**
 * @typedef {object} Trace
 * @property {number[]} cells x, y, x, y, … of each cell, in the order that the search first met them. A search at any
 *   angle meets corners instead, which have half coordinates.
 * @property {number[]} sources in such a search, x and y of the point from which each event's corner is seen
 * @property {number[]} events for each event, its cell's index in that order, times five, plus its kind
 * @property {number[]} costs for each event
 * @property {number[]} keys for each event, a bit for each key that the agent holds; empty on a map without keys
 * @property {number[]} path x, y, x, y, … of each cell of the result
 * @property {number[]} line in place of the path, x, y, x, y, … of the ends and the bends of a line at any angle
 * @property {number[]} breaks the indexes of the cells in the path at which a new line starts
 * @property {number[]} centreLine on a picture, x, y, x, y, … of the path in the middle of its corridors
 * @property {number} corridor the width of those corridors, in cells
 * @property {string} algorithm
 * @property {string} title
 * @property {string} summary
 * @property {boolean} cut
 * @property {"found" | "nearest" | "no_path" | "limit"} status
 * @property {boolean} exact
 * @property {number} cost
 * @property {number} steps
 * @property {number} expanded
 */

/**
 * @typedef {object} Agents
 * @property {Point[]} starts
 * @property {number[]} arrivals for each agent, the tick at which it arrives for good
 * @property {number[]} colours for each agent, as 0xRRGGBB
 * @property {[x: number, y: number, isLeap: boolean][]} steps each different step. A leap takes a link, changes floor or
 *   crosses a wrapped edge.
 * @property {string} moves base64 of an index of `steps` for each tick of each agent in turn, lowest bit first
 * @property {number} bits of each such index
 */

/**
 * @typedef {object} Recording
 * @property {number[]} size of the whole map, with its floors if it has any
 * @property {string} hexLayout as --hex-layout, or empty for squares
 * @property {Point[]} panels the first cell of each floor
 * @property {Point} firstTile the editor's coordinates of a level's first cell
 * @property {Point[]} stagger if a level is staggered, the editor's coordinates of 0,0 1,0 0,1 1,1 2,0 and 0,2
 * @property {boolean} isRowFirst whether the user writes a cell's row before its column
 * @property {number} firstNumber from which the user counts columns, rows and floors
 * @property {boolean} projects if so, one panel shows all floors from above
 * @property {boolean} revisits whether a search may settle one cell in several states
 * @property {[number, number, number, number][]} links x and y of each link's start, and of its end
 * @property {[x: number, y: number, symbol: string, colour: number][]} signs keys, doors and arrows (colour 0)
 * @property {Point} corner the first cell of the part that the page holds
 * @property {Point} shown the size of that part
 * @property {boolean} thinWalls if so, the part's grid has a point for each wall and post between its cells
 * @property {string} open base64 of a bit for each point of that grid, row by row, lowest bit first
 * @property {string} shades base64 of a byte for each point, from cheap to expensive; empty without costs
 * @property {(number | null)[]} costRange the least and the greatest cost of a cell
 * @property {number[]} shadeCosts the cost of each shade
 * @property {string} costs base64 of a float for each point, if one shade stands for several costs
 * @property {number | null} maxCost
 * @property {Point[]} starts
 * @property {Point[]} goals
 * @property {Trace[]} traces
 * @property {Agents} [agents] in place of traces
 */

/** As `EventKind` in trace.hpp. */
export const Kind = Object.freeze({ enter: 0, leave: 1, improve: 2, discover: 3, settle: 4 });
export const kindCount = 5;

/** @param {string} base64 */
export function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; ++i) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** The walls and costs. The grid counts from the corner of the part that the page holds. */
export class Maze {
  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    const [width, height] = recording.shown.map((cells) => (recording.thinWalls ? 2 * cells + 1 : cells));
    this.gridWidth = width;
    this.gridHeight = height;
    this.open = decode(recording.open);
    this.shades = decode(recording.shades);
    this.costs = new Float32Array(decode(recording.costs).buffer);
  }

  /** @param {number} column @param {number} row */
  isOpen(column, row) {
    const at = row * this.gridWidth + column;
    return ((this.open[at >>> 3] >> (at & 7)) & 1) === 1;
  }

  /** @param {number} column @param {number} row @param {boolean} isOpen */
  setOpen(column, row, isOpen) {
    const at = row * this.gridWidth + column;
    if (this.isOpen(column, row) !== isOpen) this.open[at >>> 3] ^= 1 << (at & 7);
  }

  /** The share of walls in a square. @param {number} left @param {number} top @param {number} side */
  shareOfWalls(left, top, side) {
    const right = Math.min(left + side, this.gridWidth);
    const bottom = Math.min(top + side, this.gridHeight);
    let walls = 0;
    for (let row = top; row < bottom; ++row) {
      for (let column = left; column < right; ++column) walls += +!this.isOpen(column, row);
    }
    return walls / ((right - left) * (bottom - top));
  }

  /** A point's shade, from 0 to 255. @param {number} column @param {number} row */
  shade(column, row) {
    return this.shades.length === 0 ? 0 : this.shades[row * this.gridWidth + column];
  }

  /** @param {number} column @param {number} row */
  cost(column, row) {
    const { shadeCosts, costRange } = this.recording;
    return this.costs[row * this.gridWidth + column] ?? shadeCosts[this.shade(column, row)] ?? costRange[0] ?? 1;
  }

  /** The floor that a cell of the sheet is on; -1 between floors. @param {number} x @param {number} y */
  floorOf(x, y) {
    const { panels, size } = this.recording;
    return panels.findIndex(([left, top]) => x >= left && y >= top && x < left + size[0] && y < top + size[1]);
  }

  /** Whether a cell of the sheet is on a floor, in the part that the page holds. @param {Point} cell */
  holds(cell) {
    const { corner, shown } = this.recording;
    return (
      cell.every((at, axis) => at >= corner[axis] && at < corner[axis] + shown[axis]) && this.floorOf(...cell) >= 0
    );
  }

  /** A cell of the sheet as a place of the map. @param {Point} cell */
  place([x, y]) {
    const { panels, size, projects } = this.recording;
    const floor = Math.max(this.floorOf(x, y), 0);
    return [x - panels[floor][0], y - panels[floor][1], ...(size.length === 3 && !projects ? [floor] : [])];
  }

  /** A cell of the sheet as the user writes it. @param {Point} cell */
  label(cell) {
    const { isRowFirst, firstNumber } = this.recording;
    const [x, y, ...floor] = this.editorsPlace(cell).map((at) => at + firstNumber);
    return [...(isRowFirst ? [y, x] : [x, y]), ...floor].join();
  }

  /** A cell of the sheet as a level's editor numbers it. @param {Point} cell */
  editorsPlace([x, y]) {
    const { firstTile, stagger } = this.recording;
    if (stagger.length === 0) return this.place([x, y]).map((at, axis) => at + (firstTile[axis] ?? 0));
    const [origin, , , , across, down] = stagger;
    return stagger[(x & 1) + 2 * (y & 1)].map(
      (at, axis) => at + (x >> 1) * (across[axis] - origin[axis]) + (y >> 1) * (down[axis] - origin[axis]),
    );
  }

  /** The shade of one of the user's cells. @param {number} x @param {number} y */
  cellShade(x, y) {
    const { corner, thinWalls } = this.recording;
    return thinWalls ? 0 : this.shade(x - corner[0], y - corner[1]);
  }
}
