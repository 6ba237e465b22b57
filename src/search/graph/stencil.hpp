// The steps out of a cell: where each leads, how long it is, and which other cells it needs open.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "map/agent_rules.hpp"
#include "map/terrain.hpp"

namespace mazepath::detail::search::graph {

/// A bit for each step, by its number.
using StepSet = std::uint64_t;
inline constexpr std::size_t max_steps = max_offsets;

struct Step {
    /// A step costs its rate times the sum of the costs of some cells: those that it crosses, and the cell that it
    /// leaves or enters or both. Each of the other two numbers is the rate or 0.
    double rate = 0;
    double for_leaving = 0;
    double for_entering = 0;
    /// Every cell that a step passes is where another step ends, so these are sets of steps.
    StepSet crosses = 0;
    StepSet needs_all = 0;
    StepSet needs_one = 0;
    /// The only steps that a shortest path needs after this one, where all cells around are open and cost the same.
    StepSet successors = ~StepSet{0};
    /// The length as the rules count it, and the distance between the cells' centres.
    double length = 0;
    double distance = 0;
    Place offset{};
    /// The offset from the cell that this step entered back to the cell that it left, and that offset as a field's flow
    /// code.
    Place back{};
    std::uint8_t flow = 0;
};

struct StepTable {
    /// Steps to cells that lie side by side, whose bits one load fetches.
    struct Run {
        Cell delta;
        std::uint32_t first;
        StepSet steps;
    };

    std::vector<Step> steps;
    /// What each step adds to a cell's number.
    std::vector<Cell> deltas;
    std::vector<Run> runs;
    StepSet all = 0;
    /// The steps that need other cells open.
    StepSet guarded = 0;
};

/// A step's number stands for the same direction at every cell.
class Stencil {
public:
    Stencil(const MapRef& map, const AgentRules& rules, Travel travel);

    /// Hexagons have a table for shifted cells and one for the rest, and rows of unequal size one for each row.
    [[nodiscard]] const StepTable& at(Place place) const {
        return tables_[(place.x & column_mask_) + (place.y & row_mask_)];
    }
    /// The number of that table. A row that is off the map has some table.
    [[nodiscard]] std::size_t table_number(Place place) const {
        return std::min<std::size_t>((place.x & column_mask_) + (place.y & row_mask_), tables_.size() - 1);
    }
    [[nodiscard]] std::span<const StepTable> tables() const { return tables_; }
    /// The farthest that a step goes along each axis.
    [[nodiscard]] Place reach() const { return reach_; }
    /// The lengths of the shortest and of the longest step.
    [[nodiscard]] double shortest() const { return shortest_; }
    [[nodiscard]] double longest() const { return longest_; }
    /// The flow code of a cell whose step back has this offset.
    [[nodiscard]] std::uint8_t flow_code(Place back) const;
    /// As in `Field`.
    [[nodiscard]] const std::vector<Place>& other_steps() const { return other_steps_; }

private:
    std::vector<StepTable> tables_;
    std::int32_t column_mask_ = 0;
    std::int32_t row_mask_ = 0;
    Place reach_{};
    double shortest_ = HUGE_VAL;
    double longest_ = 0;
    std::vector<Place> other_steps_;
};

inline Place magnitudes(Place offset) { return {std::abs(offset.x), std::abs(offset.y), std::abs(offset.z)}; }

}  // namespace mazepath::detail::search::graph
