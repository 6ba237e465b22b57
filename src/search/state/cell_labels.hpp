// What a search writes in the cells: the best cost so far, and the direction to the parent.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <limits>
#include <vector>

#include "base/pages.hpp"
#include "base/simd.hpp"
#include "map/neighbours.hpp"

namespace mazepath::detail::search::inline state {

/// A cost, in any form that orders as an integer: a count of steps, a `Length`, a double's bits.
using Key = std::uint64_t;
inline constexpr Key unreached = std::numeric_limits<std::int64_t>::max();

using FourKeys = Four<std::int64_t>;

/// The parent direction of a start.
inline constexpr Direction at_start = Field::no_flow;

/// Memory is touched, and cleared, only in the runs of cells that a search labels.
class CellLabels {
public:
    explicit CellLabels(const Layout& layout)
        : layout_(layout),
          inverted_keys_(layout.size() + run_length),
          parents_(layout.size()),
          run_is_used_(layout.size() / run_length + 1) {}

    [[nodiscard]] Key key(Cell cell) const { return inverted_keys_[cell] ^ unreached; }
    /// The keys of four cells in a row.
    void load_keys(Cell first, FourKeys& keys) const {
        std::memcpy(static_cast<void*>(&keys), &inverted_keys_[first], sizeof keys);
        keys = keys ^ static_cast<std::int64_t>(unreached);
    }
    [[nodiscard]] Direction parent_direction(Cell cell) const { return parents_[cell] & ~settled; }

    /// Labels a cell, and marks it as not settled.
    void set(Cell cell, Key key, Direction parent_direction) {
        if (!run_is_used_[cell / run_length]) [[unlikely]]
            use_run(cell / run_length);
        inverted_keys_[cell] = key ^ unreached;
        parents_[cell] = static_cast<Parent>(parent_direction);
    }

    /// False if the cell was already settled with its present label.
    [[nodiscard]] bool settle(Cell cell) {
        const unsigned before = parents_[cell];
        parents_[cell] = static_cast<Parent>(before | settled);
        return (before & settled) == 0;
    }

    /// Calls `visit(x, key, parent_direction)` for each labelled cell of a row.
    template <class Visit>
    void for_each_in_row(std::int32_t y, Visit visit) const {
        const Cell first = layout_.cell({0, y});
        const Cell end = first + static_cast<Cell>(layout_.width());
        for (Cell from = first, to = 0; from < end; from = to) {
            to = std::min(end, (from / run_length + 1) * run_length);
            if (!run_is_used_[from / run_length]) continue;
            for (Cell cell = from; cell < to; ++cell) {
                if (key(cell) != unreached) visit(cell - first, key(cell), parent_direction(cell));
            }
        }
    }

    /// Calls `visit(cell)` for each labelled cell in reading order, in time that does not depend on the others.
    template <class Visit>
    void for_each(Visit visit) {
        std::ranges::sort(used_runs_);
        for (const Cell run : used_runs_) {
            for (Cell cell = run * run_length; cell < (run + 1) * run_length; ++cell) {
                if (key(cell) != unreached) visit(cell);
            }
        }
    }

    /// Call for each row in turn. Now and then it gives the memory of the rows so far back to the system.
    void release_rows_up_to(std::int32_t y);

    [[nodiscard]] const Layout& layout() const { return layout_; }
    void clear();
    void expect_full_use() const;

    /// Every cell from a start to `cell`, following the parent directions.
    [[nodiscard]] std::vector<Point> path_to(Cell cell) const;

private:
    static constexpr Cell run_length = 64;
    static constexpr unsigned settled = 16;

    // A plain byte could alias anything, and each store would make the compiler reload its pointers.
    enum Parent : std::uint8_t {};

    void use_run(Cell run);

    Layout layout_;
    ZeroPages<Key> inverted_keys_;  // so that untouched memory reads as `unreached`
    ZeroPages<Parent> parents_;
    ZeroPages<bool> run_is_used_;
    std::vector<Cell> used_runs_;
};

}  // namespace mazepath::detail::search::inline state
