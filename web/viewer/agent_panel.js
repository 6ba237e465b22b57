// The card of many agents: its board, its counters, and a sentence on the agent that the user points at.
import { AgentBoard } from "./agent_board.js";
import { AgentPlayback } from "./agent_playback.js";
import { Panel } from "./panel.js";
import { counted, spell } from "./words.js";

/** @extends {Panel<AgentBoard>} */
export class AgentPanel extends Panel {
  /**
   * @param {import("./data.js").Maze} maze @param {import("./data.js").Agents} agents
   * @param {import("./view.js").View} view
   */
  constructor(maze, agents, view) {
    super("#agent-panel", maze, view, () => new AgentBoard(this));
    this.playback = new AgentPlayback(agents);
    this.counts = this.playback.count();
    /** The agent that the user points at. @type {number | undefined} */
    this.chosen = undefined;
    const { arrivals, cost, length } = this.playback;
    this.write("h2", counted(arrivals.length, "agent"));
    this.write(".outcome", `The plan takes ${counted(length, "tick")} and costs ${spell(cost)}.`);
  }

  get caption() {
    const { tick, arrivals } = this.playback;
    const { arrived } = this.counts;
    const verb = arrived === 1 ? "has" : "have";
    return `Tick ${spell(tick)}: ${spell(arrived)} of ${counted(arrivals.length, "agent")} ${verb} arrived.`;
  }

  /** @param {import("./player.js").Player} player */
  show({ time }) {
    const before = this.playback.tick;
    this.playback.time = time;
    if (this.playback.tick !== before) this.counts = this.playback.count();
    if (this.keptBoard) this.render();
  }

  render() {
    this.board.draw(this.view, this.chosen);
    for (const [name, count] of Object.entries(this.counts)) this.write(`dd.${name}`, spell(count));
    this.write(".sentence", this.describeChosen());
  }

  describeChosen() {
    const { chosen, playback, maze } = this;
    if (chosen === undefined) return "Point at an agent or a goal to see its path.";
    const [start, goal] = [0, Infinity].map((tick) => maze.label(playback.cellAt(chosen, tick)));
    return `Agent ${chosen} goes from ${start} to ${goal}, and arrives at tick ${spell(playback.arrivals[chosen])}.`;
  }

  /** Chooses the agent that stands on the cell, or else has its goal there. @param {import("./data.js").Point | undefined} cell */
  pointAt(cell) {
    const standing = cell && this.board.agentNear(cell, Math.round(this.playback.time));
    const chosen = standing ?? (cell && this.board.agentNear(cell, Infinity));
    if (chosen !== this.chosen) {
      this.chosen = chosen;
      this.render();
    }
    if (chosen === undefined) return super.pointAt(cell);
    return standing === undefined ? `The goal of agent ${chosen}` : `Agent ${chosen}`;
  }
}
