// The sentences that compare searches once they have all ended.
import { counted, listed, spell } from "./words.js";

/** @typedef {{ title: string, visits: number, trace: import("./data.js").Trace }} Effort */

/** @param {Effort[]} efforts of at least two searches, the least first */
function compareWork([least, ...others]) {
  if (others.every((other) => other.visits === least.visits))
    return `Each search made ${counted(least.visits, "visit")}.`;
  const against = others.map(({ title, visits, trace }) => {
    const work = `${spell(visits)} for ${title}`;
    return trace.status === "limit" ? `${work}, which gave up` : work;
  });
  return `${least.title} made the fewest visits: ${spell(least.visits)}, against ${listed(against)}.`;
}

/** It is empty for a single search. @param {import("./playback.js").Playback[]} playbacks at their ends */
export function compareSearches(playbacks) {
  const efforts = playbacks
    .filter(({ length }) => length > 0)
    .map(({ trace, visits }) => ({ title: trace.title, visits: trace.cut ? trace.expanded : visits, trace }))
    .sort((one, other) => one.visits - other.visits);
  if (efforts.length < 2) return "";
  const plain = efforts.find(({ trace }) => trace.status === "found" && !trace.exact);
  const shortest = efforts.find(({ trace }) => trace.status === "found" && trace.exact);
  if (!plain || !shortest) return compareWork(efforts);

  const [found, least] = [plain.trace.steps, shortest.trace.steps];
  const ending = found > least ? `where ${spell(least)} will do` : "which by luck is a shortest one";
  const others = efforts.filter((effort) => effort !== plain);
  const work =
    others.length > 1
      ? `The other searches are exact. ${compareWork(others)}`
      : `${shortest.title} made ${counted(shortest.visits, "visit")}.`;
  return `${plain.title} stopped early, at a path of ${counted(found, "step")}, ${ending}. ${work}`;
}
