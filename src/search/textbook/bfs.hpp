// Breadth-first search, as in the textbooks.
//
// Cells leave the queue in the order of their step counts, so the first path to a cell is a shortest one, and no cell
// is entered twice: O(cells).
#pragma once

#include <queue>

#include "search/textbook/maze.hpp"

namespace mazepath::detail::search::textbook {

template <Maze Cells, class Step = typename Cells::Step>
typename Cells::Path bfs(Cells& maze) {
    std::queue<Cell> frontier;

    const auto discover_if_new = [&](Step step, Key count) {
        if (maze.count(step.to) != unreached || static_cast<double>(count) > maze.max_steps()) return;
        maze.label(step, count);
        frontier.push(step.to);
        maze.note(EventKind::discover, step.to, count);
    };

    for (const Step start : maze.starts()) discover_if_new(start, 0);
    for (; !frontier.empty() && maze.budget().spend(); frontier.pop()) {
        const Cell cell = frontier.front();
        const Key count = maze.count(cell);
        maze.note(EventKind::settle, cell, count);
        if (maze.is_goal(cell)) return maze.path_to(cell);
        for (unsigned direction = 0; direction < maze.directions(cell); ++direction) {
            if (const std::optional<Step> next = maze.step(cell, direction)) discover_if_new(*next, count + 1);
        }
    }
    return {};
}

}  // namespace mazepath::detail::search::textbook
