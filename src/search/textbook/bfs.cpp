// Breadth-first search, as in the textbooks.
//
// Cells leave the queue in the order of their step counts, so the first path to a cell is a shortest one, and no cell
// is entered twice: O(cells).
#include <queue>

#include "search/textbook/textbook.hpp"

namespace mazepath::detail::search::textbook {
namespace {

template <class Observer>
Polyline search_breadth_first(const Search& search, CellLabels& steps, const Observer& observer) {
    const Neighbours& maze = search.terrain.neighbours();
    std::queue<Cell> frontier;

    const auto discover_if_new = [&](Cell cell, Key count, Direction parent) {
        if (steps.key(cell) != unreached || static_cast<double>(count) > search.max_cost) return;
        steps.set(cell, count, parent);
        frontier.push(cell);
        observer.note(EventKind::discover, cell, count);
    };

    for (const Point start : search.starts) discover_if_new(search.usable().cell(start), 0, at_start);
    for (; !frontier.empty() && search.budget.spend(); frontier.pop()) {
        const Cell cell = frontier.front();
        const Key count = steps.key(cell);
        observer.note(EventKind::settle, cell, count);
        if (search.goals.contains(cell)) return steps.path_to(cell);
        for (DirectionSet open = maze.steps_from(cell); open != 0;) {
            const Direction direction = take_first(open);
            discover_if_new(maze.step(cell, direction), count + 1, opposite(direction));
        }
    }
    return {};
}

}  // namespace

Polyline bfs(const Search& search, CellLabels& labels) {
    labels.clear();
    return search.observed([&](const auto& observer) { return search_breadth_first(search, labels, observer); });
}

}  // namespace mazepath::detail::search::textbook
