// Distance fields and flow fields: the cost from the starts to every cell, and each cell's next step back.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mazepath/detail/places.hpp"
#include "mazepath/place.hpp"

namespace mazepath {

/// The steps that a direction code stands for: up, left, down, right, then the four diagonals.
inline constexpr std::array<Point, 8> directions{
    {{0, -1}, {-1, 0}, {0, 1}, {1, 0}, {-1, -1}, {-1, 1}, {1, 1}, {1, -1}}};

/// The result of a solver's `field`. A cell's flow is the code of its next step toward the cheapest start.
struct Field {
    /// The flow of a start, and of a cell that cannot be reached.
    static constexpr std::uint8_t no_flow = 8;
    /// The flow of a cell whose next step is a link.
    static constexpr std::uint8_t by_link = 255;
    /// The source of a cell that cannot be reached.
    static constexpr std::int32_t no_source = -1;

    std::int32_t width = 0;
    std::int32_t height = 0;
    /// Each cell's cost, row by row. It is infinity for a cell that cannot be reached.
    std::vector<double> costs{};
    /// Each cell's flow, row by row. A flow below 8 is an index in `directions`. The vector is empty under turn costs,
    /// keys or `Rules::break_walls`, because the next step then depends on the agent's state.
    std::vector<std::uint8_t> flow{};
    /// The index of each cell's cheapest start, row by row. A tie goes to the lowest index. The vector is empty unless
    /// `Query::sources` is set.
    std::vector<std::int32_t> sources{};

    /// The number of floors, or 0 on a flat map. The vectors hold one floor after another.
    std::int32_t floors = 0;
    /// The steps that are not in `directions`: a flow of `no_flow + 1 + i` stands for `other_steps[i]`. A step off the
    /// map wraps around to the opposite edge.
    std::vector<Place> other_steps{};
    /// The next step of each cell whose flow is `by_link`, keyed by the cell's index.
    std::map<std::size_t, Place> link_steps{};
    /// If true, each cost is that of going from the cell to a goal, and the flow leads to that goal. An agent that
    /// follows the flow pays exactly this cost.
    bool toward_goals = false;
    /// The unit of the costs, such as "s", "cells", or "m * cost" for metres times the cells' costs. It is empty under
    /// `Rules::cell_size`.
    std::string unit{};
    /// The coordinates of the first cell, as in `Frame`.
    Point first_tile{};

    [[nodiscard]] Place size() const { return {width, height, std::max(floors, 1)}; }
    /// Decodes the flow of the cell at `index`. The step is 0,0,0 for `no_flow`.
    [[nodiscard]] Place step(std::uint8_t code, std::size_t index) const;

    /// Sets the flow of the cell at `index` to any step.
    void set_step(std::size_t index, Place step);

    /// The cost of a cell. This function and those below throw `OutsideError` for a cell that is off the map.
    [[nodiscard]] double cost(Point p) const;
    /// The next cell on the path to the start. There is none at a start, or at a cell that cannot be reached.
    [[nodiscard]] std::optional<Point> next(Point p) const;
    /// Like `cost` and `next`, for a map that may have floors.
    [[nodiscard]] double cost_at(Place place) const;
    [[nodiscard]] std::optional<Place> next_at(Place place) const;
    /// Every cell of a shortest path from the cheapest start to `place`. It is empty if `place` cannot be reached.
    [[nodiscard]] std::vector<Place> path_to(Place place) const;
    /// The reverse of `path_to`. In a field toward goals, this is the path that an agent at `place` takes.
    [[nodiscard]] std::vector<Place> path_from(Place place) const;
};

/// One cell of the list that a solver's `reach` returns.
template <class Cell>
struct BasicReachedCell {
    Cell place{};
    double cost = 0;
    /// The next step toward the cheapest start, or 0,0,0 at a start.
    Place step{};
};

using ReachedCell = BasicReachedCell<Point>;
using MapReachedCell = BasicReachedCell<Place>;

namespace detail {

/// Like `Field::path_to`, for a front end that keeps the costs and the flow in its own arrays. The arrays are checked.
[[nodiscard]] std::vector<Place> follow_flow(const Field& rest, std::span<const double> costs,
                                             std::span<const std::uint8_t> flow, Place last);
/// Unless `has_flow` is true, throws an `UnsupportedError` that says why the field has no flow.
void require_flow(bool has_flow);

}  // namespace detail

}  // namespace mazepath
