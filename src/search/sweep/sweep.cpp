#include "search/sweep/sweep.hpp"

#include "search/costs/path_costs.hpp"

namespace mazepath::detail::search::sweep {
namespace {

struct Arrival {
    double cost = infinity;
    Point goal;
};

void reach_goals(const Search& search, const Wavefront::Visit& visit, Arrival& best) {
    const Point origin = origin_of(visit.taken.tile);
    const Box& box = search.goals.box();
    const Point low{std::max(origin.x + 1, box.low.x), std::max(origin.y + 1, box.low.y)};
    const Point high{std::min(origin.x + tile_side, box.high.x), std::min(origin.y + tile_side, box.high.y)};
    for (std::int32_t y = low.y; y <= high.y && low.x <= high.x; ++y) {
        std::uint64_t goals = search.goals.window(search.usable().cell({low.x, y}));
        for (goals &= (std::uint64_t{2} << (high.x - low.x)) - 1; goals != 0; goals &= goals - 1) {
            const Point goal{low.x + std::countr_zero(goals), y};
            const double cost = visit.costs[goal.y - origin.y][goal.x - origin.x];
            if (cost < best.cost) best = {cost, goal};
        }
    }
}

}  // namespace

Sweep::Sweep(Point size)
    : tiles_(size),
      memory_(TileCosts::tile_cells * count_tiles(size).x * count_tiles(size).y),
      costs_(TileCosts::tile_by_tile(memory_.data(), size)) {}

bool Sweep::supports(const Terrain& terrain) {
    const CostPlane::Range range = terrain.costs().range();
    return terrain.is_weighted() && range.low > 1e-250 && range.high < 1e250 &&
           std::min(terrain.size().x, terrain.size().y) >= tile_side;
}

std::optional<Polyline> Sweep::run(const Search& search) {
    const costs::Estimator estimator(search);
    Wavefront front(search, tiles_, costs_, &estimator);
    Wavefront::Visit visit(search);
    Arrival best;
    bool is_wide = false;
    while (front.take(visit, best.cost)) {
        front.relax(visit);
        front.finish(visit);
        if (!search.budget.spend(visit.new_cells + 1)) return Polyline{};
        if (front.is_losing()) return std::nullopt;
        reach_goals(search, visit, best);
        if (tiles_.count_used() * TileCosts::tile_cells > memory_.size() / 32 && !std::exchange(is_wide, true))
            memory_.expect_full_use();
    }
    return best.cost < infinity ? walk_back(search.terrain, best.goal) : Polyline{};
}

// Returns nothing if a step was too cheap to show in the sum, and so cannot be told from its reverse.
std::optional<Polyline> Sweep::walk_back(const Terrain& terrain, Point goal) const {
    const Bits& usable = terrain.usable();
    const costs::CellCosts costs(terrain);
    Polyline path{goal};
    while (cost_at(path.back()) > 0) {
        const Point to = path.back();
        const double cost = cost_at(to);
        const auto leads_here = [&](Direction direction) {
            const Point from = to + directions[direction];
            const double before = cost_at(from);
            return before < cost && costs.after_step(std::bit_cast<Key>(before), usable.cell(from), usable.cell(to),
                                                     direction) <= std::bit_cast<Key>(cost);
        };
        DirectionSet untried = terrain.neighbours().steps_from(usable.cell(to));
        while (untried != 0 && !leads_here(std::countr_zero(untried))) take_first(untried);
        if (untried == 0) return std::nullopt;
        path.push_back(to + directions[take_first(untried)]);
    }
    std::ranges::reverse(path);
    return path;
}

}  // namespace mazepath::detail::search::sweep
