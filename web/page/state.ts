// What the user has made: where the maze came from, and what was drawn on it. A state is never changed, so undoing is
// going back to an earlier one.
import type { Algorithm, GenerateOptions, Place, ReadOptions, Rules } from "../package/types.js";

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

export type Origin =
  | { kind: "blank"; size: Place }
  | { kind: "generated"; options: GenerateOptions }
  | { kind: "files"; files: NamedFile[]; options: ReadOptions };

/** An id tells things apart once they have been copied to the worker. */
export type Source = Origin & { id: number };

/** A stroke's points are those of the grid, which between thin walls has one for each wall. Infinity is a wall. */
export type Edit = { id: number } & ({ cost: number; points: Place[] } | { link: [Place, Place]; isAdded: boolean });

export interface Design {
  source: Source;
  edits: Edit[];
  /** Left out, they come from the source. */
  starts?: Place[];
  goals?: Place[];
}

export interface Settings {
  rules: Rules;
  /** Those whose searches are shown. */
  algorithms: Algorithm[];
}

export function newId(): number {
  return Math.random();
}

const longestHistory = 500;

export class History {
  private readonly past: Design[] = [];
  private future: Design[] = [];

  constructor(public present: Design) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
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
