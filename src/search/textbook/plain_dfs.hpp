// Plain depth-first search, with which the textbooks begin.
//
// The stack holds the path from the start to the current cell. No cell is entered twice, so the search takes O(cells).
// It stops at the first goal, by whatever path it came there.
#pragma once

#include <vector>

#include "search/textbook/maze.hpp"

namespace mazepath::detail::search::textbook {

template <Maze Cells, class Step = typename Cells::Step>
typename Cells::Path plain_dfs(Cells& maze) {
    std::vector<Visit<Step>> stack;

    const auto enter_if_new = [&](Step step) {
        if (maze.count(step.to) != unreached || !maze.budget().spend()) return;
        maze.label(step, stack.size());
        maze.note(EventKind::enter, step.to, stack.size());
        stack.push_back({step});
    };

    for (const Step start : maze.starts()) {
        enter_if_new(start);
        while (!stack.empty() && !maze.budget().hit_limit()) {
            Visit<Step>& top = stack.back();
            const Cell cell = top.step.to;
            if (maze.is_goal(cell)) {
                maze.note(EventKind::improve, cell, stack.size() - 1);
                return maze.path_to(cell);
            }
            if (top.tried == maze.directions(cell)) {
                stack.pop_back();
                maze.note(EventKind::leave, cell, stack.size());
            } else if (const std::optional<Step> next = maze.step(cell, top.tried++)) {
                enter_if_new(*next);
            }
        }
    }
    return {};
}

}  // namespace mazepath::detail::search::textbook
