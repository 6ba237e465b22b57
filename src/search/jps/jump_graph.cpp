#include "search/jps/jump_graph.hpp"

#include <new>

namespace mazepath::detail::search::jps {
namespace {

// Holds the cells from which a jump could fly into a small box: along its rows, and along its columns.
std::array<Box, 2> sight_of(const Bits& usable, Box box) {
    box = {{std::max(box.low.x, 0), std::max(box.low.y, 0)},
           {std::min(box.high.x, usable.width() - 1), std::min(box.high.y, usable.height() - 1)}};
    Box rows = box;
    for (std::int32_t y = box.low.y; y <= box.high.y; ++y) {
        rows.include({{box.low.x - ones_before(usable.bytes(), usable.cell({box.low.x, y})), y},
                      {box.high.x + ones_after(usable.bytes(), usable.cell({box.high.x, y})), y}});
    }
    const auto last_row = [&](std::int32_t y, std::int32_t step) {
        std::uint64_t open = (std::uint64_t{1} << box.width()) - 1;
        while ((open &= usable.window(usable.cell({box.low.x, y + step}))) != 0) y += step;
        return y;
    };
    return {rows, {{box.low.x, last_row(box.low.y, -1)}, {box.high.x, last_row(box.high.y, 1)}}};
}

}  // namespace

JumpGraph::JumpGraph(const Bits& usable)
    : usable_(usable),
      pages_across_(usable.width() / page_side + 1),
      page_of_(pages_across_ * (usable.height() / page_side + 1)),
      block_count_{usable.width() / jump_block_side + 1, usable.height() / jump_block_side + 1} {}

std::uint32_t JumpGraph::add_page() {
    pages_.emplace_back();
    return static_cast<std::uint32_t>(pages_.size() - 1);
}

std::uint32_t JumpGraph::add_node(Point p) {
    if (nodes_.size() > std::numeric_limits<Arrival>::max() / 8) throw std::bad_alloc();
    nodes_.push_back({.point = p});
    return static_cast<std::uint32_t>(nodes_.size() - 1);
}

void JumpGraph::keep(Arrival from, const Box& box, const Box& spine, std::span<const Arrival> fan) {
    constexpr std::size_t most_words = std::size_t{1} << 25;
    if (fans_.size() > most_words) return;
    if (from >= fan_of_.size()) fan_of_.resize(8 * nodes_.capacity());
    blocks_.resize(static_cast<std::size_t>(block_count_.x) * block_count_.y);

    const Point p = nodes_[from / 8].point;
    Block& block = blocks_[p.y / jump_block_side * block_count_.x + p.x / jump_block_side];
    if (block.fans.empty()) block.box = box;
    block.box.include(box);
    block.fans.push_back({box, spine, from});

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
    const std::array<Box, 2> sight = sight_of(usable_, affected);
    for (const Box& arm : sight) {
        // A spine ends at most one cell outside its block.
        const Point low{(arm.low.x - 1) / jump_block_side, (arm.low.y - 1) / jump_block_side};
        for (Point p = low; p.y <= (arm.high.y + 1) / jump_block_side; ++p.y) {
            for (p.x = low.x; p.x <= (arm.high.x + 1) / jump_block_side; ++p.x) {
                drop_fans(blocks_[p.y * block_count_.x + p.x], affected, sight);
            }
        }
    }
    // Dropped fans keep their memory, so all start afresh once most are.
    if (dropped_ > 4096 + kept_ / 8 * 7) forget_fans();
}

void JumpGraph::forget_fans() {
    fan_of_.clear();
    fans_.resize(1);
    blocks_.clear();
    kept_ = dropped_ = 0;
}

void JumpGraph::drop_fans(Block& block, const Box& affected, const std::array<Box, 2>& sight) {
    if (!block.box.meets(affected)) return;
    for (std::size_t i = block.fans.size(); i-- > 0;) {
        const Kept& fan = block.fans[i];
        if (!fan.box.meets(affected) || !(fan.spine.meets(sight[0]) || fan.spine.meets(sight[1]))) continue;
        fan_of_[fan.from] = none;
        block.fans[i] = block.fans.back();
        block.fans.pop_back();
        ++dropped_;
    }
}

}  // namespace mazepath::detail::search::jps
