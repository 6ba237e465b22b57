// Names each option, so that an error can say which option it is about. docs/options.md explains them.
#pragma once

#include <cstdint>

namespace mazepath {

// clang-format off
enum class Option : std::uint8_t {
    // Reading a map
    costs, wall, invert, threshold, wall_colour, unknown, layer, level, floors, arrows, keys, tiles, ends, links, heights,
    row_col, from_one, page,
    // Rules
    moves, cut_corners, step_cost, radius, world, cell_size, tile_costs, unit, inflate, hex_layout, offset,
    diagonal_cost, wrap, max_climb, max_drop, hiking, turn_cost, heading, break_walls, slide, run,
    // Queries
    start, goal, via, any_order, avoid, snap, snap_within, max_cost, nearest, fewest_turns, smooth, algorithm,
    direction_order, max_expansions, path_form, letters, sources, corridor, start_costs,
    // New mazes
    size, width, height, seed, style, loops, density, outer_wall, format,
    // Solvers
    index, index_size, threads,
    // Many agents
    agents, seconds, exact, memory,
};
// clang-format on

}  // namespace mazepath
