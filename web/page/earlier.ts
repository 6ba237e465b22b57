// The list of earlier drawings: those that another maze replaced in this tab, and those of other tabs.
import { find } from "../viewer/dom.js";
import { counted } from "../viewer/words.js";
import { type Design, nameOf } from "./state.js";
import type { Store } from "./store.js";
import type { Workbench } from "./workbench.js";

const list = find(document, "#earlier", HTMLSelectElement);

function keyOf(sourceId: number, { edits, starts, goals }: Pick<Design, "edits" | "starts" | "goals">): string {
  return [sourceId, edits.at(-1)?.id, starts, goals].join(" ");
}

export function listEarlierDrawings(bench: Workbench, store: Store | undefined): void {
  const { present, replaced } = bench.history;
  const drawings = [
    ...replaced.map((design) => ({
      ...design,
      sourceId: design.source.id,
      name: nameOf(design.source),
      load: async () => design,
    })),
    ...(store?.others ?? []).map((stored) => ({
      ...stored,
      name: `${stored.name} of another tab`,
      load: async () => (await (store as Store).withSources([stored]))[0],
    })),
  ];
  const seen = new Set([keyOf(present.source.id, present)]);
  const distinct = drawings.filter((one) => !seen.has(keyOf(one.sourceId, one)) && seen.add(keyOf(one.sourceId, one)));
  list.replaceChildren(
    new Option(distinct.length > 0 ? "Bring one back…" : "None yet"),
    ...distinct.map(({ name, edits }) => new Option(`${name}, with ${counted(edits.length, "edit")}`)),
  );
  list.onchange = (): Promise<void> =>
    bench.attempt(async () => {
      const { starts, goals, lesson, ...design } = await distinct[list.selectedIndex - 1].load();
      // The optional parts are named, so that they replace those of the present design even if they are missing.
      bench.change({ ...design, starts, goals, lesson });
    });
}
