#include "mapf/distance_table.hpp"

#include <algorithm>

namespace mazepath::detail::mapf {

std::size_t blocks_within(const Roadmap& roadmap, std::uint64_t bytes, std::size_t tables) {
    const std::uint64_t numbers = bytes / sizeof(Tick) / std::max<std::size_t>(tables, 1);
    const std::uint64_t fixed = roadmap.size() / Roadmap::block_size + Roadmap::block_size;
    return std::min<std::uint64_t>((std::max(numbers, fixed) - fixed) / Roadmap::block_size, roadmap.size());
}

DistanceTable TableMaker::make(Node goal, std::span<const Node> starts, Coverage coverage) {
    constexpr Node block_size = Roadmap::block_size;
    DistanceTable table;
    table.goal_ = goal;
    table.is_whole_ = coverage.is_whole(roadmap_);
    const std::vector<std::uint32_t> part =
        table.is_whole_ ? std::vector<std::uint32_t>() : band(goal, starts, coverage);
    const std::span covered = table.is_whole_ ? roadmap_.open_blocks() : part;
    table.begins_.resize(roadmap_.size() / block_size);
    table.values_.reserve((covered.size() + 1) * block_size);
    table.values_.resize(block_size, never);
    queue_.resize(std::max(queue_.size(), covered.size() * block_size + 1));

    for (const std::uint32_t block : covered) std::fill_n(&labels_[std::size_t{block} * block_size], block_size, never);
    if (labels_[goal] == never && roadmap_.is_usable(goal)) search_from(goal);
    for (const std::uint32_t block : covered) {
        const std::span labels(&labels_[std::size_t{block} * block_size], block_size);
        table.begins_[block] = static_cast<std::uint32_t>(table.values_.size());
        table.values_.insert(table.values_.end(), labels.begin(), labels.end());
        std::ranges::fill(labels, 0);
    }
    return table;
}

std::vector<std::uint32_t> TableMaker::band(Node goal, std::span<const Node> starts, Coverage coverage) const {
    std::vector<std::uint32_t> covered;
    std::vector<bool> is_covered(roadmap_.size() / Roadmap::block_size);
    const auto cover = [&](std::uint32_t block) {
        if (!is_covered[block]) covered.push_back(block);
        is_covered[block] = true;
    };
    for (const Node start : starts) {
        if (!roadmap_.is_usable(start) || !roadmap_.is_usable(goal)) continue;
        for (const Node node : roadmap_.shortest_path(start, goal)) cover(node / Roadmap::block_size);
    }
    const std::size_t blocks = std::min(std::max(coverage.wanted, 3 * covered.size()), coverage.most);
    for (std::size_t i = 0; i < covered.size() && covered.size() < blocks; ++i)
        std::ranges::for_each(roadmap_.next_blocks(covered[i]), cover);
    return covered;
}

// Breadth-first search with no branch that depends on the labels: each candidate is written to a list, and stays there
// only if it is new. Reading all of a level's neighbours before labelling any lets the processor overlap the reads.
void TableMaker::search_from(Node goal) {
    if (candidates_.size() <= roadmap_.edge_count()) candidates_ = ZeroPages<Node>(roadmap_.edge_count() + 1);
    Tick* const labels = labels_.data();
    Node* end = queue_.data();
    *end++ = goal;
    labels[goal] = 0;
    Tick distance = 1;
    for (const Node* node = queue_.data(); node != end; ++distance) {
        Node* last = candidates_.data();
        for (; node != end; ++node) {
            roadmap_.previous().each(*node, [&](Node before) {
                *last = before;
                last += static_cast<std::size_t>(labels[before] == never);
            });
        }
        for (const Node candidate : std::span(candidates_.data(), last)) {
            *end = candidate;
            end += static_cast<std::size_t>(std::exchange(labels[candidate], distance) == never);
        }
    }
}

}  // namespace mazepath::detail::mapf
