// answer_cases.js PACKAGE: answers the cases of tests/front_ends/compare.py, from standard input.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { MazepathError, parse_map, Solver } = await import(pathToFileURL(process.argv[2]));

function answer({ text, read, links, heights, rules, index, ask, starts, goals, named_goals, options }) {
  try {
    const grid = parse_map(text, read);
    for (const link of links) grid.add_link(...link);
    if (heights.length > 0) grid.set_heights(heights);
    const solver = new Solver(grid, rules);
    if (index) solver.use_index(solver.build_index());
    if (ask === "table") return solver.distances(starts, goals, options).flatMap((row) => [...row]);
    if (ask === "field") return [...solver.field(starts, goals, options).costs];
    return solver.find_path(starts, [...goals, ...named_goals], options);
  } catch (error) {
    if (error instanceof MazepathError) return "refused";
    throw error;
  }
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(answer)));
