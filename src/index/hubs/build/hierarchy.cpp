// The lower levels of a contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008).
//
// Each round tries corners of low degree, and contracts those that need the fewest shortcuts for their arcs. Two
// neighbours of such a corner get a shortcut unless a witness, another path of up to three arcs, is as short. A missed
// witness costs only a needless shortcut. A witness avoids the corners that rank earlier in the round, so all corners
// can be searched in parallel.
#include "index/hubs/build/hierarchy.hpp"

#include <algorithm>
#include <numeric>

namespace mazepath::detail::index::hubs::build {
namespace {

std::size_t quantile(std::vector<std::size_t> values, std::ptrdiff_t percent) {
    const auto nth = values.begin() + std::ssize(values) * percent / 100;
    std::ranges::nth_element(values, nth);
    return *nth;
}

}  // namespace

// Two arcs of a corner, by their positions in its list.
struct Hierarchy::Bypass {
    std::uint32_t in;
    std::uint32_t out;
};

class Hierarchy::WitnessSearch {
public:
    explicit WitnessSearch(const Hierarchy& hierarchy)
        : hierarchy_(hierarchy), graph_(hierarchy.graph_), rank_(hierarchy.rank_) {}

    std::vector<Bypass> bypasses(std::uint32_t corner) {
        lengths_.resize(graph_.size(), no_length);
        const std::vector<Arc>& arcs = graph_[corner];
        const std::vector<Point>& points = hierarchy_.points_;
        std::vector<Bypass> needed;
        for (std::uint32_t in = 1; in < arcs.size(); ++in) {
            outs_.clear();
            for (std::uint32_t out = 0; out < in; ++out) {
                if (hierarchy_.may_turn(points[arcs[in].to], arcs[in].via, points[corner], arcs[out].via,
                                        points[arcs[out].to]))
                    outs_.push_back(out);
            }
            if (outs_.empty()) continue;
            spread(arcs[in].to, rank_[corner], arcs[in].length + arcs[outs_.back()].length);
            for (const std::uint32_t out : outs_) {
                if (!reaches(arcs[out].to, rank_[corner], arcs[in].length + arcs[out].length))
                    needed.push_back({in, out});
            }
            for (const std::uint32_t touched : touched_) lengths_[touched] = no_length;
            touched_.clear();
        }
        return needed;
    }

private:
    // Records the paths of one and two arcs, up to `limit`.
    void spread(std::uint32_t from, std::uint32_t rank, Length limit) {
        for (const Arc& first : graph_[from]) {
            if (first.length > limit) break;
            if (rank_[first.to] <= rank) continue;
            note(first.to, first.length);
            for (const Arc& second : graph_[first.to]) {
                if (first.length + second.length > limit) break;
                note(second.to, first.length + second.length);
            }
        }
    }

    void note(std::uint32_t corner, Length length) {
        touched_.push_back(corner);
        lengths_[corner] = std::min(lengths_[corner], length);
    }

    [[nodiscard]] bool reaches(std::uint32_t to, std::uint32_t rank, Length limit) const {
        return lengths_[to] <= limit || std::ranges::any_of(graph_[to], [&](const Arc& last) {
                   return lengths_[last.to] + last.length <= limit && rank_[last.to] > rank;
               });
    }

