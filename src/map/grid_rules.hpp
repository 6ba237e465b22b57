// The part of the rules that the tuned searches and the index know.
#pragma once

#include "mazepath/rules.hpp"

namespace mazepath::detail::inline map {

/// Each field is as in `Rules`, with its default filled in. The moves are four, eight or any.
struct GridRules {
    Moves moves = Moves::four;
    CutCorners cut_corners = CutCorners::never;
    StepCost step_cost = StepCost::enter;
    double radius = 0;
    CellSize cell_size{};
    std::uint64_t unit = 1;

    operator Rules() const {
        return {.moves = moves,
                .cut_corners = cut_corners,
                .step_cost = step_cost,
                .radius = radius,
                .cell_size = cell_size != CellSize{} ? std::optional(cell_size) : std::nullopt,
                .unit = unit != 1 ? std::optional(static_cast<double>(unit)) : std::nullopt};
    }

    friend bool operator==(const GridRules&, const GridRules&) = default;
};

}  // namespace mazepath::detail::inline map
