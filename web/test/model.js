// What a trace should look like after some events, worked out from its start in the plainest way.
const kinds = ["enter", "leave", "improve", "discover", "settle"];
const colours = { enter: "waiting", leave: "done", discover: "waiting", settle: "done" };

export function modelAfter(trace, count) {
  const model = { colours: new Map(), costs: new Map(), stack: [], best: [], visits: 0, cell: undefined };
  const visited = new Set();
  for (let i = 0; i < Math.min(count, trace.events.length); ++i) {
    const kind = kinds[trace.events[i] % 5];
    const at = 2 * Math.floor(trace.events[i] / 5);
    const cell = (model.cell = `${trace.cells[at]},${trace.cells[at + 1]}`);
    if (kind === "improve") model.best = [...model.stack];
    else model.colours.set(cell, colours[kind]);
    if (kind === "enter") model.stack.push(cell);
    if (kind === "leave") model.stack.pop();
    if (kind !== "leave" && kind !== "improve") model.costs.set(cell, trace.costs[i]);
    if (kind === "enter" || kind === "settle") {
      model.visits += 1;
      visited.add(cell);
    }
  }
  const waiting = [...model.colours.values()].filter((colour) => colour === "waiting").length;
  return { ...model, counters: [model.visits, model.visits - visited.size, waiting] };
}
