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

void JumpGraph::patch(const Box& affected) {
    if (blocks_.empty()) return;
    // A fan that passes a cell starts in that cell's row of blocks or its column, or one cell outside them.
    const auto block_of = [&](Point p) {
        return Point{std::clamp(p.x / jump_block_side, 0, block_count_.x - 1),
                     std::clamp(p.y / jump_block_side, 0, block_count_.y - 1)};
    };
    const Point low = block_of(affected.low - Point{1, 1});
    const Point high = block_of(affected.high + Point{1, 1});
    for (std::int32_t y = 0; y < block_count_.y; ++y) {
        const bool is_whole_row = y >= low.y && y <= high.y;
        for (std::int32_t x = is_whole_row ? 0 : low.x; x <= (is_whole_row ? block_count_.x - 1 : high.x); ++x) {
            drop_fans(blocks_[y * block_count_.x + x], affected);
        }
    }
    // Dropped fans keep their memory, so all start afresh once most are.
    if (dropped_ > 4096 + kept_ / 8 * 7) {
        fan_of_.clear();
        fans_.resize(1);
        blocks_.clear();
        kept_ = dropped_ = 0;
    }
}

void JumpGraph::drop_fans(Block& block, const Box& affected) {
    if (!block.box.meets(affected)) return;
    for (std::size_t i = block.fans.size(); i-- > 0;) {
        if (!block.fans[i].first.meets(affected)) continue;
        fan_of_[block.fans[i].second] = none;
        block.fans[i] = block.fans.back();
        block.fans.pop_back();
        ++dropped_;
    }
}

}  // namespace mazepath::detail::search::jps
