// Maps and trips for the tests of many agents.
#pragma once

#include <gtest/gtest.h>

#include <sstream>
#include <vector>

#include "mazepath/mazepath.hpp"
#include "support/grids.hpp"
#include "support/messages.hpp"
#include "support/plan_oracle.hpp"

namespace mazepath::test {

inline Map map_of(const std::string& text, const ReadOptions& options = {}) {
    std::istringstream input(text);
    return read_map(input, options);
}

inline std::vector<Place> open_cells(const Map& map) {
    std::vector<Place> cells;
    detail::each_cell(map, [&](Place cell) {
        if (map.cost(cell) < HUGE_VAL) cells.push_back(cell);
    });
    return cells;
}

/// The cells that four moves reach from the open cell that is nearest to the middle.
inline std::vector<Place> middle_component(const Map& map) {
    const MapSolver solver(map, {.moves = Moves::four});
    const Place middle = solver.nearest_usable({map.size().x / 2, map.size().y / 2}).value_or(Place{});
    std::vector<Place> cells;
    for (const auto& reached : solver.reach({.starts = {middle}})) cells.push_back(reached.place);
    return cells;
}

/// No two have the same start or the same goal. There are fewer if the cells are too few.
inline std::vector<MapTrip> random_trips(Random& random, std::vector<Place> cells, std::size_t count) {
    std::vector<MapTrip> trips(std::min(count, cells.size()));
    for (const auto end : {&MapTrip::start, &MapTrip::goal}) {
        for (std::size_t i = 0; i < trips.size(); ++i) {
            std::swap(cells[i], cells[i + random() % (cells.size() - i)]);
            trips[i].*end = cells[i];
        }
    }
    return trips;
}

}  // namespace mazepath::test
