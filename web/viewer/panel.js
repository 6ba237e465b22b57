// One search's card: its board, counters, sentence and stack.
import { Board } from "./board.js";
import { element, find } from "./dom.js";
import { Playback } from "./playback.js";
import { describeOutcome, describeStep, spell } from "./words.js";

const stackEntriesShown = 32;

export class Panel {
  /**
   * The new panel adds itself to the page.
   * @param {import("./data.js").Maze} maze @param {import("./data.js").Trace} trace
   * @param {import("./view.js").View} view
   */
  constructor(maze, trace, view) {
    const content = document.importNode(find(document, "#panel", HTMLTemplateElement).content, true);
    this.card = find(content, "section", HTMLElement);
    this.canvas = find(content, "canvas", HTMLCanvasElement);
    element("panels").append(content);
    this.view = view;
    this.maze = maze;
    this.playback = new Playback(trace);
    /** @type {Board | undefined} */
    this.keptBoard = undefined;
  }

  /** @param {import("./data.js").Maze} maze @param {import("./data.js").Trace} trace */
  load(maze, trace) {
    this.maze = maze;
    this.playback = new Playback(trace);
    this.forgetBoard();
  }

  forgetBoard() {
    this.keptBoard = undefined;
  }

  get board() {
    if (this.keptBoard?.zoom !== this.view.zoom) {
      this.keptBoard = new Board(
        this.canvas,
        find(this.card, ".rulers", HTMLElement),
        this.maze,
        this.playback,
        this.view.zoom,
      );
    }
    return this.keptBoard;
  }

  get camera() {
    return this.board.camera;
  }

  /** @param {number} position @param {boolean} aloud whether a screen reader should say the sentence */
  show(position, aloud) {
    find(this.card, ".sentence", HTMLElement).ariaLive = aloud ? "polite" : "off";
    const before = this.playback.position;
    this.playback.seek(position);
    if (this.keptBoard && this.playback.position !== before) this.render();
  }

  render() {
    const { playback } = this;
    const { algorithm, title, summary } = playback.trace;
    const bestCost = playback.bestCost();
    this.card.classList.toggle("is-depth-first", playback.depthFirst);
    this.card.classList.toggle("is-finished", playback.finished);
    this.canvas.ariaLabel = playback.length > 0 ? `The maze, as ${title} searches it` : "The maze";
    this.board.draw(this.view);
    this.write(".algorithm", title);
    this.write(".summary", `${algorithm}: ${summary}`);
    this.write(".visits", spell(playback.visits));
    this.write(".repeats", spell(playback.repeats));
    this.write("dd.waiting", spell(playback.waiting));
    this.write(".best-cost", bestCost === undefined ? "–" : spell(bestCost));
    this.write(".sentence", describeStep(playback, this.maze));
    this.write(".outcome", describeOutcome(playback, this.maze));
    const entries = playback.stackAfter(playback.current, stackEntriesShown).map((enter) => {
      const textContent = `${this.maze.label(playback.pointOf(enter))}\nstep ${playback.costAfter(enter)}`;
      return Object.assign(document.createElement("li"), { textContent });
    });
    find(this.card, ".stack-entries", HTMLElement).replaceChildren(...entries);
  }

  /** @param {string} selector @param {string} text */
  write(selector, text) {
    find(this.card, selector, HTMLElement).textContent = text;
  }
}
