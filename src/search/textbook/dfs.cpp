// Depth-first search with relaxation: the first of the two classic depth-first methods for the shortest path.
//
// The stack holds the path from the start to the current cell. Each entry remembers the next direction to try. Every
// cell keeps its best step count and its parent, and is entered again only by a strictly shorter path. The first
// arrival at a goal need not be the best, so the search goes on until the stack is empty; then no count can be lowered,
// and the parents give a shortest path.
//
// A cell may be entered once for each count that it ever holds: O(cells²) at worst, in an open area.
#include <array>
#include <optional>

#include "search/textbook/textbook.hpp"

namespace mazepath::detail::search::textbook {
namespace {

constexpr std::array dfs_order{up, left, down, right};

struct Visit {
    Cell cell;
    unsigned tried;  // how many directions of `dfs_order`
};

template <class Observer>
Polyline search_depth_first(const Search& search, CellLabels& steps, const Observer& observer) {
    const Neighbours& maze = search.terrain.neighbours();
    std::vector<Visit> stack;
    std::optional<Cell> best_goal;
    Key best_count = unreached;

    const auto enter_if_shorter = [&](Cell cell, Direction parent) {
        const Key count = stack.size();
        if (count >= steps.key(cell) || static_cast<double>(count) > search.max_cost) return;
        if (!search.budget.spend()) return;
        steps.set(cell, count, parent);
        stack.push_back({cell, 0});
        observer.note(EventKind::enter, cell, count);
        if (search.goals.contains(cell) && count < best_count) {
            best_goal = cell;
            best_count = count;
            observer.note(EventKind::improve, cell, count);
        }
    };

    for (const Point start : search.starts) {
        enter_if_shorter(search.usable().cell(start), at_start);
        while (!stack.empty()) {
            if (search.budget.hit_limit()) return {};
            Visit& top = stack.back();
            if (top.tried == dfs_order.size()) {
                observer.note(EventKind::leave, top.cell, stack.size() - 1);
                stack.pop_back();
                continue;
            }
            const Direction direction = dfs_order[top.tried++];
            if (maze.can_step(top.cell, direction))
                enter_if_shorter(maze.step(top.cell, direction), opposite(direction));
        }
    }
    return best_goal ? steps.path_to(*best_goal) : Polyline{};
}

}  // namespace

Polyline dfs(const Search& search, CellLabels& labels) {
    labels.clear();
    return search.observed([&](const auto& observer) { return search_depth_first(search, labels, observer); });
}

}  // namespace mazepath::detail::search::textbook
