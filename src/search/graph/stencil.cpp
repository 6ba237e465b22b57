#include "search/graph/stencil.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "map/step_lengths.hpp"

namespace mazepath::detail::search::graph {
namespace {

bool is_knights(Place offset) { return std::abs(offset.x * offset.y) == 2 && offset.z == 0; }

// Whether `part` is `whole` with some of its coordinates, or none, made 0.
bool is_part_of(Place part, Place whole) {
    return (part.x == 0 || part.x == whole.x) && (part.y == 0 || part.y == whole.y) &&
           (part.z == 0 || part.z == whole.z);
}

bool belongs_to(Moves moves, Place offset) {
    const Place size = magnitudes(offset);
    if (std::max(size.x, size.y) == 2) return is_knights(offset) && (moves == Moves::sixteen || moves == Moves::knight);
    const std::int32_t axes = size.x + size.y + size.z;
    switch (moves) {
        case Moves::four:
            return axes == 1 && size.z == 0;
        case Moves::six:
            return axes == 1;
        case Moves::eighteen:
            return axes == 1 || axes == 2;
        case Moves::twenty_six:
            return axes > 0;
        default:
            return axes > 0 && size.z == 0 && moves != Moves::knight;
    }
}

std::vector<Place> offsets_from(Point cell, const AgentRules& rules, Travel travel) {
    std::vector<Place> offsets = rules.given.offsets;
    // Every other kind of moves has the reverse of each of its steps.
    for (Place& offset : offsets) offset = travel == Travel::forward ? offset : Place{} - offset;
    if (rules.hexagons) {
        for (const Point step : rules.hexagons->steps(cell)) offsets.push_back(to_place(step));
    } else if (offsets.empty()) {
        // The steps that stand in for lines at any angle are those of eight or 26 moves, at their true cost.
        const Moves moves = rules.moves == Moves::any && rules.fills_volume() ? Moves::twenty_six : rules.moves;
        each_place({5, 5, 3}, [&](Place place) {
            if (belongs_to(moves, place - Place{2, 2, 1})) offsets.push_back(place - Place{2, 2, 1});
        });
    }
    return offsets;
}

double distance_of(Place offset, std::int32_t row, const AgentRules& rules, const StepLengths& rows) {
    if (rules.hexagons) return rules.grid.cell_size.x;
    const Place size = magnitudes(offset);
    const double across = size.x * (rows.row(row)[right] + rows.row(row + offset.y)[right]) / 2 * rows.scale();
    double along = 0;
    for (std::int32_t y = 0; y < size.y; ++y) along += rows.row(row + std::min(offset.y, 0) + y)[down] * rows.scale();
    const double upward = size.z * rules.grid.cell_size.z;
    return std::sqrt(across * across + along * along + upward * upward);
}

double length_of(const Step& step, const AgentRules& rules) {
    const double side = rules.grid.cell_size.x;
    if (rules.counts_steps()) return side;
    const bool is_diagonal = step.offset.x != 0 && step.offset.y != 0;
    return rules.given.diagonal_cost && is_diagonal ? *rules.given.diagonal_cost * side : step.distance;
}

void add_corner_rules(Step& step, std::span<const Place> offsets, const AgentRules& rules) {
    const auto steps_where = [&](const auto& holds) {
        StepSet set = 0;
        for (std::size_t i = 0; i < offsets.size(); ++i) set |= StepSet{holds(offsets[i])} << i;
        return set;
    };
    const Place offset = step.offset;
    if (is_knights(offset)) {
        const Place straight{offset.x / 2, offset.y / 2};
        step.crosses = step.needs_all =
            steps_where([&](Place other) { return other == straight || other == offset - straight; });
        return;
    }
    const StepSet beside = steps_where([&](Place other) { return other != offset && is_part_of(other, offset); });
    if (rules.given.cut_corners == CutCorners::never) step.needs_all = beside;
    if (rules.given.cut_corners == CutCorners::one_wall) step.needs_one = beside;
    // Any other pair of steps is longer than some other path, or as long as one that ends in a shorter step.
    if (rules.moves == Moves::twenty_six)
        step.successors = beside | steps_where([&](Place other) { return other == offset; });
}

void add_to_runs(StepTable& table, Cell delta, bool follows_last) {
    const auto number = static_cast<std::uint32_t>(table.deltas.size());
    table.deltas.push_back(delta);
    if (!follows_last || number - table.runs.back().first > 32) table.runs.push_back({delta, number, 0});
    table.runs.back().steps |= StepSet{1} << number;
    table.all |= StepSet{1} << number;
}

StepTable table_at(Point cell, const MapRef& map, const AgentRules& rules, Travel travel, const StepLengths& rows) {
    const std::vector<Place> offsets = offsets_from(cell, rules, travel);
    const bool pays_for_leaving = rules.given.step_cost == StepCost::average || rules.moves == Moves::any;
    const Layout& layout = map.grid.bits();
    StepTable table;
    for (std::size_t i = 0; i < offsets.size(); ++i) {
        Step step{.distance = distance_of(offsets[i], cell.y, rules, rows),
                  .offset = offsets[i],
                  .back = rules.hexagons ? offsets[5 - i] : Place{} - offsets[i]};
        step.length = length_of(step, rules);
        if (!rules.counts_steps()) add_corner_rules(step, offsets, rules);
        step.for_entering = step.rate = step.length / (std::popcount(step.crosses) + (pays_for_leaving ? 2 : 1));
        step.for_leaving = pays_for_leaving ? step.for_entering : 0;
        if (travel == Travel::backward) std::swap(step.for_leaving, step.for_entering);
        table.guarded |= StepSet{(step.needs_all | step.needs_one) != 0} << i;
        const Cell a_floor = layout.offset({0, map.frame.floor_rows + 1});
        add_to_runs(table, layout.offset(step.offset.flat()) + a_floor * static_cast<Cell>(step.offset.z),
                    i > 0 && offsets[i] == offsets[i - 1] + Place{1});
        table.steps.push_back(step);
    }
    return table;
}

}  // namespace

Stencil::Stencil(const MapRef& map, const AgentRules& rules, Travel travel) {
    const StepLengths rows(rules.grid.cell_size);
    if (rules.hexagons) (rules.hexagons->shifts_rows() ? row_mask_ : column_mask_) = 1;
    if (rows.vary_by_row()) row_mask_ = -1;
    const std::int32_t count = rows.vary_by_row() ? map.grid.height() : 1 + column_mask_ + row_mask_;
    for (std::int32_t i = 0; i < count; ++i) {
        for (Step& step : tables_.emplace_back(table_at({i, i}, map, rules, travel, rows)).steps) {
            const Place size = magnitudes(step.offset);
            reach_ = {std::max(reach_.x, size.x), std::max(reach_.y, size.y), std::max(reach_.z, size.z)};
            shortest_ = std::min(shortest_, step.length);
            longest_ = std::max(longest_, step.length);
            step.flow = flow_code(step.back);
            if (step.flow > Field::no_flow + other_steps_.size()) other_steps_.push_back(step.back);
        }
    }
}

std::uint8_t Stencil::flow_code(Place back) const {
    const auto usual = std::ranges::find(directions, back, to_place);
    if (usual != directions.end()) return static_cast<std::uint8_t>(usual - directions.begin());
    return static_cast<std::uint8_t>(Field::no_flow + 1 +
                                     (std::ranges::find(other_steps_, back) - other_steps_.begin()));
}

}  // namespace mazepath::detail::search::graph
