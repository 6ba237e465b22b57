#include "grid/terrain.hpp"

#include <cmath>

namespace mazepath::detail::inline grid {
namespace {

Shares shares_under(StepCost rule, Travel travel) {
    if (rule == StepCost::average) return {.from = 0.5, .to = 0.5};
    return travel == Travel::forward ? Shares{.from = 0, .to = 1} : Shares{.from = 1, .to = 0};
}

Body body_under(const Rules& rules) {
    if (rules.radius == 0 || rules.cell_size == CellSize{}) return {rules.radius};
    // Sizes are typed in decimal, so a whole number of cells comes out of the division slightly off.
    return {rules.radius / rules.cell_size.x * (1 + 1e-12), rules.cell_size.y / rules.cell_size.x};
}

void check_cell_size(const CellSize& size) {
    const double y = size.latitude ? std::abs(size.y) : size.y;
    const auto is_size = [](double length) { return length >= 1e-12 && length <= 1e12; };
    if (is_size(size.x) && is_size(y) && is_size(size.z) && std::abs(size.latitude.value_or(0)) <= 90 + y) return;
    throw InputError(
        size.latitude ? Message{"the raster's longitudes and latitudes are out of range; check its coordinate system"}
                      : Message{Option::cell_size, " takes numbers from 1e-12 to 1e12"});
}

}  // namespace

Rules checked_rules(const Rules& rules) {
    if (!std::isfinite(rules.radius) || rules.radius < 0) {
        throw InputError(Message{Option::radius, " must be a number of 0 or more"});
    }
    if (rules.moves != Moves::four && rules.moves != Moves::eight) {
        throw InputError(Message{Option::moves, " must be 4 or 8"});
    }
    check_cell_size(rules.cell_size);
    if (rules.cell_size.latitude && rules.radius != 0) {
        throw UnsupportedError(
            Message{"longitude and latitude cannot serve ", Option::radius, "; leave it out, or project the raster"});
    }
    return rules;
}

Terrain::Terrain(const Grid& grid, const Rules& rules, Travel travel)
    : grid_(grid),
      rules_(checked_rules(rules)),
      lengths_(rules.cell_size, grid.height()),
      shares_(shares_under(rules.step_cost, travel)),
      body_(body_under(rules)),
      seen_(grid.journal().now()),
      clear_(has_radius() ? clear_cells(grid.bits(), body_) : Bits()),
      neighbours_(usable(), rules) {
    if (!rules.cell_size.is_square() && !grid.has_costs()) ones_ = CostPlane::of_ones(grid.bits());
}

bool Terrain::catch_up() {
    changed_.clear();
    const bool known = grid_.journal().replay(seen_, [&](Point edited) {
        if (has_radius()) {
            patch_clear_cells(grid_.bits(), body_, edited, clear_, changed_);
        } else {
            changed_.push_back(edited);
        }
    });
    if (known) seen_ = grid_.journal().now();
    return known;
}

}  // namespace mazepath::detail::inline grid
