// Loads the WebAssembly module, and calls the functions of mazepath.h and of web/engine.
import { decompress } from "fzstd";
import packedModule from "engine.wasm.zst";
import { codes, MazepathError } from "./error.js";

/** A function stands for an argument in the engine's memory. It writes the argument there, and returns its address. */
export type Argument = number | bigint | Lender;
export type Lender = () => number;

/** What the reader of levels calls. levels.ts fills it in. */
export const host: Record<string, (...addresses: number[]) => number> = {};

// The engine asks its system only for the time, in nanoseconds. It has no files and no environment.
const system = {
  fd_close: () => 0,
  clock_time_get: (_clock: number, _precision: bigint, at: number) => {
    view().setBigUint64(at, BigInt(Math.round(1e6 * performance.now())), true);
    return 0;
  },
  environ_get: () => 0,
  environ_sizes_get: (count: number, size: number) => {
    for (const at of [count, size]) view().setUint32(at, 0);
    return 0;
  },
};

const instance = new WebAssembly.Instance(new WebAssembly.Module(decompress(packedModule) as BufferSource), {
  wasi_snapshot_preview1: system,
  env: {
    emscripten_notify_memory_growth: () => (keptView = new DataView(memory.buffer)),
    host_unpack: (...addresses: number[]) => host.unpack(...addresses),
    host_open: (path: number) => host.open(path),
  },
});
export const engine = instance.exports as Record<string, (...given: (number | bigint)[]) => number>;
const memory = instance.exports.memory as WebAssembly.Memory;
let keptView = new DataView(memory.buffer);
engine._initialize();

/** This view, like the arrays of `bytesAt`, is valid only until the engine next allocates memory. */
export function view(): DataView<ArrayBuffer> {
  return keptView;
}

export function bytesAt(at: number, count?: number): Uint8Array<ArrayBuffer> {
  return new Uint8Array(keptView.buffer, at, count);
}

const decoder = new TextDecoder();

export function textAt(at: number): string {
  // The names in a result are short and plain, and for those this is several times quicker than the decoder.
  let text = "";
  for (
    let byte;
    (byte = keptView.getInt8(at + text.length)) >= 0 && text.length < 16;
    text += String.fromCharCode(byte)
  ) {
    if (byte === 0) return text;
  }
  const rest = bytesAt(at);
  return decoder.decode(rest.subarray(0, rest.indexOf(0)));
}

export function allocate(size: number): number {
  const at = size < 2 ** 31 ? engine.malloc(size) : 0;
  if (at === 0) throw new MazepathError("out of memory; try a smaller map", "out_of_memory");
  return at;
}

/** Small arguments are lent from one block, which saves a query many calls into the engine. */
const blockSize = 4096;
const block = allocate(blockSize);
let blockUsed = 0;
const lent: number[] = [];

/** Memory that lasts until the `lending` around it ends. */
export function lend(size: number): number {
  if (blockUsed + size > blockSize) return lent[lent.push(allocate(size)) - 1];
  const at = block + blockUsed;
  blockUsed += (size + 7) & ~7;
  return at;
}

export function lending<T>(work: () => T): T {
  const used = blockUsed;
  const kept = lent.length;
  try {
    return work();
  } finally {
    blockUsed = used;
    while (lent.length > kept) engine.free(lent.pop() ?? 0);
  }
}

export function asCopy(data: ArrayBufferView): Lender {
  return () => {
    const at = lend(data.byteLength);
    bytesAt(at).set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    return at;
  };
}

export function toBytes(data: string | Uint8Array): Uint8Array {
  return typeof data === "string" ? new TextEncoder().encode(data) : data;
}

export function asText(text: string): Lender {
  return asCopy(toBytes(`${text}\0`));
}

/** The address and the length. */
export function asBytes(data: string | Uint8Array): Argument[] {
  const bytes = toBytes(data);
  return [asCopy(bytes), bytes.length];
}

/** Calls a function that returns a code, and throws if it fails. */
export function call(name: string, ...given: Argument[]): void {
  if (!engine[name])
    throw new MazepathError('the light entry has no index and reads no files; import "mazepath"', "unsupported");
  const code = lending(() => engine[name](...given.map((one) => (typeof one === "function" ? one() : one))));
  if (code !== 0) throw new MazepathError(textAt(engine.mazepath_message()), codes[code - 1] ?? "out_of_memory");
}

const answer = allocate(16);

/** Calls a function whose last parameter is its answer, of up to 16 bytes. Returns the answer's address. */
export function ask(name: string, ...given: Argument[]): number {
  call(name, ...given, answer);
  return answer;
}

export function askAddress(name: string, ...given: Argument[]): number {
  ask(name, ...given);
  return view().getUint32(answer, true);
}

export function askBytes(name: string, ...given: Argument[]): Uint8Array<ArrayBuffer> {
  const at = askAddress(name, ...given);
  const bytes = bytesAt(view().getUint32(at, true), view().getUint32(at + 4, true)).slice();
  engine.mazepath_free_bytes(at);
  return bytes;
}

export function askText(name: string, ...given: Argument[]): string {
  return decoder.decode(askBytes(name, ...given));
}
