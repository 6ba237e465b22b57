// Keeps the screen and the store in step with the history: after each change it asks the engine, and shows the answer.
import { Maze, type Recording } from "../viewer/data.js";
import { Engine, Stopped } from "./engine.js";
import { tell } from "./messages.js";
import type { Screen } from "./screen.js";
import { type Design, type History, mazeKey, nameOf } from "./state.js";
import type { Store } from "./store.js";
import type { Recorded } from "./worker.js";

/** A search that has run for this many milliseconds is stopped for a newer one. */
const longestWait = 2000;

export class Workbench {
  readonly engine = new Engine((isBusy) => document.body.setAttribute("aria-busy", String(isBusy)));
  /** Changes whose files could not be read. Other options for reading may yet open them. */
  refused: Partial<Design> | undefined;
  /** What there is to say of the last change. */
  private notices: string[] = [];
  /** A design whose search the user has stopped. */
  private abandoned: Design | undefined;
  private isOutdated = false;
  private askedAt: number | undefined;

  /** `changed` is called after each change to the history, and to `refused`. */
  constructor(
    readonly history: History,
    readonly screen: Screen,
    private readonly store: Store | undefined,
    private readonly changed: () => void,
  ) {}

  change(changes: Partial<Design>, notices: string[] = []): void {
    this.history.push({ ...this.history.present, ...changes });
    this.commit(notices);
  }

  /** To be called after any other change to the history. */
  commit(notices: string[] = []): void {
    [this.notices, this.refused, this.abandoned] = [notices, undefined, undefined];
    this.changed();
    this.store?.save(this.history).catch(() => tell("The browser has no room to keep this maze; save it."));
    void this.refresh();
  }

  /** Makes changes that give another maze, but only once the engine has read that maze. */
  async open(changes: Partial<Design>): Promise<void> {
    const interrupts = this.askedAt !== undefined;
    if (interrupts) this.stop();
    const design = { ...this.history.present, ...changes };
    try {
      const drawn = await this.engine.ask("draw", design);
      if (design.source.kind === "files") this.requireMaze(design, drawn);
      const { warnings, rules } = this.engine.opened;
      const before = this.history.present;
      if (design.source.id === before.source.id) return this.change(changes, warnings);
      const hasWork = before.edits.length > 0 || design.source.kind === "files";
      const notice =
        hasWork && design.lesson === undefined
          ? [`Opened ${nameOf(design.source)}. Undo brings back the maze before it.`]
          : [];
      this.change({ ...changes, ...(rules && { rules }) }, [...warnings, ...notice]);
    } catch (error) {
      this.notices = error instanceof Stopped ? [] : [(error as Error).message];
      this.refused = design.source.kind === "files" ? changes : undefined;
      this.changed();
      tell(...this.notices);
      if (!interrupts) return;
      this.abandoned = undefined;
      await this.refresh();
    }
  }

  /** Brings the screen up to date. It is enough in the middle of a stroke, which is committed when it ends. */
  async refresh(): Promise<void> {
    this.isOutdated = true;
    if (this.askedAt !== undefined) {
      if (performance.now() - this.askedAt > longestWait) this.interrupt();
      return;
    }
    while (this.isOutdated) {
      [this.isOutdated, this.askedAt] = [false, performance.now()];
      this.screen.forgetSketches();
      await this.attempt(() => this.show(this.history.present));
    }
    this.askedAt = undefined;
  }

  /** Gives up the search, or the opening of a maze. The present maze is still drawn. */
  stop(): void {
    if (this.askedAt !== undefined) [this.abandoned, this.isOutdated] = [this.history.present, true];
    this.interrupt();
  }

  get isSearching(): boolean {
    return this.askedAt !== undefined;
  }

  async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Stopped)) tell((error as Error).message);
    }
  }

  private interrupt(): void {
    this.askedAt &&= performance.now();
    this.engine.stop();
  }

  private requireMaze({ source }: Design, { json, problems }: Recorded): void {
    const maze = new Maze(JSON.parse(json) as Recording);
    const walls = maze.shareOfWalls(0, 0, Infinity);
    if (walls === 1) throw new Error(`${nameOf(source)}: ${problems[0]?.message ?? "every cell is a wall"}`);
    if (walls === 0 && this.engine.opened.isPicture)
      throw new Error(`${nameOf(source)}: the picture shows no walls, so it is not a maze`);
  }

  /** A new maze is drawn before it is searched, since the search may be slow. */
  private async show(design: Design): Promise<void> {
    const { engine, screen } = this;
    const isAbandoned = design === this.abandoned;
    if (isAbandoned || mazeKey(design) !== screen.mazeKey) {
      const drawn = await engine.ask("draw", design);
      tell(...this.notices, ...screen.show(design, drawn, engine.opened, isAbandoned ? "Stopped." : "Searching…"));
    }
    if (isAbandoned || this.isOutdated) return;
    const problems = screen.show(design, await engine.ask("solve", design), engine.opened);
    tell(...problems, ...this.notices);
    if (screen.best?.status !== "no_path" || this.isOutdated) return;
    const { doubt } = engine.opened;
    // The hint takes further searches, so the answer does not wait for it.
    const hint = await engine.ask("hint", design);
    if (!this.isOutdated)
      tell(...problems, hint && `Hint: ${hint}`, doubt && `The reading may be the cause: ${doubt}`, ...this.notices);
  }
}
