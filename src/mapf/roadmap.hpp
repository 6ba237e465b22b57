// A map as a graph in which every edge takes one tick.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "map/agent_map.hpp"
#include "mapf/lists.hpp"
#include "mapf/path.hpp"
#include "mazepath/solver.hpp"
#include "search/graph/grid_graph.hpp"

namespace mazepath::detail::mapf {

/// Every cell is a node, so the numbers of the nodes stay the same when the map is edited. They are numbered block by
/// block, and a block is a square of 16 by 16 cells.
class Roadmap {
public:
    static constexpr Node block_size = 256;

    /// The map must outlive it. It has no edges until `catch_up`. Both throw `UnsupportedError` unless all steps take
    /// the same time.
    Roadmap(const Map& map, const Rules& rules);
    /// Applies the map's latest edits, and returns whether there were any.
    bool catch_up(const Control& control = {});

    [[nodiscard]] const Map& map() const { return map_; }
    [[nodiscard]] std::size_t size() const { return count_cells(blocks_) * block_size; }
    /// About the most memory that the edges take.
    [[nodiscard]] std::uint64_t most_bytes() const;

    /// The place must be on the map.
    [[nodiscard]] Node node(Place place) const;
    [[nodiscard]] Place place(Node node) const;
    /// Starts a message, as in "agent 2: the start 3,7".
    [[nodiscard]] Message about(std::string_view end, Place place, std::size_t agent) const;
    /// These throw `OutsideError` for an end that is off the map, and the second throws `BlockedError` for a wall.
    [[nodiscard]] Node node_of(std::string_view end, Place place, std::size_t agent) const;
    [[nodiscard]] Node usable_node_of(std::string_view end, Place place, std::size_t agent) const;

    [[nodiscard]] bool is_usable(Node node) const { return is_usable_[node]; }
    /// The usable nodes that one step leads to. A wall has them too, for an agent that it has shut in.
    [[nodiscard]] std::span<const Node> next(Node node) const { return next_[node]; }
    [[nodiscard]] std::size_t edge_count() const { return next_.item_count(); }
    /// The number of the edge from one node to another, or `edge_count` if there is none.
    [[nodiscard]] std::size_t edge(Node from, Node to) const { return next_.find(from, to); }
    /// For each node, the usable nodes from which one step leads to it.
    [[nodiscard]] const PaddedLists& previous() const { return previous_; }
    /// The blocks that have a usable node, and the blocks that one step leads to from a block.
    [[nodiscard]] std::span<const std::uint32_t> open_blocks() const { return open_blocks_; }
    [[nodiscard]] std::span<const std::uint32_t> next_blocks(std::uint32_t block) const { return next_blocks_[block]; }

    /// A shortest path between usable nodes, or an empty one. Any thread may ask.
    [[nodiscard]] Path shortest_path(Node start, Node goal) const;

private:
    void check_step_costs() const;
    void add_steps(Place from);
    void list_blocks();

    const Map& map_;
    AgentRules rules_;
    AgentMap cells_;
    // It is made once the cells have their size.
    std::unique_ptr<search::graph::GridGraph> graph_;
    MapSolver solver_;
    Place blocks_;
    std::pair<Journal::Mark, std::uint64_t> version_;

    std::vector<bool> is_usable_;
    Lists next_;
    PaddedLists previous_;
    std::vector<std::uint32_t> open_blocks_;
    Lists next_blocks_;
};

}  // namespace mazepath::detail::mapf
