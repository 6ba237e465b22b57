#include "search/workspace.hpp"

#include <algorithm>
#include <utility>

#include "search/costs/dijkstra.hpp"
#include "search/costs/estimator.hpp"
#include "search/state/fast_paths.hpp"
#include "search/textbook/textbook.hpp"

namespace mazepath::detail::search {

Workspace::Workspace(const Grid& grid, const GridRules& rules, Processor processor, Travel travel)
    : terrain_(grid, rules, travel), processor_(processor), travel_(travel), goals_(grid.bits()) {}

bool Workspace::catch_up() {
    if (!terrain_.catch_up()) return false;
    if (jps_) jps_->patch(terrain_.changed());
    for (const Point cell : terrain_.changed()) {
        if (components_) components_->patch(cell);
    }
    return true;
}

graph::GridGraph& Workspace::graph() {
    if (graph_) return *graph_;
    const MapRef map(terrain_.grid());
    const GridRules& own = terrain_.rules();
    AgentRules& rules = graph_rules_.emplace(map, GridRules{own.moves, own.cut_corners, own.step_cost});
    rules.grid.cell_size = {.y = own.cell_size.y / own.cell_size.x, .rows = own.cell_size.rows};
    graph_.emplace(map, rules, travel_).use(terrain_.usable());
    return *graph_;
}

// Exploring a component costs as much as several searches, and a door that often opens can make the result useless. So
// exploring is done ever more rarely, until it saves a search.
void Workspace::note_failure(std::span<const Point> starts) {
    if (++failures_ <= failures_to_ignore_) return;
    unexplored_.assign(starts.begin(), starts.end());
    failures_ = 0;
    failures_to_ignore_ = std::min(2 * failures_to_ignore_ + 1, 63U);
}

bool Workspace::are_disconnected(std::span<const Point> starts, std::span<const Point> goals,
                                 const ExpansionBudget& budget) {
    if (!unexplored_.empty()) components().explore(std::exchange(unexplored_, {}), budget);
    const bool is_enclosed =
        components_ && (components_->are_enclosed(starts, goals) || components_->are_enclosed(goals, starts));
    if (!is_enclosed) return false;
    note_fast_path(FastPath::known_components);
    failures_to_ignore_ = 0;
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): each fast path takes over at most once
Polyline Workspace::run(const Search& search, Algorithm& algorithm, bool replaceable) {
    if (search.recorder != nullptr || !(replaceable || algorithm == Algorithm::flood))
        return run_as_named(search, algorithm);
    // If the sweep gives up, the search starts again and may hand over to another fast path.
    for (Handover handover(search, algorithm);; handover.note_that_sweep_gave_up()) {
        std::optional<FastPath> next;
        search.budget.offer_handover(handover.switch_threshold(), [&] {
            next = handover.choose(flood_ ? flood_->progress() : flood::Flood::Progress{});
            return next.has_value();
        });
        Polyline path = run_as_named(search, algorithm);
        search.budget.withdraw_handover();
        if (!next) return path;
        if (std::optional<Polyline> found = take_over(*next, search, algorithm, replaceable, handover)) {
            note_fast_path(*next);
            return std::move(*found);
        }
        if (*next == FastPath::rectangles) return run_as_named(search, algorithm);
    }
}

// Returns nothing if the fast path gives up.
// NOLINTNEXTLINE(misc-no-recursion)
std::optional<Polyline> Workspace::take_over(FastPath next, Search search, Algorithm& algorithm, bool replaceable,
                                             Handover& handover) {
    switch (next) {
        case FastPath::reversed: {
            const std::vector<Point> goals(goals_.points().begin(), goals_.points().end());
            goals_.assign(std::exchange(search.starts, goals));
            Polyline path = run(search, algorithm, replaceable);
            goals_.assign(goals);
            std::ranges::reverse(path);
            return path;
        }
        case FastPath::lattice:
            algorithm = Algorithm::flood;
            return made(lattice_, terrain_.usable()).run(search, handover.first_post());
        case FastPath::rectangles:
            return made(rectangles_, terrain_.usable()).run(search, handover.rectangle_limit());
        case FastPath::tile_sweep:
            if (search.landmarks == nullptr) algorithm = Algorithm::dijkstra;
            return run_sweep(search);
        case FastPath::without_landmarks:
            search.landmarks = nullptr;
            algorithm = Algorithm::dijkstra;
            return run(search, algorithm, replaceable);
        default:
            algorithm = Algorithm::astar;
            return costs::bucket_astar(search, labels());
    }
}

std::optional<Polyline> Workspace::run_sweep(const Search& search) {
    const std::vector<Place> starts = to_places(search.starts);
    const std::vector<Place> goals = to_places(search.goals.points());
    const std::optional<graph::GraphPath> path = sweep::swept_path(
        {.graph = graph(),
         .budget = search.budget,
         .starts = starts,
         .goals = goals,
         .max_cost = search.max_cost,
         .add_remaining =
             sweep::adding([estimate = costs::Estimator(search)](Place cell) { return estimate(cell.flat()); }),
         .is_well_aimed = search.landmarks != nullptr,
         .processor = search.processor},
        tiles_);
    if (!path) return std::nullopt;
    Polyline cells(path->nodes.size());
    std::ranges::transform(path->nodes, cells.begin(), [](const auto& node) { return node.place.flat(); });
    return cells;
}

Polyline Workspace::run_as_named(const Search& search, Algorithm algorithm) {
    if (is_textbook(algorithm)) return textbook::run_on_grid(search, labels(), algorithm);
    switch (algorithm) {
        case Algorithm::flood:
            note_fast_path(FastPath::flood);
            return made(flood_, terrain_.usable()).run(search);
        case Algorithm::jps:
            return made(jps_, terrain_, goals_).run(search);
        case Algorithm::astar:
            return textbook::astar(search, labels());
        default:
            return costs::dijkstra(search, labels());
    }
}

}  // namespace mazepath::detail::search
