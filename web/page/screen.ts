// Shows what the engine has recorded: the maze, its searches, and the answer in words.
import { Maze, type Recording, type Trace } from "../viewer/data.js";
import { element } from "../viewer/dom.js";
import { Stage } from "../viewer/stage.js";
import { describeMap, describeResult } from "../viewer/words.js";
import { type Design, mazeKey } from "./state.js";
import type { Opened, Recorded } from "./worker.js";

const noSearch: Trace = {
  cells: [],
  events: [],
  costs: [],
  keys: [],
  sources: [],
  path: [],
  line: [],
  breaks: [],
  centreLine: [],
  corridor: 1,
  algorithm: "",
  title: "",
  summary: "",
  cut: false,
  status: "no_path",
  exact: false,
  cost: 0,
  steps: 0,
  expanded: 0,
};

export class Screen {
  stage: Stage | undefined;
  /** That of the maze on show. */
  mazeKey: string | undefined;
  /** The search whose result is the answer. */
  best: Trace | undefined;
  /** Draws on a maze what the engine has not yet seen, so that the pen never waits for a search. */
  private sketches: ((maze: Maze) => void)[] = [];
  /** Searches are played when they are new. After a stroke on their maze, they are shown at their end. */
  private playedKey = "";

  constructor(private readonly connect: (stage: Stage) => void) {}

  /** Returns the problems to tell of. A recording that has no search yet gets the answer `instead`. */
  show(design: Design, { json, problems }: Recorded, { notes }: Opened, instead = ""): string[] {
    const maze = new Maze(JSON.parse(json) as Recording);
    const { traces, starts } = maze.recording;
    const lacksEnds = problems[0]?.code === "unknown_ends";
    this.best = traces.find(({ exact }) => exact) ?? traces.find(({ status }) => status !== "limit") ?? traces[0];
    const request = lacksEnds ? `Click where the ${starts.length === 0 ? "start" : "goal"} is.` : instead;
    element("answer").textContent = this.best ? describeResult(this.best, maze) : request;
    element("about").textContent = [describeMap(maze), notes].filter(Boolean).join("; ");
    element("about").title = notes;
    for (const draw of this.sketches) draw(maze);
    this.mazeKey = mazeKey(design);
    this.showMaze(maze, instead ? this.playedKey : `${this.mazeKey} ${design.algorithms}`);
    // The library's remedy for missing ends is to type them.
    return problems.map(({ code, message }) => (code === "unknown_ends" ? message.split("; ")[0] : message));
  }

  play(): void {
    this.stage?.player.seek(0);
    this.stage?.player.toggle();
  }

  /** On a quick maze the engine's answer comes first, so the sketch `isUrgent` only during a search. */
  sketch(draw: (maze: Maze) => void, isUrgent: boolean): void {
    this.sketches.push(draw);
    if (this.stage) draw(this.stage.maze);
    if (isUrgent) this.stage?.layOut();
  }

  forgetSketches(): void {
    this.sketches = [];
  }

  private showMaze(maze: Maze, key: string): void {
    const { traces } = maze.recording;
    const hasEvents = traces.some(({ events }) => events.length > 0);
    document.body.classList.toggle("shows-searches", hasEvents);
    if (traces.length === 0) traces.push(noSearch);
    if (!this.stage) this.connect((this.stage = new Stage(maze.recording, false)));
    this.stage.show(maze, Infinity);
    if (hasEvents && key !== this.playedKey) this.play();
    this.playedKey = key;
  }
}