    const Hierarchy& hierarchy_;
    const Graph& graph_;
    const std::vector<std::uint32_t>& rank_;
    std::vector<Length> lengths_;
    std::vector<std::uint32_t> touched_;
    std::vector<std::uint32_t> outs_;
};

Hierarchy::Hierarchy(const Corners& corners, Graph graph)
    : corners_(corners),
      points_(corners.points()),
      graph_(std::move(graph)),
      core_(points_.size()),
      is_contracted_(points_.size()),
      rank_(points_.size(), absent) {
    std::iota(core_.begin(), core_.end(), 0);
    // Lists stay sorted by length, so that a search can stop at its limit.
    for (std::vector<Arc>& arcs : graph_) std::ranges::sort(arcs, {}, [](Arc a) { return std::pair(a.length, a.to); });
}

std::uint64_t Hierarchy::bytes() const {
    return points_.size() * (sizeof(Point) + sizeof(std::uint32_t)) + kept_arcs_ * sizeof(Arc) +
           shortcuts_.size() * sizeof(Shortcut);
}

void Hierarchy::contract_some(BuildThreads& workers) {
    const std::vector<std::uint32_t> tried = candidates();
    for (std::uint32_t i = 0; i < tried.size(); ++i) rank_[tried[i]] = i;
    std::vector<WitnessSearch> searches(workers.size(), WitnessSearch(*this));
    std::vector<std::vector<Bypass>> bypasses(tried.size());
    std::vector<std::size_t> costs(tried.size());
    workers.for_each(tried.size(), 4, [&](unsigned worker, std::size_t i) {
        const std::size_t degree = graph_[tried[i]].size();
        bypasses[i] = searches[worker].bypasses(tried[i]);
        costs[i] = degree <= 2 ? 0 : 64 * bypasses[i].size() / degree;
    });
    const std::size_t max_cost = quantile(costs, 33);
    for (std::size_t i = 0; i < tried.size(); ++i) {
        if (costs[i] <= max_cost) contract(tried[i], bypasses[i]);
    }
    std::erase_if(core_, [&](std::uint32_t corner) { return is_contracted_[corner]; });
    for (const std::uint32_t corner : tried) rank_[corner] = absent;
}

std::vector<std::uint32_t> Hierarchy::candidates() const {
    std::vector<std::size_t> degrees(core_.size());
    std::ranges::transform(core_, degrees.begin(), [&](std::uint32_t corner) { return graph_[corner].size(); });
    // A corridor's corners always qualify, or a tree would lose only its leaves and the hierarchy grow deep.
    const std::size_t max_degree = std::max<std::size_t>(quantile(degrees, 75), 2);

    // The order changes with each round, so that a corner that stays does not shield its neighbours for ever.
    std::vector<std::uint32_t> chosen;
    std::vector<bool> beside_chosen(graph_.size());
    for (std::uint32_t pass = 0; pass < 8; ++pass) {
        for (std::size_t i = 0; i < core_.size(); ++i) {
            const std::uint32_t corner = core_[i];
            if (scramble(corner + static_cast<std::uint32_t>(core_.size())) >> 29U != pass) continue;
            if (degrees[i] > max_degree || beside_chosen[corner]) continue;
            chosen.push_back(corner);
            for (const Arc& arc : graph_[corner]) beside_chosen[arc.to] = true;
        }
    }
    return chosen;
}

void Hierarchy::contract(std::uint32_t corner, const std::vector<Bypass>& bypasses) {
    const std::vector<Arc>& arcs = graph_[corner];
    contracted_.push_back(corner);
    is_contracted_[corner] = true;
    kept_arcs_ += arcs.size();
    for (const Arc& arc : arcs) std::erase_if(graph_[arc.to], [&](const Arc& back) { return back.to == corner; });
    for (const auto [in, out] : bypasses) {
        const auto via = static_cast<Via>(2 * shortcuts_.size());
        const Length length = arcs[in].length + arcs[out].length;
        shortcuts_.push_back({.middle = points_[corner], .before = backward(arcs[in].via), .after = arcs[out].via});
        for (const std::uint32_t end : {in, out})
            first_points_.push_back(first_point(backward(arcs[end].via), points_[corner]));
        add_arc(arcs[in].to, {.length = length, .to = arcs[out].to, .via = via});
        add_arc(arcs[out].to, {.length = length, .to = arcs[in].to, .via = backward(via)});
    }
}

void Hierarchy::add_arc(std::uint32_t from, Arc arc) {
    std::vector<Arc>& arcs = graph_[from];
    if (const auto old = std::ranges::find(arcs, arc.to, &Arc::to); old != arcs.end()) {
        if (old->length <= arc.length) return;
        arcs.erase(old);
    }
    arcs.insert(std::ranges::upper_bound(arcs, arc.length, {}, &Arc::length), arc);
}

std::vector<std::uint32_t> Hierarchy::numbers() const {
    std::vector<std::uint32_t> numbers(points_.size());
    for (std::uint32_t i = 0; i < core_.size(); ++i) numbers[core_[i]] = i;
    auto number = static_cast<std::uint32_t>(points_.size());
    for (const std::uint32_t corner : contracted_) numbers[corner] = --number;
    return numbers;
}

Lists<Arc> Hierarchy::renumbered_arcs(std::span<const std::uint32_t> corners) const {
    Lists<Arc> arcs;
    for (const std::uint32_t corner : corners) arcs.push_back(graph_[corner]);
    const std::vector<std::uint32_t> number = numbers();
    for (Arc& arc : arcs.items) arc.to = number[arc.to];
    return arcs;
}

Lists<Arc> Hierarchy::core_graph() const { return renumbered_arcs(core_); }

Tables Hierarchy::tables() const {
    Tables tables;
    tables.corners.resize(points_.size());
    const std::vector<std::uint32_t> number = numbers();
    for (std::size_t corner = 0; corner < points_.size(); ++corner) tables.corners[number[corner]] = points_[corner];
    tables.arcs = renumbered_arcs(std::vector<std::uint32_t>(contracted_.rbegin(), contracted_.rend()));
    tables.shortcuts = shortcuts_;
    return tables;
}

}  // namespace mazepath::detail::index::hubs::build
