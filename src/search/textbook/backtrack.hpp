// Backtracking with a path stack and a best path: the second classic depth-first method for the shortest path.
//
// It is taught as a function that calls itself for each neighbour. Here those calls are frames on the heap, so that no
// maze is too deep. A cell is entered when it is new, or when the path is no longer than its step number. Each arrival
// at a goal keeps the path if it is the shortest so far, the search goes on, and a dead end pops the stack. No parents
// are needed: the stack is the path.
//
// Since a tie enters a cell again, every shortest route is walked: exponential time in an open area.
#pragma once

#include <algorithm>
#include <vector>

#include "search/textbook/maze.hpp"

namespace mazepath::detail::search::textbook {

template <Maze Cells, class Step = typename Cells::Step>
typename Cells::Path backtrack(Cells& maze) {
    std::vector<Visit<Step>> path;
    typename Cells::Path best;
    std::size_t shared = 0;  // `path` and `best` begin with this many same cells, which need no copying

    const auto keep_path = [&] {
        best.resize(shared);
        for (; shared < path.size(); ++shared) best.push_back(maze.node(path[shared].step));
    };
    const auto enter_unless_longer = [&](Step step) {
        const Key number = path.size();
        if (number > maze.count(step.to) || static_cast<double>(number) > maze.max_steps()) return;
        if (!maze.budget().spend()) return;
        maze.label(step, number);
        path.push_back({step});
        maze.note(EventKind::enter, step.to, number);
        if (maze.is_goal(step.to) && (best.empty() || path.size() < best.size())) {
            keep_path();
            maze.note(EventKind::improve, step.to, number);
        }
    };

    for (const Step start : maze.starts()) {
        enter_unless_longer(start);
        while (!path.empty() && !maze.budget().hit_limit()) {
            Visit<Step>& call = path.back();
            const Cell cell = call.step.to;
            if (call.tried == maze.directions(cell)) {
                path.pop_back();
                maze.note(EventKind::leave, cell, path.size());
                shared = std::min(shared, path.size());
            } else if (const std::optional<Step> next = maze.step(cell, call.tried++)) {
                enter_unless_longer(*next);
            }
        }
    }
    if (maze.budget().hit_limit()) return {};
    return best;
}

}  // namespace mazepath::detail::search::textbook
