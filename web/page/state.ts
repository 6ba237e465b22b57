// Everything that the user can change is in one design. A design is never changed, so undoing is going back to an
// earlier one.
import type { Algorithm, GenerateOptions, Place, ReadOptions, Rules } from "../package/types.js";

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

export type Origin =
  | { kind: "blank"; size: Place }
  | { kind: "generated"; options: GenerateOptions }
  | { kind: "files"; files: NamedFile[] };

/** An id tells things apart once they have been copied to the worker or the store. */
export type Source = Origin & { id: number };

/** A stroke's points are those of the grid, which between thin walls has one for each wall. Infinity is a wall. */
export type Edit = { id: number } & ({ cost: number; points: Place[] } | { link: [Place, Place]; isAdded: boolean });

/** The options that belong to one file. */
export type Reading = ReadOptions & Pick<Rules, "tile_costs">;

export interface Design {
  source: Source;
  reading: Reading;
  edits: Edit[];
  /** Left out, they come from the source. */
  starts?: Place[];
  goals?: Place[];
  rules: Rules;
  /** Those whose searches are shown. */
  algorithms: Algorithm[];
  /** The number of the lesson's step, during the lesson. */
  lesson?: number;
}

export function newId(): number {
  return Math.random();
}

/** The parts of a design that a new maze replaces. */
export function newMaze(origin: Origin): Omit<Design, "rules" | "algorithms"> {
  const source = { ...origin, id: newId() };
  return { source, reading: {}, edits: [], starts: undefined, goals: undefined, lesson: undefined };
}

/** It is the same for two designs if their cells are the same before any edit. */
export function mazeKey({ source, reading }: Design): string {
  return `${source.id} ${JSON.stringify(reading)}`;
}

export function nameOf(source: Source): string {
  if (source.kind === "files") return source.files.map(({ name }) => name).join(", ");
  if (source.kind === "blank") return `blank ${source.size.join(" × ")}`;
  return `generated ${source.options.width} × ${source.options.height}`;
}

const longestHistory = 500;

export class History {
  constructor(
    public present: Design,
    readonly past: Design[] = [],
    public future: Design[] = [],
  ) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** The last state of each maze that another has replaced, the latest first. */
  get replaced(): Design[] {
    const steps = [...this.past, this.present];
    return this.past.filter(({ source }, i) => source.id !== steps[i + 1].source.id).reverse();
  }

  push(design: Design): void {
    if (this.past.push(this.present) > longestHistory) this.past.shift();
    this.present = design;
    this.future = [];
  }

  /** Takes the last step back for good. */
  cancel(): void {
    this.move(this.past, []);
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private move(from: Design[], to: Design[]): void {
    const next = from.pop();
    if (!next) return;
    to.push(this.present);
    this.present = next;
  }
}
