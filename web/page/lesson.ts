// The lesson of docs/depth-first.md, in three steps on its maze.
import maze from "../../examples/lesson.txt";
import type { Algorithm } from "../package/types.js";
import { element } from "../viewer/dom.js";
import { type Design, newMaze } from "./state.js";

const steps: { algorithms: Algorithm[]; text: string }[] = [
  {
    algorithms: ["plain-dfs"],
    text: "Plain depth-first search goes on until it is stuck, enters no cell twice, and stops at the goal. Its path is too long.",
  },
  {
    algorithms: ["dfs", "backtrack"],
    text: "Two cures let a better path enter a cell again, and go on after the goal. Both find the shortest path, but repeat visits.",
  },
  {
    algorithms: ["dfs", "backtrack", "bfs"],
    text: "Breadth-first search takes the nearest cells first. Its first path to a cell is the shortest, so it does less work.",
  },
];

export function firstStep(): Design {
  const files = [{ name: "lesson.txt", bytes: new TextEncoder().encode(maze) }];
  return { ...newMaze({ kind: "files", files }), rules: {}, algorithms: steps[0].algorithms, lesson: 0 };
}

/** After the last step, the searches stay for the user to play with. */
export function nextStep({ lesson = 0 }: Design): Partial<Design> {
  return lesson + 1 < steps.length
    ? { algorithms: steps[lesson + 1].algorithms, lesson: lesson + 1 }
    : { lesson: undefined };
}

export function showLesson({ lesson }: Design): void {
  element("next").hidden = lesson === undefined;
  element("next").textContent = lesson === steps.length - 1 ? "Finish" : "Next";
  element("lesson-text").textContent =
    lesson === undefined ? "" : `${lesson + 1} of ${steps.length}. ${steps[lesson].text}`;
}
