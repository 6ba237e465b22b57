#include "map/agent_map.hpp"

#include <utility>

#include "map/put_cost.hpp"

namespace mazepath::detail::inline map {

AgentMap::AgentMap(const MapRef& base, const AgentRules& rules, std::string_view tile_costs, bool may_avoid)
    : base_(base) {
    if (!tile_costs.empty()) prices_.emplace(tile_costs, base.rest.tiles);
    if (prices_ || rules.inflation || may_avoid) copy_ = std::make_unique<Copy>();
    if (rules.inflation) copy_->inflater.emplace(copy_->bare, base_, rules);
}

void AgentMap::catch_up(std::span<const Point> avoided, const Control& control) {
    if (!copy_) return;
    Grid& cells = copy_->before_inflation();
    // The mark is cleared until the end, so that the next call copies everything again if this call throws.
    const Journal& journal = base_.grid.journal();
    if (!journal.replay(std::exchange(copy_->seen_at, {}),
                        [&](Point cell) { put_cost(cells, cell, own_cost(cell)); })) {
        cells = prices_ ? prices_->grid_of(base_.rest) : base_.grid;
        copy_->avoided.clear();
        copy_->stays_avoided = Bits(cells.width(), cells.height(), false);
    }
    avoid(*copy_, avoided);
    if (copy_->inflater) copy_->inflater->catch_up(copy_->seen, control);
    copy_->seen_at = journal.now();
}

void AgentMap::set_lifted(std::span<const Point> cells, bool are_lifted, const Control& control) {
    for (const Point cell : cells) put_cost(copy_->before_inflation(), cell, are_lifted ? own_cost(cell) : HUGE_VAL);
    if (copy_->inflater) copy_->inflater->catch_up(copy_->seen, control);
}

double AgentMap::own_cost(Point cell) const {
    if (!prices_) return base_.grid.cost(cell);
    const Place place = base_.to_user(cell);
    return base_.rest.contains(place) ? prices_->cost_at(base_.rest, place) : HUGE_VAL;
}

// Only the cells that differ are edited, so the engines keep most of their caches.
void AgentMap::avoid(Copy& copy, std::span<const Point> cells) const {
    Grid& grid = copy.before_inflation();
    for (const Point cell : cells) copy.stays_avoided.set(cell, true);
    for (const Point cell : copy.avoided) {
        if (!copy.stays_avoided.test(cell)) put_cost(grid, cell, own_cost(cell));
    }
    for (const Point cell : cells) {
        copy.stays_avoided.set(cell, false);
        if (grid.bits().test(cell)) grid.set_open(cell, false);
    }
    copy.avoided.assign(cells.begin(), cells.end());
}

}  // namespace mazepath::detail::inline map
