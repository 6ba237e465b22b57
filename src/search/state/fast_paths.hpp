// Counts the fast paths that `auto` takes in place of a plain search. Each is taken only on some maps, and the counts
// let tests/graph/fast_paths_test.cpp prove that it has compared every one with Dijkstra's algorithm.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace mazepath::detail::search::inline state {

enum class FastPath : std::uint8_t {
    flood,
    jump_points,
    kept_jumps,
    lattice,
    rectangles,
    bucket_astar,
    /// The same search, from the goals to the starts.
    reversed,
    tile_sweep,
    swept_field,
    /// A field labels first the cells that it reaches without a detour.
    no_detour,
    known_components,
    link_router,
    leg_searched_again,
    kept_leg,
    link_field,
    both_ends,
    successor_pruning,
    height_heuristic,
    table_from_field,
    /// The search that would run without an index.
    without_landmarks,
    /// At any angle: two ways to skip parts of a long scan, and an edit that keeps the scans elsewhere. These are
    /// compared with a visibility graph, in tests/search/angles_test.cpp.
    horizon,
    bypass,
    kept_scan,
    count
};

/// The counts of the calling thread.
inline thread_local std::array<std::uint64_t, static_cast<std::size_t>(FastPath::count)> fast_paths_taken{};

inline void note_fast_path(FastPath path) { ++fast_paths_taken[static_cast<std::size_t>(path)]; }

}  // namespace mazepath::detail::search::inline state
