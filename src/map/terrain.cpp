#include "map/terrain.hpp"

#include <cmath>

namespace mazepath::detail::inline map {
namespace {

constexpr std::uint64_t max_unit = 1024;

Shares shares_under(StepCost rule, Travel travel) {
    if (rule == StepCost::average) return {.from = 0.5, .to = 0.5};
    return travel == Travel::forward ? Shares{.from = 0, .to = 1} : Shares{.from = 1, .to = 0};
}

void check_cell_size(const CellSize& size) {
    const auto is_size = [](double length) { return length >= 1e-12 && length <= 1e12; };
    const auto is_row = [&](RowSize row) { return is_size(row.width) && is_size(row.height); };
    if (is_size(size.x) && is_size(size.y) && is_size(size.z) && std::ranges::all_of(size.rows, is_row)) return;
    throw InputError(Message{Option::cell_size, " takes numbers from 1e-12 to 1e12"});
}

}  // namespace

GridRules checked_rules(const GridRules& rules) {
    if (!std::isfinite(rules.radius) || rules.radius < 0) {
        throw InputError(Message{Option::radius, " must be a number of 0 or more"});
    }
    if (rules.unit < 1 || rules.unit > max_unit) {
        throw InputError(Message{Option::unit, " must be a whole number from 1 to " + std::to_string(max_unit)});
    }
    check_cell_size(rules.cell_size);
    return rules;
}

Body body_under(const GridRules& rules) {
    const auto side = static_cast<std::int32_t>(rules.unit);
    return {rules.radius / rules.cell_size.x, rules.cell_size.y / rules.cell_size.x, side};
}

Terrain::Terrain(const Grid& grid, const GridRules& rules, Travel travel)
    : grid_(grid),
      rules_(rules),
      lengths_(rules.cell_size),
      shares_(shares_under(rules.step_cost, travel)),
      body_(body_under(rules)),
      seen_(grid.journal().now()),
      clear_(is_one_cell_ ? Bits() : clear_cells(grid.bits(), body_)),
      neighbours_(usable(), rules) {
    if (!rules.cell_size.is_square() && !grid.has_costs()) ones_ = CostPlane::of_ones(grid.bits());
}

bool Terrain::catch_up() {
    edited_.clear();
    changed_.clear();
    if (!grid_.journal().replay(seen_, [&](Point edited) { edited_.push_back(edited); })) return false;
    if (!is_one_cell_ && !edited_.empty()) patch_clear_cells(grid_.bits(), body_, edited_, clear_, changed_);
    seen_ = grid_.journal().now();
    return true;
}

}  // namespace mazepath::detail::inline map
