// Greedy covering of sampled paths (Delling, Goldberg, Pajor and Werneck, 2014).
//
// A corner covers the paths to its subtree in each tree, and as a hub it costs a label entry for about each
// tree that holds it. The corner with the most paths for its cost goes first, and its subtrees are cut off.
#include <numeric>
#include <queue>

#include "index/hubs/build/build_threads.hpp"
#include "index/hubs/build/hub_trees.hpp"

namespace mazepath::detail::index::hubs::build {
namespace {

class Cover {
public:
    Cover(const std::vector<Tree>& sample, std::size_t corners) : gains_(corners), starts_(corners + 1) {
        for (const Tree& tree : sample) {
            const auto root = static_cast<std::uint32_t>(nodes_.size());
            for (const TreeNode& node : tree) {
                const std::uint32_t parent = node.parent == absent ? absent : root + node.parent;
                nodes_.push_back({.corner = node.corner, .parent = parent, .size = node.size, .paths = node.size});
                ++starts_[node.corner];
                // A root lies on all of its tree's paths only because it was sampled.
                if (parent == absent) continue;
                gains_[node.corner].paths += node.size;
                ++gains_[node.corner].trees;
            }
            paths_ += tree.size() - 1;
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        places_.resize(nodes_.size());
        for (std::uint32_t i = 0; i < nodes_.size(); ++i) places_[--starts_[nodes_[i].corner]] = i;
    }

    [[nodiscard]] std::uint64_t paths() const { return paths_; }

    [[nodiscard]] std::uint64_t merit(std::uint32_t corner) const {
        // The constant keeps a corner that few trees hold from winning by luck.
        return (gains_[corner].paths << 16U) / (gains_[corner].trees + 8);
    }

    void take(std::uint32_t corner) {
        for (std::uint32_t i = starts_[corner]; i < starts_[corner + 1]; ++i) cut(places_[i]);
    }

private:
    struct Node {
        std::uint32_t corner;
        std::uint32_t parent;
        std::uint32_t size;
        // The nodes of its subtree that have not been cut off.
        std::uint32_t paths;
    };
    struct Gain {
        std::uint64_t paths = 0;
        std::uint32_t trees = 0;
    };

    void cut(std::uint32_t top) {
        const std::uint32_t paths = nodes_[top].paths;
        if (paths == 0) return;
        for (std::uint32_t i = nodes_[top].parent; i != absent; i = nodes_[i].parent) {
            nodes_[i].paths -= paths;
            if (nodes_[i].parent != absent) gains_[nodes_[i].corner].paths -= paths;
        }
        for (std::uint32_t i = top; i < top + nodes_[top].size;) {
            Node& node = nodes_[i];
            i += node.paths == 0 ? node.size : 1;
            if (node.paths != 0 && node.parent != absent) {
                gains_[node.corner].paths -= node.paths;
                --gains_[node.corner].trees;
                --paths_;
            }
            node.paths = 0;
        }
    }

    std::vector<Node> nodes_;
    std::vector<Gain> gains_;
    // Where each corner occurs in `nodes_`.
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> places_;
    std::uint64_t paths_ = 0;
};

}  // namespace

std::vector<std::uint32_t> choose_hubs(const std::vector<Tree>& sample, std::size_t corners) {
    Cover cover(sample, corners);
    std::priority_queue<std::pair<std::uint64_t, std::uint32_t>> queue;
    for (std::uint32_t corner = 0; corner < corners; ++corner) {
        if (cover.merit(corner) != 0) queue.emplace(cover.merit(corner), corner);
    }
    std::vector<std::uint32_t> hubs;
    // The last third of the sample says too little about the next hub.
    const std::uint64_t enough = cover.paths() / 3;
    while (cover.paths() > enough) {
        const auto [merit, corner] = queue.top();
        queue.pop();
        if (cover.merit(corner) < merit) {
            queue.emplace(cover.merit(corner), corner);
        } else {
            hubs.push_back(corner);
            cover.take(corner);
        }
    }
    return hubs;
}

}  // namespace mazepath::detail::index::hubs::build
