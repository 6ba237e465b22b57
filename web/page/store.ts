// Keeps the user's work in the browser. IndexedDB has room for photos, which localStorage has not.
import type { Design, Settings } from "./state.js";

function outcome<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = (): void => reject(request.error);
  });
}

export class Store {
  private constructor(private readonly database: IDBDatabase) {}

  static async open(): Promise<Store> {
    const request = indexedDB.open("mazepath", 1);
    request.onupgradeneeded = (): unknown => request.result.createObjectStore("work");
    return new Store(await outcome(request));
  }

  async load(): Promise<{ design: Design; settings: Settings } | undefined> {
    const work = this.database.transaction("work").objectStore("work");
    const drawing = await outcome(work.get("drawing"));
    const source = await outcome(work.get("source"));
    return drawing && { design: { ...drawing.design, source }, settings: drawing.settings };
  }

  /** The source may be large, so it is written only when it has changed. */
  async save({ source, ...design }: Design, settings: Settings): Promise<void> {
    const transaction = this.database.transaction("work", "readwrite");
    const work = transaction.objectStore("work");
    const stored = await outcome(work.get("drawing"));
    if (stored?.sourceId !== source.id) work.put(source, "source");
    work.put({ design, settings, sourceId: source.id }, "drawing");
    // A lack of room may show only when the transaction is committed.
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
  }
}
