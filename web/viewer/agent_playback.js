// Where each agent of a plan is at any time. This file does not plan: it only replays the paths that it is given.
import { decode } from "./data.js";

/** @typedef {import("./data.js").Point} Point */

export class AgentPlayback {
  /** @param {import("./data.js").Agents} agents */
  constructor({ starts, arrivals, colours, steps, moves, bits }) {
    this.arrivals = arrivals;
    this.colours = colours;
    /** The latest arrival, and the sum of them all. */
    this.length = arrivals.reduce((latest, arrival) => Math.max(latest, arrival));
    this.cost = arrivals.reduce((sum, arrival) => sum + arrival);
    /** In ticks. It has a fraction while the agents are between cells. */
    this.time = 0;

    const bytes = decode(moves);
    let at = 0;
    const nextStep = () => {
      let index = 0;
      for (let bit = 0; bit < bits; ++bit, ++at) index |= ((bytes[at >>> 3] >> (at & 7)) & 1) << bit;
      return steps[index];
    };
    /** For each agent, x, y, x, y, … of its cell at each tick, and the ticks at which it ends a leap. */
    this.routes = starts.map((start, agent) => {
      const cells = new Int32Array(2 * arrivals[agent] + 2);
      /** @type {Set<number>} */
      const leaps = new Set();
      cells.set(start);
      for (let tick = 1; tick <= arrivals[agent]; ++tick) {
        const [x, y, isLeap] = nextStep();
        cells[2 * tick] = cells[2 * tick - 2] + x;
        cells[2 * tick + 1] = cells[2 * tick - 1] + y;
        if (isLeap) leaps.add(tick);
      }
      return { cells, leaps };
    });
  }

  get tick() {
    return Math.floor(this.time);
  }

  /** @param {number} agent @param {number} tick @returns {Point} */
  cellAt(agent, tick) {
    const at = 2 * Math.min(tick, this.arrivals[agent]);
    const { cells } = this.routes[agent];
    return [cells[at], cells[at + 1]];
  }

  /** How many agents move in the next tick, how many wait, and how many have arrived for good. */
  count() {
    const { tick } = this;
    const counts = { moving: 0, waiting: 0, arrived: 0 };
    this.arrivals.forEach((arrival, agent) => {
      const [from, to] = [this.cellAt(agent, tick), this.cellAt(agent, tick + 1)];
      ++counts[tick >= arrival ? "arrived" : from[0] === to[0] && from[1] === to[1] ? "waiting" : "moving"];
    });
    return counts;
  }
}
