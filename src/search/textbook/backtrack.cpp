// Backtracking with a path stack and a best path: the second classic depth-first method for the shortest path.
//
// It is taught as a function that calls itself for each neighbour. Here those calls are frames on the heap, so that no
// maze is too deep. A cell is entered when it is new, or when the path is no longer than its step number. Each arrival
// at a goal keeps the path if it is the shortest so far, the search goes on, and a dead end pops the stack. No parents
// are needed: the stack is the path.
//
// Since a tie enters a cell again, every shortest route is walked: exponential time in an open area.
#include <algorithm>
#include <array>

#include "search/textbook/textbook.hpp"

namespace mazepath::detail::search::textbook {
namespace {

constexpr std::array backtrack_order{up, right, left, down};

struct Call {
    Cell cell;
    unsigned tried;  // how many directions of `backtrack_order`
};

template <class Observer>
Polyline search_by_backtracking(const Search& search, CellLabels& numbers, const Observer& observer) {
    const Neighbours& maze = search.terrain.neighbours();
    std::vector<Call> path;
    Polyline best;
    std::size_t shared = 0;  // `path` and `best` begin with this many same cells, which need no copying

    const auto keep_path = [&] {
        best.resize(shared);
        for (; shared < path.size(); ++shared) best.push_back(search.usable().point(path[shared].cell));
    };
    const auto enter_unless_longer = [&](Cell cell, Direction parent_direction) {
        const Key number = path.size();
        if (number > numbers.key(cell) || static_cast<double>(number) > search.max_cost) return;
        if (!search.budget.spend()) return;
        numbers.set(cell, number, parent_direction);
        path.push_back({cell, 0});
        observer.note(EventKind::enter, cell, number);
        if (search.goals.contains(cell) && (best.empty() || path.size() < best.size())) {
            keep_path();
            observer.note(EventKind::improve, cell, number);
        }
    };

    for (const Point start : search.starts) {
        enter_unless_longer(search.usable().cell(start), at_start);
        while (!path.empty()) {
            if (search.budget.hit_limit()) return {};
            Call& call = path.back();
            if (call.tried < backtrack_order.size()) {
                const Direction next = backtrack_order[call.tried++];
                if (maze.can_step(call.cell, next)) enter_unless_longer(maze.step(call.cell, next), opposite(next));
            } else {
                observer.note(EventKind::leave, call.cell, path.size() - 1);
                path.pop_back();
                shared = std::min(shared, path.size());
            }
        }
    }
    return best;
}

}  // namespace

Polyline backtrack(const Search& search, CellLabels& labels) {
    labels.clear();
    return search.observed([&](const auto& observer) { return search_by_backtracking(search, labels, observer); });
}

}  // namespace mazepath::detail::search::textbook
