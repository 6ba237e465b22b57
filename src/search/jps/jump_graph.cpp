#include "search/jps/jump_graph.hpp"

#include <new>

namespace mazepath::detail::search::jps {

JumpGraph::JumpGraph(const Layout& layout)
    : pages_across_(layout.width() / page_side + 1),
      page_of_(pages_across_ * (layout.height() / page_side + 1)),
      block_count_{layout.width() / jump_block_side + 1, layout.height() / jump_block_side + 1} {}

std::uint32_t JumpGraph::add_page() {
    pages_.emplace_back();
    return static_cast<std::uint32_t>(pages_.size() - 1);
}

std::uint32_t JumpGraph::add_node(Point p) {
    if (nodes_.size() > std::numeric_limits<Arrival>::max() / 8) throw std::bad_alloc();
    nodes_.push_back({.point = p});
    return static_cast<std::uint32_t>(nodes_.size() - 1);
}

void JumpGraph::keep(Arrival from, const Box& box, std::span<const Arrival> fan) {
    constexpr std::size_t most_words = std::size_t{1} << 25;
    if (fans_.size() > most_words) return;
    if (from >= fan_of_.size()) fan_of_.resize(8 * nodes_.capacity());
    blocks_.resize(static_cast<std::size_t>(block_count_.x) * block_count_.y);

    const Point p = nodes_[from / 8].point;
    Block& block = blocks_[p.y / jump_block_side * block_count_.x + p.x / jump_block_side];
    if (block.fans.empty()) block.box = box;
    block.box.include(box);
    block.fans.emplace_back(box, from);

    const std::size_t first = fans_.size();
    const Header header{box, static_cast<std::uint32_t>(fan.size())};
    fans_.resize(first + header_words + fan.size());
    std::memcpy(&fans_[first], &header, sizeof header);
    std::ranges::copy(fan, fans_.data() + first + header_words);
    fan_of_[from] = static_cast<std::uint32_t>(first);
    ++kept_;
}

void JumpGraph::patch(Point changed) {
    if (blocks_.empty()) return;
    // Only straight jumps leave a block, so a fan that passes the cell starts in its row of blocks or its column.
    // A diagonal lands one cell beyond its block, and looks one further.
    const Box edited{changed - Point{1, 1}, changed + Point{1, 1}};
    const auto block_of = [](std::int32_t cell, std::int32_t count) {
        return std::clamp(cell / jump_block_side, 0, count - 1);
    };
    for (std::int32_t y = block_of(changed.y - 2, block_count_.y); y <= block_of(changed.y + 2, block_count_.y); ++y) {
        for (std::int32_t x = 0; x < block_count_.x; ++x) drop_fans(blocks_[y * block_count_.x + x], edited);
    }
    for (std::int32_t x = block_of(changed.x - 2, block_count_.x); x <= block_of(changed.x + 2, block_count_.x); ++x) {
        for (std::int32_t y = 0; y < block_count_.y; ++y) drop_fans(blocks_[y * block_count_.x + x], edited);
    }
    // Dropped fans keep their memory, so all start afresh once most are.
    if (dropped_ > 4096 + kept_ / 8 * 7) {
        fan_of_.clear();
        fans_.resize(1);
        blocks_.clear();
        kept_ = dropped_ = 0;
    }
}

void JumpGraph::drop_fans(Block& block, const Box& edited) {
    if (!block.box.meets(edited)) return;
    for (std::size_t i = block.fans.size(); i-- > 0;) {
        if (!block.fans[i].first.meets(edited)) continue;
        fan_of_[block.fans[i].second] = none;
        block.fans[i] = block.fans.back();
        block.fans.pop_back();
        ++dropped_;
    }
}

}  // namespace mazepath::detail::search::jps
