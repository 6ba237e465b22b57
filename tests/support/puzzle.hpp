// A small map with its rules, and a plain search of it that follows the manual and shares no code with the engine.
#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "mazepath/solver.hpp"
#include "support/grids.hpp"

namespace mazepath::test {

inline bool is_close(double a, double b) { return a == b || std::abs(a - b) <= 1e-11 * std::min(a, b); }

struct Puzzle {
    /// Any mixture of rules that the engine serves. A large one spans several tiles of the sweep, and its agent has no
    /// state.
    explicit Puzzle(Random& random, bool is_large = false);

    [[nodiscard]] Place random_place(Random& random) const;
    [[nodiscard]] bool is_usable(Place place) const;
    /// The cost of each cell that can be reached. With `all_keys`, only of arriving with them all.
    [[nodiscard]] std::map<Place, double> costs_from(const std::vector<Place>& starts, bool all_keys = false) const;
    /// The least that a path of cells can cost; infinity if it is not legal.
    [[nodiscard]] double cost_of(const std::vector<Place>& path) const;
    /// Of a path that takes no link and crosses no edge.
    [[nodiscard]] double length_of(const std::vector<Place>& path) const;
    [[nodiscard]] CellSize cell_size() const;
    [[nodiscard]] double straight_distance(Place a, Place b) const;
    [[nodiscard]] Place nearest_usable(Place place) const;
    /// What a query sees, with no tiles, unit, radius or inflation left. The functions above need such a puzzle.
    [[nodiscard]] Puzzle plain(const MapQuery& query) const;

    Map map{.grid = Grid(1, 1)};
    MapRules rules;
    /// A path counts only once it has made these, in order.
    std::vector<Place> stops;
    /// The knight's steps, as a place and an offset, on which the radius would overlap a wall.
    std::set<std::pair<Place, Place>> brushing;
    /// How often each has been drawn is counted by the tests.
    std::vector<std::string> features;
};

/// A puzzle that may also have tiles, a large unit and inflation.
Puzzle agent_puzzle(Random& random);

}  // namespace mazepath::test
