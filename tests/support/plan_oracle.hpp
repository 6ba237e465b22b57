// Judges plans for many agents, and finds the cheapest by trying everything. It shares no code with the planner.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mazepath/mapf.hpp"

namespace mazepath::test {

/// Whether one step leads from a cell to another.
using StepRule = std::function<bool(Place from, Place to)>;

/// Four moves between the open cells of a map, which must outlive the rule.
[[nodiscard]] StepRule four_moves_on(const Map& map);

/// These say what is wrong with one tick or with a whole plan and its figures, or return an empty string.
[[nodiscard]] std::string fault_in_tick(const StepRule& is_step, std::span<const Place> before,
                                        std::span<const Place> after);
[[nodiscard]] std::string fault_in_plan(const StepRule& is_step, std::span<const MapTrip> trips, const MapfPlan& plan);

/// The least sum of arrival times, or nothing if there is no plan. The cells to the power of the agents must be few.
[[nodiscard]] std::optional<std::int64_t> least_cost(const StepRule& is_step, std::span<const Place> cells,
                                                     std::span<const MapTrip> trips);

}  // namespace mazepath::test
