// The canvas of many agents: a square at each goal, a disc for each agent, and the path of the agent that is chosen.
import { Board } from "./board.js";
import { cssColour } from "./palette.js";

/** @typedef {import("./data.js").Point} Point */

export class AgentBoard extends Board {
  /** @param {import("./agent_panel.js").AgentPanel} panel */
  constructor(panel) {
    super(panel);
    this.playback = panel.playback;
    this.inks = this.playback.colours.map(cssColour);
    // A few agents are easy to find on any map. Many are drawn small, to keep the map visible.
    const least = (this.inks.length <= 24 ? 5 : this.inks.length <= 2000 ? 2.2 : 1.2) * devicePixelRatio;
    this.radius = Math.max(0.33 * (this.camera.pitch - this.camera.wall), least);
  }

  /** @param {import("./view.js").View} view @param {number | undefined} chosen */
  draw(view, chosen) {
    const { context, pixels, inks } = this;
    this.aim(view);
    pixels.pixels.set(pixels.background);
    context.putImageData(pixels.image, 0, 0);
    this.drawLinks();
    this.drawSigns();
    // The other agents fade, so that the chosen one stands out.
    const strength = chosen === undefined ? 1 : 0.55;
    context.globalAlpha = strength * (this.radius < 4 * devicePixelRatio ? 0.45 : 1);
    for (const agent of inks.keys()) this.drawGoal(agent, this.radius);
    context.globalAlpha = strength;
    for (const agent of inks.keys()) this.drawAgent(agent, this.radius);
    context.globalAlpha = 1;
    if (chosen !== undefined) this.drawChosen(chosen);
  }

  /** @param {number} agent */
  drawChosen(agent) {
    const { cells, leaps } = this.playback.routes[agent];
    const radius = Math.max(this.radius, 5 * devicePixelRatio);
    this.drawRoute(cells, this.inks[agent], Math.max(0.16, 2.5 / this.cssPitch), leaps);
    this.drawLeaps(cells, this.inks[agent], leaps);
    this.drawGoal(agent, radius);
    this.drawAgent(agent, radius);
  }

  /** @param {number} agent @param {number} radius of the disc that fits in it */
  drawGoal(agent, radius) {
    const { context, camera } = this;
    const goal = this.playback.cellAt(agent, Infinity);
    if (!camera.sees(...goal)) return;
    const [x, y] = camera.spot(...goal);
    const reach = radius * (camera.shiftAxis < 0 ? 1.22 : 1.05);
    context.strokeStyle = this.inks[agent];
    context.lineWidth = Math.max(radius / 5, 1);
    context.strokeRect(x - reach, y - reach, 2 * reach, 2 * reach);
  }

  /** @param {number} agent @param {number} fullRadius */
  drawAgent(agent, fullRadius) {
    const { context, camera } = this;
    const { x, y, scale } = this.discOf(agent);
    const radius = scale * fullRadius;
    if (x < -radius || y < -radius || x > camera.size[0] + radius || y > camera.size[1] + radius) return;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fillStyle = this.inks[agent];
    context.fill();
    if (radius < 4 * devicePixelRatio) return;
    Object.assign(context, { strokeStyle: this.colours.wall, lineWidth: Math.max(radius / 16, 1) }).stroke();

    const size = (3.2 * fullRadius) / (1.8 + String(this.inks.length - 1).length);
    if (size < 7 * devicePixelRatio || scale < 1) return;
    Object.assign(context, { font: `700 ${size}px system-ui, sans-serif`, fillStyle: "#000000" });
    context.fillText(String(agent), x, y + 0.36 * size);
  }

  /** A disc glides along a step. In a leap, it shrinks where it leaves and grows where it lands. @param {number} agent */
  discOf(agent) {
    const { camera, playback } = this;
    const { time, tick } = playback;
    const [fromX, fromY] = camera.spot(...playback.cellAt(agent, tick));
    const [toX, toY] = camera.spot(...playback.cellAt(agent, tick + 1));
    const isLeap = playback.routes[agent].leaps.has(tick + 1);
    const share = isLeap ? Math.round(time - tick) : time - tick;
    const scale = isLeap ? Math.abs(1 - 2 * (time - tick)) : 1;
    return { x: fromX + share * (toX - fromX), y: fromY + share * (toY - fromY), scale };
  }

  /** The agent whose cell at a tick is this cell or, where cells are tiny, the nearest to it. @param {Point} cell @param {number} tick */
  agentNear([x, y], tick) {
    let nearest;
    let least = Math.max(0.5, 8 / this.cssPitch);
    for (const agent of this.inks.keys()) {
      const [column, row] = this.playback.cellAt(agent, tick);
      const distance = Math.hypot(column - x, row - y);
      if (distance < least) [nearest, least] = [agent, distance];
    }
    return nearest;
  }
}
