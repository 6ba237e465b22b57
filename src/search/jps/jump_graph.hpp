// The jump points met so far, and the jumps between them, kept from one query to the next.
//
// The jumps from a point, for one direction of arrival, are its fan. A fan depends only on the cells in and beside its
// box, so it is valid for every query whose goals are elsewhere, and only an edit there drops it.
#pragma once

#include <cstring>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "base/simd.hpp"
#include "map/length.hpp"
#include "search/jps/jumper.hpp"

namespace mazepath::detail::search::jps {

class JumpGraph {
public:
    static constexpr std::uint32_t none = 0;
    static constexpr Length unreached = std::numeric_limits<Length>::max();

    /// Every member except `point` belongs to the current search.
    struct Node {
        Length length = unreached;
        Point point;
        std::uint32_t parent = none;
        std::uint16_t arrival = 0;
        bool is_waiting = false;
    };
    /// 8 × a node, plus a direction of arrival.
    using Arrival = std::uint32_t;

    /// `usable` must outlive this.
    explicit JumpGraph(const Bits& usable);

    Node& operator[](std::uint32_t node) { return nodes_[node]; }
    /// Makes the node if it is new.
    std::uint32_t node_at(Point p) {
        const auto [x, y] = std::pair<std::uint32_t, std::uint32_t>(p.x, p.y);
        std::uint32_t& page = page_of_[y / page_side * pages_across_ + x / page_side];
        if (page == none) [[unlikely]]
            page = add_page();
        std::uint32_t& node = pages_[page][y % page_side * page_side + x % page_side];
        if (node == none) node = add_node(p);
        return node;
    }

    /// The fan of an arrival, if it is kept and clear of `goals`.
    [[nodiscard]] std::optional<std::span<const Arrival>> fan(Arrival from, const Box& goals) const {
        if (from >= fan_of_.size() || fan_of_[from] == none) return std::nullopt;
        const std::uint32_t* const words = &fans_[fan_of_[from]];
        Header header;
        std::memcpy(static_cast<void*>(&header), words, sizeof header);
        if (header.box.meets(goals)) return std::nullopt;
        return std::span(words + header_words, header.count);
    }
    void prefetch_fan(Arrival from) const {
        if (from < fan_of_.size()) prefetch(&fans_[fan_of_[from]]);
    }
    /// The boxes are as in `Jumper`.
    void keep(Arrival from, const Box& box, const Box& spine, std::span<const Arrival> fan);

    /// Call with the cells at and beside an edit.
    void patch(const Box& affected);
    void forget_fans();

private:
    static constexpr std::uint32_t page_side = 4;

    struct Header {
        Box box;
        std::uint32_t count = 0;
    };
    static constexpr std::size_t header_words = sizeof(Header) / sizeof(std::uint32_t);

    struct Kept {
        Box box;
        Box spine;
        Arrival from;
    };
    /// The fans that start in one block.
    struct Block {
        Box box;
        std::vector<Kept> fans;
    };

    std::uint32_t add_page();
    std::uint32_t add_node(Point p);
    void drop_fans(Block& block, const Box& affected, const std::array<Box, 2>& sight);

    const Bits& usable_;
    std::vector<Node> nodes_{1};
    // Each cell's node, in pages that are made as they are needed.
    std::size_t pages_across_;
    ZeroPages<std::uint32_t> page_of_;
    std::vector<std::array<std::uint32_t, std::size_t{page_side} * page_side>> pages_{1};

    std::vector<std::uint32_t> fan_of_;
    std::vector<std::uint32_t> fans_{none};  // each a header, then its arrivals
    std::size_t kept_ = 0;
    std::size_t dropped_ = 0;
    Point block_count_;
    std::vector<Block> blocks_;
};

}  // namespace mazepath::detail::search::jps
