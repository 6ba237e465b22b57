// A field for lines at any angle: its first costs, its flow and its sources.
#pragma once

#include <vector>

#include "mazepath/field.hpp"
#include "search/eikonal/line_costs.hpp"
#include "search/sweep/wavefront.hpp"

namespace mazepath::detail::search::eikonal {

inline constexpr std::array<Place, 3> unit_steps{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

/// Runs a wave at any angle. The front around a point is too curved to interpolate well, so the cells near each of the
/// first `points` starts begin with the cost of a straight line. Returns the cheapest goal that was reached.
std::optional<Place> spread(sweep::Wave wave, std::size_t points, sweep::TileStore& store);

/// The field of such a wave, with its sources if they are wanted.
[[nodiscard]] Field eikonal_field(const sweep::Wave& wave, std::size_t points, bool finds_sources);

/// Returns `Field::sources`, for the finished field of the wave.
[[nodiscard]] std::vector<std::int32_t> upwind_sources(const sweep::Wave& wave, const Field& field);

}  // namespace mazepath::detail::search::eikonal
