// The page's side of the worker: one request at a time, of which any can be stopped.
import { element } from "../viewer/dom.js";
import { type Design, mazeKey } from "./state.js";
import type { Opened, requests } from "./worker.js";

type Requests = typeof requests;
type Answer<Name extends keyof Requests> = Promise<Awaited<ReturnType<Requests[Name]>>>;

export class Stopped extends Error {}

export class Engine {
  /** What the reader said of the last maze that it read. */
  opened: Opened = { notes: "", doubt: "", warnings: [], isPicture: false };
  private readonly script = URL.createObjectURL(new Blob([element("worker").textContent ?? ""]));
  private worker = new Worker(this.script);
  private loadedKey: string | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private reject: ((error: Error) => void) | undefined;

  /** `changed` is told whether the worker is busy. */
  constructor(private readonly changed: (isBusy: boolean) => void) {}

  ask<Name extends Exclude<keyof Requests, "load">>(name: Name, design: Design): Answer<Name> {
    const answer = this.queue.then(async (): Answer<Name> => {
      if (mazeKey(design) !== this.loadedKey) this.opened = await this.send("load", design);
      this.loadedKey = mazeKey(design);
      return this.send(name, { ...design, source: undefined });
    });
    this.queue = answer.catch(() => undefined);
    return answer as Answer<Name>;
  }

  /** A worker cannot be interrupted, only replaced. */
  stop(): void {
    this.worker.terminate();
    this.worker = new Worker(this.script);
    this.loadedKey = undefined;
    this.reject?.(new Stopped());
  }

  private async send<Name extends keyof Requests>(name: Name, given: object): Answer<Name> {
    this.changed(true);
    try {
      return await new Promise<Awaited<Answer<Name>>>((resolve, reject) => {
        this.reject = reject;
        this.worker.onerror = ({ message }): void =>
          reject(new Error(`the engine cannot run in this browser (${message})`));
        this.worker.onmessage = ({ data: { answer, failure, isFatal } }): void => {
          if (failure === undefined) return resolve(answer);
          reject(new Error(failure));
          if (isFatal) this.stop();
        };
        this.worker.postMessage([name, given]);
      });
    } finally {
      this.changed(false);
    }
  }
}
