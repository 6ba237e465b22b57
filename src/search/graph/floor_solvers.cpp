#include "search/graph/floor_solvers.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "map/put_cost.hpp"
#include "search/fields/whole_field.hpp"
#include "search/state/fast_paths.hpp"

namespace mazepath::detail::search::graph {
namespace {

std::unique_ptr<Grid> copy_of_floor(const MapRef& map, std::int32_t z) {
    if (!map.frame.has_floors()) return nullptr;
    const std::int32_t top = map.frame.unfolded({0, 0, z}).y;
    Bits open(map.size().x, map.size().y, false);
    for (std::int32_t y = 0; y < open.height(); ++y) open.set_row(y, map.grid.bits().row(top + y));
    auto grid = std::make_unique<Grid>(std::move(open));
    std::vector<double> costs(grid->width());
    for (std::int32_t y = 0; y < grid->height() && map.grid.has_costs(); ++y) {
        for (std::int32_t x = 0; x < grid->width(); ++x) costs[x] = map.grid.cost({x, top + y});
        grid->set_cost_row(y, costs);
    }
    return grid;
}

}  // namespace

FloorSolver::FloorSolver(const MapRef& map, std::int32_t z, GridRules rules)
    : copy_(copy_of_floor(map, z)), grid_(copy_ ? *copy_ : map.grid), rules_(std::move(rules)) {}

void FloorSolver::apply_edit(Point cell, double cost) {
    ends_.clear();
    legs_.clear();
    if (copy_) put_cost(*copy_, cell, cost);
}

void FloorSolver::note_search(End end, const Result& search, const Control& control) {
    constexpr std::size_t most_bytes = std::size_t{1} << 28U;
    constexpr std::size_t most_ends = 64;
    if (ends_.size() > most_ends) ends_.clear();
    Known& known = ends_[end];
    // The work is in units of roughly a quarter of the time that a field takes for a cell.
    const std::uint64_t an_expansion = search.algorithm == Algorithm::flood ? 1 : 4;
    known.work += search.expanded * an_expansion * (search.algorithm == Algorithm::jps ? 2 : 1);
    const auto cells = static_cast<std::size_t>(grid_.width()) * grid_.height();
    const auto fields = std::ranges::count_if(ends_, [](const auto& other) { return !other.second.costs.empty(); });
    // Within these costs, every sum fits a float at any cell size.
    const bool fits = (fields + 3) * cells * sizeof(float) <= most_bytes && grid_.costs().range().high < 1e15 &&
                      grid_.costs().range().low > 1e-15;
    if (known.work < 4 * cells || !known.costs.empty() || !fits) return;
    Workspace workspace(grid_, rules_, best_processor(), end.second);
    const Field field = fields::whole_field(workspace, {.starts = {end.first}}, 1, control);
    note_fast_path(FastPath::link_field);
    known.costs.resize(cells);
    std::ranges::transform(field.costs, known.costs.begin(), [](double cost) { return static_cast<float>(cost); });
}

// The bound follows from the triangle inequality, which is tight where the field is that of `from` or `to` itself.
double FloorSolver::least_cost(Point from, Point to) const {
    double least = 0;
    for (const auto& [end, known] : ends_) {
        if (known.costs.empty()) continue;
        const auto cost_at = [&costs = known.costs, this](Point cell) {
            return costs[static_cast<std::size_t>(cell.y) * grid_.width() + cell.x];
        };
        const double nearer = cost_at(end.second == Travel::forward ? from : to);
        const double farther = cost_at(end.second == Travel::forward ? to : from);
        // Each cost was rounded to a float. Where both are infinite the difference is NaN, which `max` ignores.
        least = std::max(least, farther * (1 - 0x1p-22) - nearer * (1 + 0x1p-22));
    }
    return least;
}

void FloorSolvers::catch_up() {
    const bool is_known = map_.grid.journal().replay(seen_, [&](Point edited) {
        const Place place = map_.frame.folded(edited);
        const auto found = floors_.find(place.z);
        if (found != floors_.end()) found->second.apply_edit(place.flat(), map_.grid.cost(edited));
    });
    if (!is_known) floors_.clear();
    seen_ = map_.grid.journal().now();
}

}  // namespace mazepath::detail::search::graph
