// The base of each object that owns something in the engine's memory.
import { MazepathError } from "./error.js";
import { engine } from "./wasm.js";

const collector = new FinalizationRegistry<() => void>((release) => release());

/** Its memory is freed with it, or sooner by `free`. */
export class Handle {
  #address: number;
  readonly #release: () => void;

  /** @internal */
  constructor(address: number, freeing: string) {
    this.#address = address;
    this.#release = engine[freeing].bind(null, address);
    collector.register(this, this.#release, this);
  }

  /** @internal */
  get address(): number {
    if (this.#address === 0) throw new MazepathError("this object has been freed");
    return this.#address;
  }

  free(): void {
    if (collector.unregister(this)) this.#release();
    this.#address = 0;
  }
}
