// One search's card: its board, counters, sentence and stack.
import { Board } from "./board.js";
import { Playback } from "./playback.js";
import { describeOutcome, describeStep, spell } from "./words.js";

const stackEntriesShown = 32;

/**
 * @template {Element} T
 * @param {ParentNode} parent @param {string} selector @param {new () => T} type
 */
export function find(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

export class Panel {
  /** Adds itself to the page. @param {import("./data.js").Maze} maze @param {import("./data.js").Trace} trace */
  constructor(maze, trace) {
    this.maze = maze;
    this.playback = new Playback(trace);
    const content = document.importNode(find(document, "#panel", HTMLTemplateElement).content, true);
    this.card = find(content, "section", HTMLElement);
    this.card.classList.toggle("is-depth-first", this.playback.depthFirst);
    this.canvas = find(content, "canvas", HTMLCanvasElement);
    this.canvas.ariaLabel = `The maze, as ${trace.algorithm} searches it`;
    this.write(".algorithm", trace.algorithm);
    this.write(".summary", trace.summary);
    find(document, "#panels", HTMLElement).append(content);
    /** @type {Board | undefined} */
    this.board = undefined;
  }

  /** To be called when the canvas's size, the zoom or the theme has changed. @param {number} zoom */
  layOut(zoom) {
    this.board = new Board(this.canvas, this.maze, this.playback, zoom);
    this.render();
  }

  /** @param {number} position @param {boolean} aloud whether a screen reader should say the sentence */
  show(position, aloud) {
    find(this.card, ".sentence", HTMLElement).ariaLive = aloud ? "polite" : "off";
    const before = this.playback.position;
    this.playback.seek(position);
    if (this.playback.position !== before) this.render();
  }

  render() {
    const { playback } = this;
    const bestCost = playback.bestCost();
    this.board?.draw();
    this.card.classList.toggle("is-finished", playback.finished);
    this.write(".visits", spell(playback.visits));
    this.write(".repeats", spell(playback.repeats));
    this.write("dd.waiting", spell(playback.waiting));
    this.write(".best-cost", bestCost === undefined ? "–" : spell(bestCost));
    this.write(".sentence", describeStep(playback, this.maze));
    this.write(".outcome", describeOutcome(playback));
    const entries = playback.stackAfter(playback.current, stackEntriesShown).map((enter) => {
      const textContent = `${playback.pointOf(enter)}\nstep ${playback.costAfter(enter)}`;
      return Object.assign(document.createElement("li"), { textContent });
    });
    find(this.card, ".stack-entries", HTMLElement).replaceChildren(...entries);
  }

  /** @param {string} selector @param {string} text */
  write(selector, text) {
    find(this.card, selector, HTMLElement).textContent = text;
  }
}
