// The cost from some starts to every cell, and the paths back.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "mazepath/detail/places.hpp"
#include "mazepath/place.hpp"

namespace mazepath {

/// The steps that a direction code stands for: up, left, down, right, then the four diagonals.
inline constexpr std::array<Point, 8> directions{
    {{0, -1}, {-1, 0}, {0, 1}, {1, 0}, {-1, -1}, {-1, 1}, {1, 1}, {1, -1}}};

struct Field {
    /// The flow of a start, and of a cell that nothing reaches.
    static constexpr std::uint8_t no_flow = 8;
    static constexpr std::uint8_t by_link = 255;
    static constexpr std::int32_t no_source = -1;

    std::int32_t width = 0;
    std::int32_t height = 0;
    /// Row by row. Infinity where nothing arrives.
    std::vector<double> costs{};
    /// Row by row: the index in `directions` of each cell's next step toward its start.
    std::vector<std::uint8_t> flow{};
    /// Row by row: the number from 0 of the cheapest start, and the lowest in a tie. Empty unless it was asked for.
    std::vector<std::int32_t> sources{};

    /// 0 on a flat map. Otherwise the floors' rows follow each other.
    std::int32_t floors = 0;
    /// Where there are other steps than `directions`, a flow of `no_flow + 1 + i` stands for `other_steps[i]`. A step
    /// off the map wraps round. The flow is empty under turn costs, keys and broken walls, where the next step
    /// depends on the agent's state.
    std::vector<Place> other_steps{};
    /// For each cell with the flow `by_link`, by its index, the step back along that link.
    std::map<std::size_t, Place> link_steps{};
    /// The costs are those of going from each cell to a goal, and the flow leads to that goal. Agents that
    /// follow the flow pay these costs.
    bool toward_goals = false;

    [[nodiscard]] Place size() const { return {width, height, std::max(floors, 1)}; }
    /// The step that a flow stands for at the cell of this index; 0,0,0 for none.
    [[nodiscard]] Place step(std::uint8_t code, std::size_t index) const;

    /// These six throw `OutsideError`.
    [[nodiscard]] double cost(Point p) const;
    /// The next cell on the path to the start; nothing at a start, or where nothing arrives.
    [[nodiscard]] std::optional<Point> next(Point p) const;
    /// The same two on a map with floors.
    [[nodiscard]] double cost_at(Place place) const;
    [[nodiscard]] std::optional<Place> next_at(Place place) const;
    /// Every cell of a shortest path from the nearest start. Empty where nothing arrives.
    [[nodiscard]] std::vector<Place> path_to(Place place) const;
    /// The same cells in the order of the flow: in a field toward goals, the path that an agent takes.
    [[nodiscard]] std::vector<Place> path_from(Place place) const;
};

/// One cell of a field.
template <class Cell>
struct BasicReachedCell {
    Cell place{};
    double cost = 0;
    /// As `Field::step`.
    Place step{};
};

using ReachedCell = BasicReachedCell<Point>;
using MapReachedCell = BasicReachedCell<Place>;

namespace detail {

/// `Field::path_to`, on costs and a flow that a front end holds apart from the rest, and that need not be sound.
[[nodiscard]] std::vector<Place> follow_flow(const Field& rest, std::span<const double> costs,
                                             std::span<const std::uint8_t> flow, Place last);
/// Throws the `UnsupportedError` of a field whose flow is left out.
void require_flow(bool has_flow);

}  // namespace detail

}  // namespace mazepath
