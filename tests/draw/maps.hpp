// Small maps and results for the drawing tests.
#pragma once

#include <vector>

#include "mazepath/map.hpp"
#include "mazepath/query.hpp"
#include "support/grids.hpp"

namespace mazepath::test {

inline Map block_maze() { return {.grid = drawn({"..#.", "#...", "..#."})}; }

/// Two cells by two.
inline Map thin_maze() {
    return {.grid = drawn({"#####", "#...#", "###.#", "#...#", "#####"}), .frame = {.thin_walls = true}};
}

inline MapResult along(const std::vector<Place>& path) {
    return {.status = Status::found, .start = path.front(), .goal = path.back(), .path = path};
}

/// Turning points through `block_maze`.
inline MapResult block_path() { return along({{0, 0}, {1, 0}, {1, 1}, {3, 1}, {3, 2}}); }

}  // namespace mazepath::test
