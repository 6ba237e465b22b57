// Shows a recording in stage.html: the panels, the key to their colours, and the view and the clock that they share.
import { AgentPanel } from "./agent_panel.js";
import { compareSearches } from "./comparison.js";
import { Maze } from "./data.js";
import { element, enable, onClicks, onKeys } from "./dom.js";
import { watchGestures } from "./gestures.js";
import { arrange } from "./layout.js";
import { Player, speeds } from "./player.js";
import { connectPlayer, showPlayer } from "./player_bar.js";
import { SearchPanel } from "./search_panel.js";
import { connectTheme } from "./theme.js";
import { View } from "./view.js";
import { describeStep, spell } from "./words.js";

/** @typedef {import("./panel.js").Panel} Panel */

export class Stage {
  /** @param {import("./data.js").Recording} recording @param {boolean} follows */
  constructor(recording, follows) {
    this.maze = new Maze(recording);
    /** @type {SearchPanel[]} */
    this.searches = [];
    /** A recording has either searches or agents. @type {AgentPanel | undefined} */
    this.agents = undefined;
    /** @type {import("./gestures.js").Tool | undefined} */
    this.tool = undefined;
    /** @type {[import("./data.js").Point, Panel] | undefined} */
    this.pointed = undefined;
    this.hasSentences = true;
    this.view = new View(() => this.redraw(), follows);
    this.player = new Player(() => this.showPosition());
    connectPlayer(this.player);
    this.connectView();
    connectTheme(() => this.layOut());
    new ResizeObserver(() => this.layOut()).observe(element("panels"));
  }

  get panels() {
    return this.agents ? [this.agents] : this.searches;
  }

  /** @param {Maze} maze @param {number} position */
  show(maze, position) {
    const { agents, traces, costRange, size } = maze.recording;
    if (String(size) !== String(this.maze.recording.size)) this.view.zoom = 1;
    this.maze = maze;
    if (agents) this.loadAgents(agents);
    else this.loadSearches(traces);
    element("cost-key").hidden = maze.shades.length === 0;
    element("cheapest").textContent = spell(costRange[0] ?? 1);
    element("most-expensive").textContent = spell(costRange[1] ?? 1);
    this.player.load(Math.max(...this.panels.map(({ playback }) => playback.length)), position);
    this.layOut();
  }

  /** @param {import("./data.js").Trace[]} traces */
  loadSearches(traces) {
    for (const panel of this.searches.splice(traces.length)) panel.card.remove();
    traces.forEach((trace, i) => {
      if (i < this.searches.length) return this.searches[i].load(this.maze, trace);
      watchGestures((this.searches[i] = new SearchPanel(this.maze, trace, this.view)), this);
    });
    for (const kind of ["depth-first", "frontier-first"]) {
      const isShown = this.searches.some(
        ({ playback }) => playback.length > 0 && playback.depthFirst === (kind === "depth-first"),
      );
      element("legend").classList.toggle(`has-${kind}`, isShown);
    }
  }

  /** @param {import("./data.js").Agents} agents */
  loadAgents(agents) {
    watchGestures((this.agents = new AgentPanel(this.maze, agents, this.view)), this);
    document.documentElement.classList.add("has-agents");
    enable("follow", false);
    element("scrub").ariaLabel = "Tick";
    Object.assign(element("speed"), { ariaLabel: "Ticks a second", title: "Ticks a second (+ and −)" });
    // A plan plays at a steady speed, within half a minute.
    const least = Math.max(2, this.agents.playback.length / 30);
    this.player.setSpeed(speeds.filter((speed) => speed < least).length);
  }

  /** To be called when the room for the panels, the theme or the maze has changed. */
  layOut() {
    if (this.panels.length === 0) return;
    const [width, height] = this.maze.recording.shown;
    this.hasSentences = arrange(element("panels"), width / height);
    for (const panel of this.panels) panel.forgetBoard();
    this.redraw();
  }

  redraw() {
    for (const panel of this.panels) panel.render();
    this.showCaption();
    if (this.pointed) this.pointAt(...this.pointed);
    enable("zoom-out", this.view.zoom > 1);
    enable("zoom-in", this.view.canZoomIn(this.panels[0].camera));
    element("follow").setAttribute("aria-pressed", String(this.view.follows));
    element("panels").classList.toggle("is-zoomed", this.view.zoom > 1);
  }

  showPosition() {
    for (const panel of this.panels) panel.show(this.player);
    showPlayer(this.player);
    this.showCaption();
  }

  showCaption() {
    element("caption").textContent = this.agents?.caption ?? this.describeSearches();
  }

  /** Cards that have no room for their sentences share the caption, which tells of the first search that still runs. */
  describeSearches() {
    const playbacks = this.searches.map(({ playback }) => playback);
    const running = playbacks.find(({ finished }) => !finished);
    const step = running && !this.hasSentences ? `${running.trace.title}: ${describeStep(running, this.maze)}` : "";
    return running ? step : compareSearches(playbacks);
  }

  /** Says what a cell is, just above it. @param {import("./data.js").Point | undefined} cell @param {Panel} panel */
  pointAt(cell, panel) {
    this.pointed = cell && [cell, panel];
    const label = element("pointed");
    const textContent = panel.pointAt(cell && this.maze.holds(cell) && panel.card.isConnected ? cell : undefined);
    if (!cell || !textContent) return label.replaceChildren();
    const { left, top } = panel.canvas.getBoundingClientRect();
    const [x, y] = panel.camera.spot(...cell).map((pixel) => pixel / devicePixelRatio);
    Object.assign(label.style, { left: `clamp(70px, ${left + x}px, 100vw - 70px)`, top: `${top + y}px` });
    label.replaceChildren(Object.assign(document.createElement("span"), { textContent }));
  }

  connectView() {
    const camera = () => this.panels[0].camera;
    /** @param {number} x @param {number} y */
    const pan = (x, y) => () => this.view.pan(camera(), [(x * camera().size[0]) / 4, (y * camera().size[1]) / 4]);
    onClicks({
      "zoom-in": () => this.view.zoomBy(camera(), 2),
      "zoom-out": () => this.view.zoomBy(camera(), 1 / 2),
      follow: () => this.view.toggleFollowing(camera()),
    });
    onKeys({
      z: (shift) => element(shift ? "zoom-out" : "zoom-in").click(),
      f: () => element("follow").click(),
      w: pan(0, -1),
      a: pan(-1, 0),
      s: pan(0, 1),
      d: pan(1, 0),
      arrowup: pan(0, -1),
      arrowdown: pan(0, 1),
    });
  }
}
