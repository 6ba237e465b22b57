// Turns the starts, goals and stops that cover several cells into plain lists of cells.
#pragma once

#include <cstdint>
#include <vector>

#include "search/engine.hpp"

namespace mazepath::detail::solver {

using Areas = std::vector<std::vector<Point>>;

/// Moves the cells of `areas` to the end of `ends`. Returns the number of the end or the area that each cell belongs
/// to, or nothing if there is no area. `what` names an end in the `OutsideError` that is thrown if no cell results.
[[nodiscard]] std::vector<std::int32_t> list_areas(std::string_view what, Areas& areas, std::vector<Point>& ends);

/// Removes the cells that are not usable from both lists, but leaves the first cell of an area that has no other.
void drop_unusable(const Bits& usable, std::vector<Point>& ends, std::vector<std::int32_t>& numbers);

/// Gives the problem an area for each stop, with only its usable cells, and makes one cell of each area the stop.
void list_stops(const Bits& usable, search::Problem& problem);

/// Moves each stop to the cell of its area that the cheapest path enters, and clears the areas. The problem's ends must
/// be usable. Only the graph engine can search through areas.
void choose_stops(search::Engine& graph_engine, search::Problem& problem, const Control& control);

}  // namespace mazepath::detail::solver
