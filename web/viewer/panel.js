// A card with a board: what the panels of a search and of many agents share.
import { element, find } from "./dom.js";
import { describeCell } from "./words.js";

/** @template {import("./board.js").Board} [B=import("./board.js").Board] */
export class Panel {
  /**
   * The new panel adds itself to the page.
   * @param {string} template its selector @param {import("./data.js").Maze} maze
   * @param {import("./view.js").View} view @param {() => B} makeBoard
   */
  constructor(template, maze, view, makeBoard) {
    const content = document.importNode(find(document, template, HTMLTemplateElement).content, true);
    this.card = find(content, "section", HTMLElement);
    this.canvas = find(content, "canvas", HTMLCanvasElement);
    this.rulers = find(content, ".rulers", HTMLElement);
    element("panels").append(content);
    this.view = view;
    this.maze = maze;
    this.makeBoard = makeBoard;
    /** @type {B | undefined} */
    this.keptBoard = undefined;
  }

  forgetBoard() {
    this.keptBoard = undefined;
  }

  get board() {
    if (this.keptBoard?.zoom !== this.view.zoom) this.keptBoard = this.makeBoard();
    return this.keptBoard;
  }

  get camera() {
    return this.board.camera;
  }

  /** Returns a few words on the cell that the user points at. @param {import("./data.js").Point | undefined} cell */
  pointAt(cell) {
    return cell ? describeCell(this.maze, cell) : "";
  }

  /** @param {string} selector @param {string} text */
  write(selector, text) {
    find(this.card, selector, HTMLElement).textContent = text;
  }
}
