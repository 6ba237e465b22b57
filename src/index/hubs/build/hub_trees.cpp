// Dijkstra's search, pruned wherever the labels already know the distance (Akiba, Iwata and Yoshida, 2013).
#include "index/hubs/build/hub_trees.hpp"

#include <algorithm>

namespace mazepath::detail::index::hubs::build {
namespace {

// `nodes` has parents before their children.
Tree in_depth_first_order(Tree& nodes) {
    std::vector<std::uint32_t> largest_child(nodes.size(), absent);
    for (auto i = static_cast<std::uint32_t>(nodes.size() - 1); i > 0; --i) {
        nodes[nodes[i].parent].size += nodes[i].size;
        std::uint32_t& largest = largest_child[nodes[i].parent];
        if (largest == absent || nodes[i].size > nodes[largest].size) largest = i;
    }
    // The largest child follows its parent, and the others fill the parent's span from its end.
    Tree tree(nodes.size());
    std::vector<std::uint32_t> place(nodes.size());
    std::vector<std::uint32_t> free_end(nodes.size());
    for (std::uint32_t i = 0; i < nodes.size(); ++i) {
        TreeNode node = nodes[i];
        if (i != 0) {
            place[i] = largest_child[node.parent] == i ? place[node.parent] + 1 : free_end[node.parent] -= node.size;
            node.parent = place[node.parent];
        }
        free_end[i] = place[i] + node.size;
        tree[place[i]] = node;
    }
    return tree;
}

}  // namespace

Tree TreeSearch::grow(std::uint32_t root) {
    root_to_hub_.resize(graph_.size(), no_length);
    reached_.resize(graph_.size());
    for (const LabelEntry& entry : labels_[root]) root_to_hub_[entry.hub] = entry.length;
    reached_[root].length = 0;
    touched_.assign(1, root);
    settled_.clear();
    settle(root);
    while (!heap_.empty()) {
        const auto [length, corner] = heap_.top();
        heap_.pop();
        if (length == reached_[corner].length && !is_covered(corner, length)) settle(corner);
    }
    for (const LabelEntry& entry : labels_[root]) root_to_hub_[entry.hub] = no_length;
    for (const std::uint32_t corner : touched_) reached_[corner] = {};
    return in_depth_first_order(settled_);
}

bool TreeSearch::is_covered(std::uint32_t corner, Length length) const {
    // The latest hubs are the nearest, and so the likeliest to cover it. A hub covers all shortest paths through it.
    return std::any_of(labels_[corner].rbegin(), labels_[corner].rend(), [&](const LabelEntry& entry) {
        return entry.length == 0 || root_to_hub_[entry.hub] + entry.length <= length;
    });
}

void TreeSearch::settle(std::uint32_t corner) {
    const Reached here = reached_[corner];
    const auto place = static_cast<std::uint32_t>(settled_.size());
    settled_.push_back({.length = here.length, .corner = corner, .parent = here.parent, .via = here.via, .size = 1});
    for (const Arc& arc : graph_[corner]) {
        Reached& next = reached_[arc.to];
        if (here.length + arc.length >= next.length) continue;
        if (here.parent != absent && !hierarchy_.may_turn(points_[settled_[here.parent].corner], here.via,
                                                          points_[corner], arc.via, points_[arc.to]))
            continue;
        if (next.length == no_length) touched_.push_back(arc.to);
        next = {.length = here.length + arc.length, .parent = place, .via = backward(arc.via)};
        heap_.emplace(next.length, arc.to);
    }
}

}  // namespace mazepath::detail::index::hubs::build
