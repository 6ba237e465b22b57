// Four-move search for drawn mazes, whose corridors lie on a lattice.
//
//   # . # # #    Where every other cell of every other row is a wall (a post), the rest are rooms
//   # R . R #    (R) and the doors between two rooms. The search then steps from room to room, a
//   # # # . #    quarter of the cells. It is exact on any grid, but slower around each open post.
#pragma once

#include <array>

#include "base/buffer.hpp"
#include "search/state/search.hpp"

namespace mazepath::detail::search::flood {

/// If all posts are walls, no diagonal step exists without cutting a corner. This may read the whole grid.
[[nodiscard]] bool posts_are_walls(const Bits& usable, Point first_room);

class Lattice {
public:
    explicit Lattice(const Layout& layout);

    /// The first room is within 1 of the top left. No start may be a goal.
    [[nodiscard]] Polyline run(const Search& search, Point first_room);

private:
    /// A room or post, and the direction of the double step into it.
    struct Step {
        Point to;
        Direction came;
    };
    /// What one side will enter next.
    struct Level {
        Buffer<std::uint32_t> entries;  // into rooms, from rooms
        Buffer<Step> steps;             // all the others

        [[nodiscard]] std::size_t size() const { return entries.size() + steps.size(); }
    };

    class Run;

    std::uint32_t rooms_across_;
    ZeroPages<std::uint8_t> rooms_;
    ZeroPages<std::uint8_t> posts_;  // empty until one is entered
    std::vector<std::uint32_t> entered_posts_;
    std::array<Level, 3> levels_;
};

}  // namespace mazepath::detail::search::flood
