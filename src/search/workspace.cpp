#include "search/workspace.hpp"

#include <algorithm>
#include <utility>

#include "search/costs/dijkstra.hpp"
#include "search/state/fast_paths.hpp"
#include "search/textbook/textbook.hpp"

namespace mazepath::detail::search {

Workspace::Workspace(const Grid& grid, const GridRules& rules, Processor processor, Travel travel)
    : terrain_(grid, rules, travel), processor_(processor), goals_(grid.bits()) {}

bool Workspace::catch_up() {
    if (!terrain_.catch_up()) return false;
    if (jps_) jps_->patch(terrain_.changed());
    for (const Point cell : terrain_.changed()) {
        if (regions_) regions_->patch(cell);
    }
    return true;
}

// Exploring a region costs several searches, and a busy door can make it useless. So it is done ever more rarely,
// until it pays.
void Workspace::note_failure(std::span<const Point> starts) {
    if (++failures_ <= failures_to_ignore_) return;
    unexplored_.assign(starts.begin(), starts.end());
    failures_ = 0;
    failures_to_ignore_ = std::min(2 * failures_to_ignore_ + 1, 63U);
}

bool Workspace::are_disconnected(std::span<const Point> starts, std::span<const Point> goals,
                                 const ExpansionBudget& budget) {
    if (!unexplored_.empty()) regions().explore(std::exchange(unexplored_, {}), budget);
    const bool is_enclosed =
        regions_ && (regions_->are_enclosed(starts, goals) || regions_->are_enclosed(goals, starts));
    if (!is_enclosed) return false;
    note_fast_path(FastPath::known_components);
    failures_to_ignore_ = 0;
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): a search is turned round at most once
Polyline Workspace::run(const Search& search, Algorithm& algorithm, bool replaceable) {
    if (search.recorder != nullptr || !(replaceable || algorithm == Algorithm::flood))
        return run_as_named(search, algorithm);

    Handover handover(search, algorithm);
    return run_until_handover(search, algorithm, replaceable, handover);
}

// NOLINTNEXTLINE(misc-no-recursion): each successor takes over at most once
Polyline Workspace::run_until_handover(const Search& search, Algorithm& algorithm, bool replaceable,
                                       Handover& handover) {
    Successor successor = Successor::none;
    search.budget.offer_handover(handover.switch_threshold(), [&] {
        successor = handover.choose(flood_ ? flood_->fills() : 0);
        return successor != Successor::none;
    });
    Polyline path = run_as_named(search, algorithm);
    search.budget.withdraw_handover();
    switch (successor) {
        case Successor::reversed:
            note_fast_path(FastPath::reversed);
            return run_reversed(search, algorithm, replaceable);
        case Successor::lattice:
            note_fast_path(FastPath::lattice);
            algorithm = Algorithm::flood;
            return made(lattice_, terrain_.usable()).run(search, handover.first_room());
        case Successor::rectangles: {
            std::optional<Polyline> found =
                made(rectangles_, terrain_.usable()).run(search, handover.rectangle_limit());
            if (found) note_fast_path(FastPath::rectangles);
            return found ? std::move(*found) : run_as_named(search, algorithm);
        }
        case Successor::sweep: {
            if (search.landmarks == nullptr) algorithm = Algorithm::dijkstra;
            std::optional<Polyline> found = made(sweep_, terrain_.size()).run(search);
            if (found) note_fast_path(FastPath::tile_sweep);
            handover.note_that_sweep_gave_up();
            return found ? std::move(*found) : run_until_handover(search, algorithm, replaceable, handover);
        }
        case Successor::without_landmarks: {
            note_fast_path(FastPath::without_landmarks);
            Search unguided = search;
            unguided.landmarks = nullptr;
            algorithm = Algorithm::dijkstra;
            return run(unguided, algorithm, replaceable);
        }
        case Successor::bucket_astar:
            note_fast_path(FastPath::bucket_astar);
            algorithm = Algorithm::astar;
            return costs::bucket_astar(search, labels());
        default:
            return path;
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
Polyline Workspace::run_reversed(Search search, Algorithm& algorithm, bool replaceable) {
    const std::vector<Point> goals(goals_.points().begin(), goals_.points().end());
    goals_.assign(std::exchange(search.starts, goals));
    Polyline path = run(search, algorithm, replaceable);
    goals_.assign(goals);
    std::ranges::reverse(path);
    return path;
}

Polyline Workspace::run_as_named(const Search& search, Algorithm algorithm) {
    switch (algorithm) {
        case Algorithm::flood:
            note_fast_path(FastPath::flood);
            return made(flood_, terrain_.usable()).run(search);
        case Algorithm::jps:
            return made(jps_, terrain_, goals_).run(search);
        case Algorithm::bfs:
            return textbook::bfs(search, labels());
        case Algorithm::astar:
            return textbook::astar(search, labels());
        case Algorithm::dfs:
            return textbook::dfs(search, labels());
        case Algorithm::backtrack:
            return textbook::backtrack(search, labels());
        default:
            return costs::dijkstra(search, labels());
    }
}

}  // namespace mazepath::detail::search
