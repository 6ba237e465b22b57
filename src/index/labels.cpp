// Makes each corner a hub in turn, adding it to the labels of its tree of uncovered paths.
//
// Hubs are added in batches whose trees grow at once, each pruned by the batches before it. That costs a few
// needless entries, and since a batch's size does not depend on the threads, neither do the labels.
#include "index/labels.hpp"

#include <algorithm>
#include <numeric>

#include "index/hubs.hpp"
#include "index/trees.hpp"

namespace mazepath::detail {
namespace {

// How many trees of a sample hold each corner, on average. More gives smaller labels, more slowly.
constexpr std::size_t sample_depth = 16;

class Labeller {
public:
    Labeller(const Lists<Arc>& core, std::span<const Point> points, Workers& workers)
        : points_(points),
          workers_(workers),
          labels_(core.size()),
          searches_(workers.size(), TreeSearch(core, labels_)),
          waiting_(core.size()),
          is_hub_(core.size()) {
        std::iota(waiting_.begin(), waiting_.end(), 0);
    }

    std::optional<Labelling> label(std::uint64_t max_entries) {
        while (!waiting_.empty()) {
            std::vector<std::uint32_t> hubs = choose_hubs(sample(), labels_.size());
            if (hubs.empty()) hubs = waiting_;
            for (std::span<const std::uint32_t> rest = hubs; !rest.empty();) {
                const std::size_t batch = std::min<std::size_t>(rest.size(), 1 + hubs_ / 16);
                for (const Tree& tree : grow(rest.first(batch))) add_hub(tree);
                if (steps_.size() > max_entries) return std::nullopt;
                rest = rest.subspan(batch);
            }
            std::erase_if(waiting_, [&](std::uint32_t corner) { return is_hub_[corner]; });
            workers_.report(points_.size() - waiting_.size(), points_.size());
        }
        Labelling result{.labels = {}, .steps = std::move(steps_)};
        result.labels.items.reserve(result.steps.size());
        for (const std::vector<LabelEntry>& label : labels_) result.labels.push_back(label);
        return result;
    }

private:
    std::vector<Tree> grow(std::span<const std::uint32_t> roots) {
        std::vector<Tree> trees(roots.size());
        workers_.for_each(roots.size(), 1 + roots.size() / 256,
                          [&](unsigned worker, std::size_t i) { trees[i] = searches_[worker].grow(roots[i]); });
        return trees;
    }

    std::vector<Tree> sample() {
        std::ranges::sort(waiting_, {}, [&](std::uint32_t corner) { return scramble(corner + hubs_); });
        const std::size_t wanted = sample_depth * waiting_.size();
        std::vector<Tree> trees;
        for (std::size_t nodes = 0; nodes < wanted && trees.size() < waiting_.size();) {
            const std::size_t count = std::min(waiting_.size() - trees.size(), 8 + trees.size() / 4);
            for (Tree& tree : grow(std::span(waiting_).subspan(trees.size(), count))) {
                nodes += tree.size();
                trees.push_back(std::move(tree));
            }
        }
        return trees;
    }

    void add_hub(const Tree& tree) {
        const auto root = static_cast<std::uint32_t>(steps_.size());
        for (const TreeNode& node : tree) {
            labels_[node.corner].push_back(
                {.length = node.length, .hub = hubs_, .step = static_cast<std::uint32_t>(steps_.size())});
            const std::uint32_t next = node.parent == nowhere ? nowhere : root + node.parent;
            steps_.push_back({.at = points_[node.corner], .next = next, .via = node.via});
        }
        is_hub_[tree.front().corner] = true;
        ++hubs_;
    }

    std::span<const Point> points_;
    Workers& workers_;
    GrowingLabels labels_;
    std::vector<TreeSearch> searches_;
    std::vector<TreeStep> steps_;
    std::vector<std::uint32_t> waiting_;
    std::vector<bool> is_hub_;
    std::uint32_t hubs_ = 0;
};

}  // namespace

std::optional<Labelling> label_core(const Lists<Arc>& core, std::span<const Point> points, std::uint64_t max_entries,
                                    Workers& workers) {
    return Labeller(core, points, workers).label(max_entries);
}

}  // namespace mazepath::detail
