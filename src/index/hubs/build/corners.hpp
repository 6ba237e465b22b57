// The corners of a grid: the only points at which a shortest path has to turn.
#pragma once

#include <algorithm>
#include <bit>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "index/hubs/build/build_threads.hpp"
#include "index/hubs/index_tables.hpp"
#include "mazepath/detail/bits.hpp"
#include "mazepath/rules.hpp"

namespace mazepath::detail::index::hubs::build {

/// Each corner's arcs.
using Graph = std::vector<std::vector<Arc>>;

/// A set of cells, as a word for each tile.
struct CellMarks {
    Tiles tiles;
    std::vector<std::uint64_t> words{};
    /// The tiles whose word is not 0.
    std::vector<std::uint32_t> touched{};

    /// `bits` are the cells of the tile of `cell`.
    void add(Point cell, std::uint64_t bits) {
        std::uint64_t& word = words[tiles.of(cell)];
        if (word == 0) touched.push_back(tiles.of(cell));
        word |= bits;
    }
};

/// What a corner is depends on the moves. Any number of threads may use it at once.
class Corners {
public:
    explicit Corners(const Bits& usable) : usable_(usable) {}
    virtual ~Corners() = default;

    [[nodiscard]] const Bits& usable() const { return usable_; }
    /// Row by row.
    [[nodiscard]] const std::vector<Point>& points() const { return points_; }

    /// The arcs to the corners that a taut path can visit next. Each pair of corners is found from one of its two ends.
    [[nodiscard]] virtual std::vector<Arc> forward_arcs(Point corner) const = 0;
    /// Marks the cells from which a path can make its first turn at the corner.
    virtual void mark_cells(Point corner, CellMarks& marks) const = 0;
    /// False only if no shortest path turns at the corner from one of its neighbours to the other.
    [[nodiscard]] virtual bool may_turn(Point /*from*/, Point /*corner*/, Point /*to*/) const { return true; }

protected:
    /// Calls `corners_in(at)` for each window of 56 cells. It returns their corners as bits, given that `at(dx, dy)` is
    /// the window moved by that step.
    template <class CornersIn>
    void find(const CornersIn& corners_in) {
        constexpr std::int32_t window = 56;
        for (std::int32_t y = 0; y < usable_.height(); ++y) {
            row_starts_.push_back(static_cast<std::uint32_t>(points_.size()));
            for (std::int32_t x = 0; x < usable_.width(); x += window) {
                const std::uint64_t on_grid = (std::uint64_t{1} << std::min(window, usable_.width() - x)) - 1;
                const auto at = [&](int dx, int dy) { return usable_.window(usable_.cell({x + dx, y + dy})); };
                for (std::uint64_t rest = corners_in(at) & on_grid; rest != 0; rest &= rest - 1)
                    points_.push_back({x + std::countr_zero(rest), y});
            }
        }
        row_starts_.push_back(static_cast<std::uint32_t>(points_.size()));
    }
    [[nodiscard]] std::uint32_t number(Point corner) const;

private:
    const Bits& usable_;
    std::vector<Point> points_;
    std::vector<std::uint32_t> row_starts_;
};

/// For four or eight moves, and for lines at any angle.
[[nodiscard]] std::unique_ptr<Corners> make_step_corners(const Bits& usable, Moves moves);
[[nodiscard]] std::unique_ptr<Corners> make_line_corners(const Bits& usable);

/// Joins the corners that a taut path can visit one after the other. Returns nothing if that needs more than
/// `max_edges`.
[[nodiscard]] std::optional<Graph> join_corners(const Corners& corners, std::uint64_t max_edges, BuildThreads& workers);

/// For each tile, the corners at which a path from one of its cells can first turn. Returns nothing if that needs more
/// than `max_links`.
[[nodiscard]] std::optional<Lists<Link>> link_cells(const Corners& corners, std::uint64_t max_links,
                                                    BuildThreads& workers);

}  // namespace mazepath::detail::index::hubs::build
