// Makes the cells near walls more expensive, and updates those costs after edits.
#pragma once

#include <vector>

#include "map/agent_rules.hpp"
#include "map/box.hpp"
#include "map/clearance.hpp"
#include "mazepath/control.hpp"

namespace mazepath::detail::inline map {

class Inflater {
public:
    /// `bare` holds the cells before inflation, and has the size of the map's grid. The grid and the map must outlive
    /// the inflater, and the rules must have an inflation.
    Inflater(const Grid& bare, const MapRef& map, const AgentRules& rules);

    /// Updates `inflated`, which must not have changed since the last call.
    void catch_up(Grid& inflated, const Control& control);

private:
    [[nodiscard]] Box around(Point edited) const;
    [[nodiscard]] Point on_grid(Point cell, std::int32_t floor) const;
    void measure_columns(const Box& box, std::int32_t floor, const Control& control);
    void measure_row(const Box& box, std::int32_t y);
    void inflate_row(const Box& box, std::int32_t y, std::int32_t floor);

    const Grid& bare_;
    MapRef map_;
    Inflation inflation_;
    Body body_;
    bool wraps_x_;
    bool wraps_y_;
    Point size_;
    // A wall that is more columns or rows than this from the agent has no effect.
    Point reach_;
    Journal::Mark seen_;
    // For each cell of `measured_`, `gaps_` holds the number of rows from the agent to the nearest wall in that column.
    // `measured_` is the box that is being inflated, widened by the reach.
    Box measured_;
    std::vector<std::int32_t> gaps_;
    // The lower envelope of one row: from left to right, each column whose wall is the nearest for some cell.
    struct Parabola {
        std::int32_t x;
        double squared_rise;
        double nearest_from;
    };
    std::vector<Parabola> envelope_;
    // For one row of a box: the squared distances to walls, and then the costs.
    std::vector<double> row_;
};

}  // namespace mazepath::detail::inline map
