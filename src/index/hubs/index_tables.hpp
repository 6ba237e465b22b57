// What an index stores. These records are also the file's, so none of them may change within a format version.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "map/length.hpp"
#include "mazepath/error.hpp"
#include "mazepath/point.hpp"
#include "mazepath/rules.hpp"

namespace mazepath::detail::index::hubs {

/// No corner, step or parent.
inline constexpr std::uint32_t absent = std::numeric_limits<std::uint32_t>::max();

/// Stands for no path. It is longer than any shortest path, and adding a path's length to it does not overflow.
inline constexpr Length no_length = Length{1} << 63U;

/// The edge between two corners: twice the number of a `Shortcut`, plus 1 if it is walked backward. Shortcut 0 stands
/// for a direct edge across open cells.
using Via = std::uint32_t;

inline bool is_direct(Via via) { return via < 2; }
inline Via backward(Via via) { return via ^ 1U; }

struct Shortcut {
    Point middle;
    Via before;
    Via after;
};

struct Arc {
    Length length;
    std::uint32_t to;
    Via via;
};

/// 64 bits that need no more alignment than 32 do, so that a `Link` has no padding.
using Mask = std::array<std::uint32_t, 2>;

inline std::uint64_t bits_of(Mask mask) { return std::bit_cast<std::uint64_t>(mask); }

/// A corner that some cells of one tile walk straight to.
struct Link {
    /// The cells that link to the corner, row by row.
    Mask cells;
    /// Of the first 64 groups of hubs in the corner's label, those that none of the cells needs to reach by this link.
    Mask skipped_hubs;
    std::uint32_t corner;
};

/// How many hubs of a label form a group. At any angle a cell has so many links that the groups must cover every hub.
inline std::size_t group_size(std::size_t label, Moves moves) { return moves == Moves::any ? (label + 63) / 64 : 1; }

/// One hub of a corner's label. `step` is that corner's position in the hub's tree.
struct LabelEntry {
    Length length;
    std::uint32_t hub;
    std::uint32_t step;
};

/// A point in a hub's tree of shortest paths. Where `via` is direct, one straight or diagonal run leads to `next`, and
/// the path to the hub turns there or takes a shortcut.
struct TreeStep {
    Point at;
    std::uint32_t next;
    Via via;
};

/// Lists of any length, one after another in one array.
template <class T>
struct Lists {
    std::vector<std::uint32_t> starts{0};
    std::vector<T> items;

    [[nodiscard]] std::size_t size() const { return starts.size() - 1; }
    std::span<const T> operator[](std::size_t i) const {
        return {items.data() + starts[i], items.data() + starts[i + 1]};
    }
    void push_back(std::span<const T> list) {
        items.insert(items.end(), list.begin(), list.end());
        starts.push_back(static_cast<std::uint32_t>(items.size()));
    }
};

/// Square tiles of 64 cells, numbered row by row.
class Tiles {
public:
    Tiles(std::int32_t width, std::int32_t height) : across_((width + 7) / 8), down_((height + 7) / 8) {}

    [[nodiscard]] std::uint32_t size() const { return across_ * down_; }
    [[nodiscard]] std::uint32_t of(Point p) const { return (p.y >> 3) * across_ + (p.x >> 3); }
    [[nodiscard]] static unsigned bit(Point p) { return (p.y & 7) * 8 + (p.x & 7); }
    [[nodiscard]] Point first_cell(std::uint32_t tile) const {
        return {static_cast<std::int32_t>(tile % across_ * 8), static_cast<std::int32_t>(tile / across_ * 8)};
    }

private:
    std::uint32_t across_;
    std::uint32_t down_;
};

/// The corners of the core come first, and have labels. The rest have arcs, each to a corner before it.
struct Tables {
    std::vector<Point> corners;
    /// By tile.
    Lists<Link> links;
    Lists<LabelEntry> labels;
    std::vector<TreeStep> steps;
    /// By a corner's number less the size of the core.
    Lists<Arc> arcs;
    std::vector<Shortcut> shortcuts;

    /// True if the budget had no room for tables. Queries must then search the grid.
    [[nodiscard]] bool empty() const { return links.size() == 0; }
};

/// Calls `visit` on each array of `tables`, in the file's order.
template <class AnyTables, class Visit>
void for_each_array(AnyTables& tables, Visit visit) {
    visit(tables.corners);
    visit(tables.links.starts);
    visit(tables.links.items);
    visit(tables.labels.starts);
    visit(tables.labels.items);
    visit(tables.steps);
    visit(tables.arcs.starts);
    visit(tables.arcs.items);
    visit(tables.shortcuts);
}

[[noreturn]] inline void throw_damaged() {
    throw InputError(Message{"the index is damaged; build it again"}, ErrorCode::damaged_index);
}

}  // namespace mazepath::detail::index::hubs
