// The oracle: one plain Dijkstra, written from the manual, that shares no code with the library.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "map/grid_rules.hpp"
#include "mazepath/grid.hpp"

namespace mazepath::test {

using detail::GridRules;

/// A snapshot of a grid under some rules.
class Oracle {
public:
    Oracle(const Grid& grid, const GridRules& rules);

    [[nodiscard]] bool is_usable(Point p) const;
    /// The cost of one step, if it is legal.
    [[nodiscard]] std::optional<double> step_cost(Point from, Point to) const;
    /// The cost of a path of single steps, if it is legal.
    [[nodiscard]] std::optional<double> walk(std::span<const Point> path) const;
    /// The cost of every cell, by `index`; infinity where nothing arrives.
    [[nodiscard]] std::vector<double> costs_from(std::span<const Point> starts) const;
    [[nodiscard]] double cost(Point start, Point goal) const;

    [[nodiscard]] const GridRules& rules() const { return rules_; }
    [[nodiscard]] std::size_t index(Point p) const { return static_cast<std::size_t>(p.y) * grid_.width() + p.x; }
    [[nodiscard]] const std::vector<Point>& usable_cells() const { return usable_cells_; }

private:
    Grid grid_;
    GridRules rules_;
    std::vector<bool> usable_;
    std::vector<Point> usable_cells_;
};

/// The places without their floors.
std::vector<Point> flat(std::span<const Place> places);

/// Those of the rules that the oracle knows.
GridRules grid_rules_of(const Rules& rules);

/// Every cell of a path that is given as turning points.
std::vector<Point> fill_in(std::span<const Point> turns);

}  // namespace mazepath::test
