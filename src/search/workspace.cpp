#include "search/workspace.hpp"

#include <algorithm>
#include <utility>

#include "search/costs/dijkstra.hpp"
#include "search/textbook/textbook.hpp"

namespace mazepath::detail::search {

Workspace::Workspace(const Grid& grid, const Rules& rules, Processor processor)
    : terrain_(grid, rules), processor_(processor), goals_(grid.bits()) {}

bool Workspace::catch_up() {
    if (!terrain_.catch_up()) return false;
    for (const Point cell : terrain_.changed()) {
        if (jps_) jps_->patch(cell);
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

bool Workspace::is_sealed_off(std::span<const Point> starts, std::span<const Point> goals, const Meter& meter) {
    if (!unexplored_.empty()) regions().explore(std::exchange(unexplored_, {}), meter);
    const bool is_sealed = regions_ && (regions_->are_shut_in(starts, goals) || regions_->are_shut_in(goals, starts));
    if (is_sealed) failures_to_ignore_ = 0;
    return is_sealed;
}

Polyline Workspace::run(const Search& search, Algorithm& algorithm, bool replaceable) {
    const bool may_use_lattice = algorithm == Algorithm::flood || (algorithm == Algorithm::jps && replaceable);
    if (!may_use_lattice || search.recorder != nullptr) return run_as_named(search, algorithm);

    // The lattice search reads the whole map first, so it waits until that is a small share of the work done.
    const std::uint64_t patience = (1024 + terrain_.usable().size() / 1024) / (algorithm == Algorithm::jps ? 8 : 1);
    std::optional<Point> first_room;
    search.meter.offer_handover(patience, [&] {
        const auto is_goal = [&](Point start) { return search.goals.contains(search.usable().cell(start)); };
        if (std::ranges::none_of(search.starts, is_goal)) first_room = flood::find_lattice(search);
        return first_room.has_value();
    });
    Polyline path = run_as_named(search, algorithm);
    search.meter.withdraw_handover();
    if (!first_room) return path;
    algorithm = Algorithm::flood;
    return made(lattice_, terrain_.usable()).run(search, *first_room);
}

Polyline Workspace::run_as_named(const Search& search, Algorithm algorithm) {
    switch (algorithm) {
        case Algorithm::flood:
            return made(flood_, terrain_.usable()).run(search);
        case Algorithm::jps:
            return made(jps_, terrain_.usable(), goals_).run(search);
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
