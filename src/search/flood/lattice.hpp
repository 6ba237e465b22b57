// Four-move search for drawn mazes, whose corridors lie on a lattice.
//
//   # . # # #    Where every other cell of every other row is a wall (a post), the rest are rooms
//   # R . R #    (R) and the doors between two rooms. The search then steps from room to room, a
//   # # # . #    quarter of the cells, and no diagonal step can exist without cutting a corner.
#pragma once

#include <array>
#include <optional>

#include "core/buffer.hpp"
#include "search/state/search.hpp"

namespace mazepath::detail::search::flood {

/// The first room, within 1 of the top left, if the terrain is a lattice on which the starts are all rooms or
/// all doors, and the goals too. It reads up to the whole grid.
[[nodiscard]] std::optional<Point> find_lattice(const Search& search);

class Lattice {
public:
    explicit Lattice(const Layout& layout);

    /// No start may be a goal.
    [[nodiscard]] Polyline run(const Search& search, Point first_room);

private:
    class Run;

    std::uint32_t rooms_across_;
    ZeroPages<std::uint8_t> rooms_;
    std::array<Buffer<std::uint32_t>, 3> levels_;
};

}  // namespace mazepath::detail::search::flood
