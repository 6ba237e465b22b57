// Makes cells dearer near walls, and keeps that in step with edits.
#pragma once

#include <vector>

#include "map/agent_rules.hpp"
#include "map/box.hpp"
#include "map/clearance.hpp"
#include "mazepath/control.hpp"

namespace mazepath::detail::inline map {

class Inflater {
public:
    /// Both must outlive it, and the rules must have an inflation. The grid is one of the map's size.
    Inflater(const Grid& bare, const MapRef& map, const AgentRules& rules);

    /// `inflated` is as the last call left it.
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
    // The most columns and rows from the unit to a wall that counts.
    Point reach_;
    Journal::Mark seen_;
    // For a box's rows, in its columns and those within reach: the rows from the unit to the column's nearest wall.
    Box measured_;
    std::vector<std::int32_t> gaps_;
    // For one row: the columns whose wall is the nearest one somewhere, from left to right.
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
