// A maze while it is carved: nodes in rows and columns, and the links between neighbours.
//
// On the finished grid a node is an open cell, and the cell between two nodes is open if they are linked.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "base/pages.hpp"
#include "base/random.hpp"
#include "map/neighbours.hpp"
#include "mazepath/generate.hpp"

namespace mazepath::detail::generate {

using Node = std::uint32_t;

/// Holds one byte for each node, and a ring of nodes around the maze that are marked `outside`.
class Carving {
public:
    /// A node's marks. The two lowest bits hold a direction, for the style's own use.
    enum Mark : std::uint8_t { linked_down = 4, linked_right = 8, joined = 16, queued = 32, outside = 64 };

    Carving(std::int32_t columns, std::int32_t rows)
        : columns_(columns), rows_(rows), offsets_{-stride(), ~Node{0}, stride(), 1} {
        const std::size_t size = node(0, rows + 1);
        reserve_for_full_use(nodes_, size);
        nodes_.assign(size, outside);
        for (std::int32_t y = 0; y < rows; ++y) std::fill_n(&nodes_[node(0, y)], columns, 0);
    }

    [[nodiscard]] std::int32_t columns() const { return columns_; }
    [[nodiscard]] std::int32_t rows() const { return rows_; }
    [[nodiscard]] std::uint64_t count() const { return std::uint64_t{1} * columns_ * rows_; }
    /// One more than the largest node.
    [[nodiscard]] std::size_t size() const { return nodes_.size(); }

    [[nodiscard]] Node node(std::int32_t x, std::int32_t y) const { return (y + 1) * stride() + x + 1; }
    [[nodiscard]] Node middle() const { return node(columns_ / 2, rows_ / 2); }
    [[nodiscard]] Node step(Node node, Direction direction) const { return node + offsets_[direction]; }

    [[nodiscard]] bool has(Node node, unsigned marks) const { return (nodes_[node] & marks) != 0; }
    void mark(Node node, unsigned marks) { nodes_[node] |= static_cast<std::uint8_t>(marks); }
    void unmark(Node node, unsigned marks) { nodes_[node] &= static_cast<std::uint8_t>(~marks); }

    [[nodiscard]] Direction arrow(Node node) const { return nodes_[node] & 3U; }
    void set_arrow(Node node, Direction direction) {
        nodes_[node] = static_cast<std::uint8_t>((nodes_[node] & ~3U) | direction);
    }

    void link(Node node, Direction direction) {
        mark(direction < down ? step(node, direction) : node, direction % 2 == 0 ? linked_down : linked_right);
    }

    /// The directions in which the neighbour has any of `marks`.
    [[nodiscard]] DirectionSet neighbours_with(Node node, unsigned marks) const {
        DirectionSet set = 0;
        for (Direction direction = 0; direction < 4; ++direction) {
            set |= (has(step(node, direction), marks) ? 1U : 0U) << direction;
        }
        return set;
    }
    [[nodiscard]] DirectionSet neighbours_without(Node node, unsigned marks) const {
        return neighbours_with(node, marks) ^ 15U;
    }

private:
    [[nodiscard]] Node stride() const { return static_cast<Node>(columns_) + 1; }

    std::int32_t columns_;
    std::int32_t rows_;
    std::array<Node, 4> offsets_;
    std::vector<std::uint8_t> nodes_;
};

/// Throws `InputError` for a size or a share that is out of range.
void check_options(const GenerateOptions& options);

/// Each of these functions links the nodes of a new carving into one connected maze.
void carve_backtracker(Carving& carving, Random& random, const Control& control);
void carve_kruskal(Carving& carving, Random& random, const Control& control);
void carve_prim(Carving& carving, Random& random, const Control& control);
void carve_wilson(Carving& carving, Random& random, const Control& control);
void carve_rooms(Carving& carving, Random& random, const Control& control);

}  // namespace mazepath::detail::generate
