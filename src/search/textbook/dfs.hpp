// Depth-first search with relaxation: the first of the two classic depth-first methods for the shortest path.
//
// The stack holds the path from the start to the current cell. Each entry remembers the next direction to try. Every
// cell keeps its best step count and its parent, and is entered again only by a strictly shorter path. The first
// arrival at a goal need not be the best, so the search goes on until the stack is empty; then no count can be lowered,
// and the parents give a shortest path.
//
// A cell may be entered once for each count that it ever holds: O(cells²) at worst, in an open area.
#pragma once

#include <vector>

#include "search/textbook/maze.hpp"

namespace mazepath::detail::search::textbook {

template <Maze Cells, class Step = typename Cells::Step>
typename Cells::Path dfs(Cells& maze) {
    std::vector<Visit<Step>> stack;
    Cell best_goal = 0;
    Key best_count = unreached;

    const auto enter_if_shorter = [&](Step step) {
        const Key count = stack.size();
        if (count >= maze.count(step.to) || static_cast<double>(count) > maze.max_steps()) return;
        if (!maze.budget().spend()) return;
        maze.label(step, count);
        stack.push_back({step});
        maze.note(EventKind::enter, step.to, count);
        if (maze.is_goal(step.to) && count < best_count) {
            best_goal = step.to;
            best_count = count;
            maze.note(EventKind::improve, step.to, count);
        }
    };

    for (const Step start : maze.starts()) {
        enter_if_shorter(start);
        while (!stack.empty() && !maze.budget().hit_limit()) {
            Visit<Step>& top = stack.back();
            const Cell cell = top.step.to;
            if (top.tried == maze.directions(cell)) {
                stack.pop_back();
                maze.note(EventKind::leave, cell, stack.size());
            } else if (const std::optional<Step> next = maze.step(cell, top.tried++)) {
                enter_if_shorter(*next);
            }
        }
    }
    if (best_count == unreached || maze.budget().hit_limit()) return {};
    return maze.path_to(best_goal);
}

}  // namespace mazepath::detail::search::textbook
