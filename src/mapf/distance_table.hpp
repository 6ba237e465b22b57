// The number of steps from each node to one goal, which steers every search of an agent.
//
// A whole table for each of thousands of agents would not fit in memory, and most of it would never be read. So on a
// large map a table covers only a band of blocks along the agent's shortest path, and has the distances within that
// band.
#pragma once

#include <span>
#include <vector>

#include "base/pages.hpp"
#include "mapf/roadmap.hpp"

namespace mazepath::detail::mapf {

class DistanceTable {
public:
    /// `never` for a node that is not covered, or from which no path leads to the goal.
    [[nodiscard]] Tick operator[](Node node) const { return values_[index(node)]; }
    /// The node must be covered.
    void set(Node node, Tick value) { values_[index(node)] = value; }
    /// Gives this value to every node that has one.
    void reset(Tick value) {
        std::ranges::replace_if(
            values_, [](Tick old) { return old != never; }, value);
    }
    [[nodiscard]] Node goal() const { return goal_; }
    /// Whether it covers the whole map. Otherwise only the distances along the paths that it was made for are exact,
    /// and the others may be too high.
    [[nodiscard]] bool is_whole() const { return is_whole_; }
    [[nodiscard]] std::size_t bytes() const { return sizeof(Tick) * (begins_.size() + values_.size()); }

private:
    friend class TableMaker;

    [[nodiscard]] std::size_t index(Node node) const {
        return begins_[node / Roadmap::block_size] + node % Roadmap::block_size;
    }

    Node goal_ = no_node;
    bool is_whole_ = false;
    // Where each block's values begin. The blocks that are not covered share the first values.
    std::vector<std::uint32_t> begins_;
    std::vector<Tick> values_;
};

/// How many blocks a table covers: those that are `wanted`, or a band of three across if that is more, but not many
/// more than the `most`. It always covers its paths.
struct Coverage {
    /// Enough to pass other agents on the way, and enough to choose another way. The second is a map of 256 by 256.
    static constexpr std::size_t narrow = 48;
    static constexpr std::size_t wide = 256;

    std::size_t wanted = narrow;
    std::size_t most = 0;

    [[nodiscard]] bool is_whole(const Roadmap& roadmap) const {
        return std::min(wanted, most) >= roadmap.open_blocks().size();
    }
};

/// How many blocks each of so many tables can cover within these bytes. It may be 0.
[[nodiscard]] std::size_t blocks_within(const Roadmap& roadmap, std::uint64_t bytes, std::size_t tables);

/// One thread's scratch for making tables.
class TableMaker {
public:
    explicit TableMaker(const Roadmap& roadmap) : roadmap_(roadmap) {}

    /// The table covers a shortest path from each usable start, and the nearest other blocks.
    [[nodiscard]] DistanceTable make(Node goal, std::span<const Node> starts, Coverage coverage);

private:
    [[nodiscard]] std::vector<std::uint32_t> band(Node goal, std::span<const Node> starts, Coverage coverage) const;
    void search_from(Node goal);

    const Roadmap& roadmap_;
    // Each is 0 between searches, so that a search takes the nodes outside its blocks as already reached.
    ZeroPages<Tick> labels_{roadmap_.size()};
    std::vector<Node> queue_;
    ZeroPages<Node> candidates_;
};

}  // namespace mazepath::detail::mapf
