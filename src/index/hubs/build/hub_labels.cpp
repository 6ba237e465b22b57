// Makes each corner a hub in turn, adding it to the labels of its tree of uncovered paths.
//
// Hubs are added in batches whose trees grow at once, each pruned by the batches before it. That costs a few
// needless entries, and since a batch's size does not depend on the threads, neither do the labels.
#include "index/hubs/build/hub_labels.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/pages.hpp"
#include "index/hubs/build/hub_trees.hpp"
#include "index/hubs/legs.hpp"

namespace mazepath::detail::index::hubs::build {
namespace {

// How many trees of a sample hold each corner, on average. A higher number gives smaller labels and a slower build.
std::size_t sample_depth(std::size_t corners) { return std::clamp<std::size_t>(100'000 / corners, 4, 24); }

class Labeller {
public:
    Labeller(const Hierarchy& hierarchy, const Lists<Arc>& core, std::span<const Point> points, Moves moves,
             BuildThreads& workers)
        : points_(points),
          moves_(moves),
          workers_(workers),
          labels_(core.size()),
          searches_(workers.size(), TreeSearch(hierarchy, core, points, labels_)),
          waiting_(core.size()),
          is_hub_(core.size()) {
        std::iota(waiting_.begin(), waiting_.end(), 0);
    }

    // Whether the labels were finished within `max_bytes`.
    bool label(std::uint64_t max_bytes) {
        while (!waiting_.empty()) {
            std::vector<std::uint32_t> hubs = choose_hubs(sample(), labels_.size());
            if (hubs.empty()) hubs = waiting_;
            for (std::span<const std::uint32_t> rest = hubs; !rest.empty();) {
                const std::size_t batch = std::min<std::size_t>(rest.size(), 1 + hubs_ / 16);
                for (const Tree& tree : grow(rest.first(batch))) add_hub(tree);
                if (bytes() > max_bytes) return false;
                rest = rest.subspan(batch);
            }
            std::erase_if(waiting_, [&](std::uint32_t corner) { return is_hub_[corner]; });
            workers_.report(points_.size() - waiting_.size(), points_.size());
        }
        return true;
    }

    // The last trees show how large the uncovered regions are. It takes about √n hubs to cut n corners apart.
    [[nodiscard]] std::uint64_t likely_bytes_per_corner() const {
        const std::uint64_t so_far = bytes() / labels_.size() + 1;
        const double hubs_to_come = 0.55 * std::sqrt(last_tree_size_ * points_.size() / labels_.size());
        return so_far + std::max(so_far / 8, static_cast<std::uint64_t>(hubs_to_come) * bytes() / entries_);
    }

    void copy_into(Tables& tables) const {
        reserve_for_full_use(tables.steps, steps_.size());
        tables.steps.assign(steps_.begin(), steps_.end());
        reserve_for_full_use(tables.labels.items, entries_);
        for (const std::vector<LabelEntry>& label : labels_) tables.labels.push_back(label);
    }

private:
    [[nodiscard]] std::uint64_t bytes() const {
        return entries_ * sizeof(LabelEntry) + steps_.size() * sizeof(TreeStep);
    }

    std::vector<Tree> grow(std::span<const std::uint32_t> roots) {
        std::vector<Tree> trees(roots.size());
        workers_.for_each(roots.size(), 1 + roots.size() / 256,
                          [&](unsigned worker, std::size_t i) { trees[i] = searches_[worker].grow(roots[i]); });
        return trees;
    }

    std::vector<Tree> sample() {
        std::ranges::sort(waiting_, {}, [&](std::uint32_t corner) { return scramble(corner + hubs_); });
        const std::size_t wanted = sample_depth(labels_.size()) * waiting_.size();
        std::vector<Tree> trees;
        for (std::size_t nodes = 0; nodes < wanted && trees.size() < waiting_.size();) {
            const std::size_t count = std::min(waiting_.size() - trees.size(), 4 + trees.size() / 4);
            for (Tree& tree : grow(std::span(waiting_).subspan(trees.size(), count))) {
                nodes += tree.size();
                trees.push_back(std::move(tree));
            }
        }
        return trees;
    }

    void add_hub(const Tree& tree) {
        places_.clear();
        for (const TreeNode& node : tree) {
            add_steps(points_[node.corner], node.parent == absent ? absent : places_[node.parent], node.via);
            places_.push_back(static_cast<std::uint32_t>(steps_.size() - 1));
            labels_[node.corner].push_back({.length = node.length, .hub = hubs_, .step = places_.back()});
        }
        is_hub_[tree.front().corner] = true;
        entries_ += tree.size();
        last_tree_size_ = tree.size();
        ++hubs_;
    }

    // Stores only turning points, so that a query has nothing to do but copy them.
    void add_steps(Point at, std::uint32_t next, Via via) {
        if (next != absent && is_direct(via) && moves_ != Moves::any) {
            const TreeStep parent = steps_[next];
            const bool runs_on = parent.next != absent && is_direct(parent.via);
            const Point heading = runs_on ? step_toward(parent.at, steps_[parent.next].at) : Point{};
            // Either leg of an edge may come first, so the one that needs no turn at the parent comes last.
            Point fork = bend(parent.at, at, moves_);
            if (fork == parent.at || step_toward(fork, parent.at) != heading) fork = bend(at, parent.at, moves_);
            if (fork == parent.at) fork = at;
            if (step_toward(fork, parent.at) == heading) next = parent.next;
            if (fork != at) {
                steps_.push_back({.at = fork, .next = next, .via = 0});
                next = static_cast<std::uint32_t>(steps_.size() - 1);
            }
        }
        steps_.push_back({.at = at, .next = next, .via = via});
    }

    std::span<const Point> points_;
    Moves moves_;
    BuildThreads& workers_;
    GrowingLabels labels_;
    std::vector<TreeSearch> searches_;
    std::vector<TreeStep> steps_;
    // The step of each node of the tree that is being added.
    std::vector<std::uint32_t> places_;
    std::vector<std::uint32_t> waiting_;
    std::vector<bool> is_hub_;
    std::uint32_t hubs_ = 0;
    std::uint64_t entries_ = 0;
    std::uint64_t last_tree_size_ = 0;
};

}  // namespace

std::optional<std::uint64_t> label_core(const Hierarchy& hierarchy, Moves moves, std::uint64_t max_bytes,
                                        BuildThreads& workers, Tables& tables) {
    const Lists<Arc> core = hierarchy.core_graph();
    Labeller labeller(hierarchy, core, tables.corners, moves, workers);
    if (!labeller.label(max_bytes)) return labeller.likely_bytes_per_corner();
    labeller.copy_into(tables);
    return std::nullopt;
}

}  // namespace mazepath::detail::index::hubs::build
