// Keeps the user's work in the browser, with a history for each tab. IndexedDB has room for photos, which localStorage
// has not.
import { type Design, History, nameOf, newId, type Source } from "./state.js";

/** A source may be large, so it is stored once, apart from the designs that share it. */
export type StoredDesign = Omit<Design, "source"> & { sourceId: number; name: string };

interface StoredTab {
  key: string;
  /** A tab that was duplicated has the same key as its original. This tells whether the other one has written. */
  revision: number;
  savedAt: number;
  steps: StoredDesign[];
  present: number;
}

const mostTabs = 20;
const ownKey = "mazepath tab";

function outcome<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = (): void => reject(request.error);
  });
}

function keysFrom(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}~`);
}

function toStored({ source, ...design }: Design): StoredDesign {
  return { ...design, sourceId: source.id, name: nameOf(source) };
}

/** The latest first. */
async function storedTabs(work: IDBObjectStore): Promise<StoredTab[]> {
  const tabs: StoredTab[] = await outcome(work.getAll(keysFrom("tab ")));
  return tabs.sort((one, other) => other.savedAt - one.savedAt);
}

/** Release 1.1 kept one drawing for all tabs, with its options for reading in its source, and no history. */
async function migrate(work: IDBObjectStore): Promise<void> {
  const drawing = await outcome(work.get("drawing"));
  if (!drawing) return;
  const source = await outcome(work.get("source"));
  const { tile_costs, ...rules } = drawing.settings.rules;
  const reading = source.kind === "files" ? { ...source.options, tile_costs } : {};
  const steps = [toStored({ ...drawing.design, ...drawing.settings, source, reading, rules })];
  const key = `tab ${newId()}`;
  work.put({ key, revision: 0, savedAt: Date.now(), steps, present: 0 } satisfies StoredTab, key);
  work.put(source, `source ${source.id}`);
  for (const old of ["drawing", "source"]) work.delete(old);
}

async function dropUnused(work: IDBObjectStore): Promise<void> {
  const tabs = await storedTabs(work);
  for (const { key } of tabs.splice(mostTabs)) work.delete(key);
  const used = new Set(tabs.flatMap(({ steps }) => steps.map(({ sourceId }) => `source ${sourceId}`)));
  for (const key of await outcome(work.getAllKeys(keysFrom("source ")))) {
    if (!used.has(String(key))) work.delete(key);
  }
}

export class Store {
  /** The designs on which the other tabs ended, when this one was loaded. */
  others: StoredDesign[] = [];
  private own: Pick<StoredTab, "key" | "revision"> | undefined;

  private constructor(private readonly database: IDBDatabase) {}

  static async open(): Promise<Store> {
    const request = indexedDB.open("mazepath", 1);
    request.onupgradeneeded = (): unknown => request.result.createObjectStore("work");
    return new Store(await outcome(request));
  }

  /** This tab's own history. A new tab gets a copy of the latest one. */
  load(): Promise<History | undefined> {
    return this.write(async (work) => {
      await migrate(work);
      const tabs = await storedTabs(work);
      const own = tabs.find(({ key }) => key === sessionStorage.getItem(ownKey));
      const shown = own ?? tabs.at(0);
      this.own = own && { key: own.key, revision: own.revision };
      this.others = tabs.filter((tab) => tab !== shown).map(({ steps, present }) => steps[present]);
      if (!shown) return undefined;
      const designs = await this.withSources(shown.steps, work);
      return new History(
        designs[shown.present],
        designs.slice(0, shown.present),
        designs.slice(shown.present + 1).reverse(),
      );
    });
  }

  async withSources(
    steps: StoredDesign[],
    work = this.database.transaction("work").objectStore("work"),
  ): Promise<Design[]> {
    const sources = new Map<number, Source>();
    for (const id of new Set(steps.map(({ sourceId }) => sourceId))) {
      const source = await outcome(work.get(`source ${id}`));
      if (!source) throw new Error("that drawing is no longer kept");
      sources.set(id, source);
    }
    return steps.map((step) => ({ ...step, source: sources.get(step.sourceId) as Source }));
  }

  save({ past, present, future }: History): Promise<void> {
    const designs = [...past, present, ...[...future].reverse()];
    const contents = { savedAt: Date.now(), steps: designs.map(toStored), present: past.length };
    return this.write(async (work) => {
      const stored: StoredTab | undefined = this.own && (await outcome(work.get(this.own.key)));
      const key = stored && stored.revision === this.own?.revision ? stored.key : `tab ${newId()}`;
      this.own = { key, revision: newId() };
      work.put({ ...this.own, ...contents } satisfies StoredTab, key);
      sessionStorage.setItem(ownKey, key);
      const known = await outcome(work.getAllKeys(keysFrom("source ")));
      const added = [...new Set(designs.map(({ source }) => source))].filter(
        ({ id }) => !known.includes(`source ${id}`),
      );
      for (const source of added) work.put(source, `source ${source.id}`);
      if (added.length > 0 || key !== stored?.key) await dropUnused(work);
    });
  }

  private async write<T>(change: (work: IDBObjectStore) => Promise<T>): Promise<T> {
    const transaction = this.database.transaction("work", "readwrite");
    // A lack of room may show only when the transaction is committed.
    const committed = new Promise((resolve, reject) =>
      Object.assign(transaction, { oncomplete: resolve, onabort: reject }),
    );
    const [result] = await Promise.all([change(transaction.objectStore("work")), committed]);
    return result;
  }
}
