#include "solver/view.hpp"

#include <utility>

#include "map/bounds.hpp"
#include "map/put_cost.hpp"

namespace mazepath::detail::solver {

View::View(const Map& base, const search::graph::Movement& movement) : base_(base) {
    if (!movement.given.tile_costs.empty()) prices_.emplace(movement.given.tile_costs);
    if (movement.inflation) inflater_.emplace(bare_, base, movement);
}

void View::catch_up(std::span<const Place> avoided, const Control& control) {
    const Place size = base_.size();
    for (const Place place : avoided) require_inside("the avoided cell", place, size, base_.frame.has_floors());
    // The mark is held aside meanwhile, so that all is copied again after an exception.
    if (!base_.grid.journal().replay(std::exchange(seen_at_, {}), [&](Point cell) { copy_cell(cell); })) copy_all();
    if (seen_.links.version() != base_.links.version()) seen_.links = base_.links;
    avoid(avoided);
    if (inflater_) inflater_->catch_up(seen_.grid, control);
    seen_at_ = base_.grid.journal().now();
}

void View::copy_all() {
    seen_ = base_;
    seen_.tiles = {};
    if (prices_ || inflater_) bare() = prices_ ? prices_->grid_of(base_) : std::move(seen_.grid);
    avoided_.clear();
    stays_avoided_ = Bits(base_.grid.width(), base_.grid.height(), false);
}

void View::copy_cell(Point cell) {
    const Place place = base_.frame.folded(cell);
    if (prices_ && !base_.contains(place)) return;
    put_cost(bare(), cell, prices_ ? prices_->cost_at(base_, place) : base_.grid.cost(cell));
}

// Only the cells that differ are edited, so the engines keep most of what they know.
void View::avoid(std::span<const Place> places) {
    std::swap(avoided_, last_avoided_);
    avoided_.clear();
    for (const Place place : places) avoided_.push_back(base_.frame.to_grid(base_.frame.unfolded(place)));
    for (const Point cell : avoided_) stays_avoided_.set(cell, true);
    for (const Point cell : last_avoided_) {
        if (!stays_avoided_.test(cell)) copy_cell(cell);
    }
    Grid& grid = bare();
    for (const Point cell : avoided_) {
        stays_avoided_.set(cell, false);
        if (grid.bits().test(cell)) grid.set_open(cell, false);
    }
}

}  // namespace mazepath::detail::solver
