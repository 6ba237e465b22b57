// Four-move search on every other cell, two steps at a time.
//
//   n . n . n    The nodes (n) are the cells of one colour of a checkerboard. In a drawn maze they are the
//   . n . n .    rooms and the posts between walls, and the search never reads a row of posts that are
//   n . n . n    all walls. The time for a node is the same on any map.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "base/buffer.hpp"
#include "search/state/search.hpp"

namespace mazepath::detail::search::flood {

/// Whether any cell is open among those an even number of rows and columns from `first`. Each coordinate of `first` is
/// 0 or 1. This may read the whole grid.
[[nodiscard]] bool has_open_cells(const Bits& usable, Point first);

/// What happens when a side arrives at a node.
struct Outcome {
    std::uint8_t byte;
    /// The number of successors, or a special value if the two sides meet.
    std::uint8_t count;
    /// The set of successors, above a bit for the parity of the row.
    std::uint16_t steps;
};

class Lattice {
public:
    explicit Lattice(const Layout& layout);

    /// The nodes are the cells that have the colour of `node`. No start may be a goal.
    [[nodiscard]] Polyline run(const Search& search, Point node);

private:
    using Bytes = std::uint8_t[];  // NOLINT(modernize-avoid-c-arrays): a vector would clear them
    /// The nodes that one side will enter next, each with how the side arrives there.
    using Level = Buffer<std::uint64_t>;
    /// What to add to a node to get the entries that follow it.
    struct alignas(64) Deltas {
        std::array<std::uint64_t, 8> entries{};
    };

    class Run;

    std::uint32_t across_;
    std::uint32_t odd_rows_from_;
    std::unique_ptr<Bytes> nodes_;
    std::vector<Deltas> deltas_;  // by `Outcome::steps`
    std::array<Level, 3> levels_;
};

}  // namespace mazepath::detail::search::flood
