// Keeps the stage in step with the user's work: after each change it asks the engine, and shows the answer.
import { Maze, type Recording, type Trace } from "../viewer/data.js";
import { element, enable } from "../viewer/dom.js";
import { Stage } from "../viewer/stage.js";
import { describeMap, describeResult } from "../viewer/words.js";
import { Engine, Stopped } from "./engine.js";
import { type Design, History, newId, type Origin, type Settings } from "./state.js";
import type { Store } from "./store.js";
import type { Solved } from "./worker.js";

/** A search that has run for this many milliseconds is stopped for a newer one. */
const longestWait = 2000;

const noSearch: Trace = {
  cells: [],
  events: [],
  costs: [],
  path: [],
  breaks: [],
  algorithm: "",
  summary: "",
  cut: false,
  status: "no_path",
  cost: 0,
  steps: 0,
  expanded: 0,
};

export function tell(problem: string): void {
  element("problem").textContent = problem;
}

export class Workbench {
  readonly history: History;
  readonly engine = new Engine((isBusy) => document.body.setAttribute("aria-busy", String(isBusy)));
  stage: Stage | undefined;
  /** The id of the stage's source. A new one gets there only when its search has ended. */
  shownSource: number | undefined;
  /** Draws on a maze what the engine has not yet seen, so that the pen never waits for a search. */
  private sketches: ((maze: Maze) => void)[] = [];
  private isOutdated = false;
  private askedAt: number | undefined;

  constructor(
    design: Design,
    public settings: Settings,
    private readonly store: Store | undefined,
    private readonly onShow: (stage: Stage) => void,
  ) {
    this.history = new History(design);
  }

  /** To be called after any change to the history or the settings. */
  async refresh(): Promise<void> {
    enable("undo", this.history.canUndo);
    enable("redo", this.history.canRedo);
    this.store
      ?.save(this.history.present, this.settings)
      .catch(() => tell("The browser has no room to keep this maze; save it."));
    this.isOutdated = true;
    if (this.askedAt !== undefined) {
      if (performance.now() - this.askedAt > longestWait) this.stop(false);
      return;
    }
    while (this.isOutdated) {
      [this.isOutdated, this.sketches, this.askedAt] = [false, [], performance.now()];
      const { present } = this.history;
      await this.attempt(async () => {
        const best = this.show(await this.engine.ask("solve", present, this.settings));
        this.shownSource = present.source.id;
        if (best?.status !== "no_path" || this.isOutdated) return;
        // The hint takes further searches, so the answer does not wait for it.
        const hint = await this.engine.ask("hint", present, this.settings);
        if (hint && !this.isOutdated) tell(`${element("problem").textContent}\nHint: ${hint}.`.trim());
      });
    }
    this.askedAt = undefined;
  }

  /** The work so far is kept unless the new maze can be read. */
  async begin(origin: Origin, ends: Pick<Design, "starts" | "goals"> = {}): Promise<void> {
    const design = { source: { ...origin, id: newId() }, edits: [], ...ends };
    if (this.askedAt !== undefined) this.stop(true);
    await this.attempt(async () => {
      await this.engine.withSource(design.source, async () => this.history.push(design));
      await this.refresh();
    });
  }

  sketch(draw: (maze: Maze) => void): void {
    this.sketches.push(draw);
    if (this.stage) draw(this.stage.maze);
    // On a quick maze the engine's answer comes first, and this would only be painted over.
    if (this.askedAt !== undefined) this.stage?.layOut();
  }

  stop(isFinal: boolean): void {
    this.isOutdated &&= !isFinal;
    this.askedAt &&= performance.now();
    this.engine.stop();
  }

  async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Stopped)) return tell((error as Error).message);
      if (this.isOutdated) return;
      element("answer").textContent = "Stopped.";
      if (!this.stage) return;
      // The path on show may be that of an earlier maze.
      this.showMaze(Object.assign(this.stage.maze, { recording: { ...this.stage.maze.recording, traces: [] } }));
    }
  }

  /** Returns the search whose result it has shown. */
  private show({ json, problems }: Solved): Trace | undefined {
    const maze = new Maze(JSON.parse(json) as Recording);
    const { traces, starts } = maze.recording;
    const lacksEnds = problems[0]?.code === "unknown_ends";
    const best = traces.find(({ status }) => status !== "limit") ?? traces[0];
    const request = lacksEnds ? `Click where the ${starts.length === 0 ? "start" : "goal"} is.` : "";
    element("answer").textContent = best ? describeResult(best, maze) : request;
    element("about").textContent = [describeMap(maze.recording), this.engine.notes].filter(Boolean).join("; ");
    element("about").title = this.engine.notes;
    tell(lacksEnds ? "" : [...new Set(problems.map(({ message }) => message))].join("\n"));
    for (const draw of this.sketches) draw(maze);
    this.showMaze(maze);
    return best;
  }

  private showMaze(maze: Maze): void {
    const { traces } = maze.recording;
    document.body.classList.toggle(
      "shows-searches",
      traces.some(({ events }) => events.length > 0),
    );
    if (traces.length === 0) traces.push(noSearch);
    this.stage ??= new Stage(maze.recording, false);
    this.stage.show(maze, Infinity);
    this.onShow(this.stage);
  }
}
