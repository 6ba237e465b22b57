// The corners of a grid: the only cells at which a shortest path has to turn.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "index/hubs/build/build_threads.hpp"
#include "index/hubs/index_tables.hpp"
#include "mazepath/detail/bits.hpp"
#include "mazepath/rules.hpp"

namespace mazepath::detail::index::hubs::build {

/// The range of directions between two kinds of step: an eighth of the compass, or a quarter with four moves.
struct Sector {
    Point trunk;
    Point branch;
};

/// Each corner's arcs.
using Graph = std::vector<std::vector<Arc>>;

/// A corner has a wall diagonally next to it, and none on the two sides between. It is tangent to the
/// sectors in which a path can brush past that wall:
///   # .
///   . c   c is tangent to paths that head up and right, or down and left.
class Corners {
public:
    Corners(const Bits& usable, Moves moves);

    [[nodiscard]] const Bits& usable() const { return usable_; }
    [[nodiscard]] Moves moves() const { return moves_; }
    [[nodiscard]] std::span<const Sector> sectors() const;

    /// Row by row.
    [[nodiscard]] const std::vector<Point>& points() const { return points_; }
    [[nodiscard]] std::uint32_t number(Point corner) const;

    /// The usable cells other than the corners that are tangent to `sector`.
    [[nodiscard]] const Bits& clear(Sector sector) const {
        const Point heading = sector.trunk + sector.branch;
        return clear_[heading.x * heading.y > 0 ? 0 : 1];
    }
    [[nodiscard]] bool is_clear(Point p) const { return clear_[0].test(p) && clear_[1].test(p); }

private:
    const Bits& usable_;
    Moves moves_;
    std::array<Bits, 2> clear_;
    std::vector<Point> points_;
    std::vector<std::uint32_t> row_starts_;
};

/// Joins the corners that a taut path can visit one after the other. Returns nothing if that needs more than
/// `max_edges`.
[[nodiscard]] std::optional<Graph> join_corners(const Corners& corners, std::uint64_t max_edges, BuildThreads& workers);

/// For each tile, the corners at which a path from one of its cells can first turn. Returns nothing if that needs more
/// than `max_links`.
[[nodiscard]] std::optional<Lists<Link>> link_cells(const Corners& corners, std::uint64_t max_links,
                                                    BuildThreads& workers);

}  // namespace mazepath::detail::index::hubs::build
