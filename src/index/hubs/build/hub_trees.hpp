// Trees of the shortest paths that no hub covers yet.
#pragma once

#include <queue>
#include <vector>

#include "index/hubs/build/hierarchy.hpp"

namespace mazepath::detail::index::hubs::build {

struct TreeNode {
    Length length;
    std::uint32_t corner;
    /// A position in the same tree, or `absent` at the root.
    std::uint32_t parent;
    /// The edge to the parent.
    Via via;
    /// The number of nodes in its subtree, which starts with the node itself.
    std::uint32_t size;
};

/// In depth-first order, the largest child first, so that a path to the root lies in a few unbroken runs.
using Tree = std::vector<TreeNode>;

/// Each corner's label, while hubs are still being added.
using GrowingLabels = std::vector<std::vector<LabelEntry>>;

/// The scratch memory of one thread.
class TreeSearch {
public:
    /// `graph` is the hierarchy's core, and `points` are its corners.
    TreeSearch(const Hierarchy& hierarchy, const Lists<Arc>& graph, std::span<const Point> points,
               const GrowingLabels& labels)
        : hierarchy_(hierarchy), graph_(graph), points_(points), labels_(labels) {}

    /// The corners to which the labels do not yet give the distance from `root`, and the root itself.
    [[nodiscard]] Tree grow(std::uint32_t root);

private:
    using Entry = std::pair<Length, std::uint32_t>;
    struct Reached {
        Length length = no_length;
        std::uint32_t parent = absent;
        Via via = 0;
    };

    [[nodiscard]] bool is_covered(std::uint32_t corner, Length length) const;
    void settle(std::uint32_t corner);

    const Hierarchy& hierarchy_;
    const Lists<Arc>& graph_;
    std::span<const Point> points_;
    const GrowingLabels& labels_;
    std::vector<Length> root_to_hub_;
    std::vector<Reached> reached_;
    std::vector<std::uint32_t> touched_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap_;
    Tree settled_;
};

/// Chooses the next hubs: the corners, best first, that together lie on most of the paths from the roots of `sample`.
/// The list is empty only if no tree has more than its root.
[[nodiscard]] std::vector<std::uint32_t> choose_hubs(const std::vector<Tree>& sample, std::size_t corners);

}  // namespace mazepath::detail::index::hubs::build
