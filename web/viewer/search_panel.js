// One search's card: its board, counters, sentence and stack.
import { find } from "./dom.js";
import { Panel } from "./panel.js";
import { Playback } from "./playback.js";
import { SearchBoard } from "./search_board.js";
import { describeOutcome, describeStep, spell } from "./words.js";

const stackEntriesShown = 32;

/** @extends {Panel<SearchBoard>} */
export class SearchPanel extends Panel {
  /**
   * @param {import("./data.js").Maze} maze @param {import("./data.js").Trace} trace
   * @param {import("./view.js").View} view
   */
  constructor(maze, trace, view) {
    super("#search-panel", maze, view, () => new SearchBoard(this));
    this.playback = new Playback(trace);
  }

  /** @param {import("./data.js").Maze} maze @param {import("./data.js").Trace} trace */
  load(maze, trace) {
    this.maze = maze;
    this.playback = new Playback(trace);
    this.forgetBoard();
  }

  /** @param {import("./player.js").Player} player */
  show({ position, playing }) {
    find(this.card, ".sentence", HTMLElement).ariaLive = playing ? "off" : "polite";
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
}
