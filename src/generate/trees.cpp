// Four ways to a random spanning tree of the lattice, which is a maze with one route between any two cells.
#include <bit>
#include <utility>

#include "generate/lattice.hpp"

namespace mazepath::detail {
namespace {

constexpr std::uint64_t poll_interval = 1 << 18;

Direction any_of(DirectionSet set, Random& random) {
    for (std::uint32_t skip = random.below(std::popcount(set)); skip > 0; --skip) take_first(set);
    return take_first(set);
}

// Sets of nodes that are linked to one another, united by size, with paths halved.
class Components {
public:
    explicit Components(std::size_t size) {
        reserve_for_full_use(parents_, size);
        parents_.assign(size, -1);
    }

    void prefetch(Node node) const { __builtin_prefetch(&parents_[node]); }

    // False if they were in one set already.
    bool unite(Node a, Node b) {
        a = root(a);
        b = root(b);
        if (a == b) return false;
        if (parents_[a] > parents_[b]) std::swap(a, b);
        parents_[a] += std::exchange(parents_[b], static_cast<std::int32_t>(a));
        return true;
    }

private:
    Node root(Node node) {
        for (; parents_[node] >= 0; node = parents_[node]) {
            if (const std::int32_t grandparent = parents_[parents_[node]]; grandparent >= 0)
                parents_[node] = grandparent;
        }
        return node;
    }

    // A root holds its set's size, negated.
    std::vector<std::int32_t> parents_;
};

}  // namespace

// Walks to any new neighbour, and backs up along the arrows where there is none.
void carve_backtracker(Lattice& lattice, Random& random, const Control& control) {
    Node node = lattice.middle();
    lattice.mark(node, Lattice::joined);
    for (std::uint64_t joined = 1; joined < lattice.count();) {
        const DirectionSet fresh = lattice.neighbours_without(node, Lattice::joined | Lattice::outside);
        if (fresh == 0) {
            node = lattice.step(node, lattice.arrow(node));
            continue;
        }
        const Direction direction = any_of(fresh, random);
        lattice.link(node, direction);
        node = lattice.step(node, direction);
        lattice.mark(node, Lattice::joined);
        lattice.set_arrow(node, opposite(direction));
        if (++joined % poll_interval == 0) control.poll(joined, lattice.count());
    }
}

// Gives each wall a random weight, takes them lightest first, and opens each whose two sides are not yet
// connected. Walls of equal weight come in reading order, so a large maze is swept instead of hopped across.
void carve_kruskal(Lattice& lattice, Random& random, const Control& control) {
    constexpr std::size_t weights = 256;
    // A wall is the node above it or to its left, doubled, plus 1 in the second case.
    std::array<std::vector<std::uint32_t>, weights> by_weight;
    for (auto& walls : by_weight) walls.reserve(lattice.count() * 2 / (weights - 4));
    for (std::int32_t y = 0; y < lattice.rows(); ++y) {
        control.poll(0, weights);
        for (std::int32_t x = 0; x < lattice.columns(); ++x) {
            if (y + 1 < lattice.rows()) by_weight[random.below(weights)].push_back(2 * lattice.node(x, y));
            if (x + 1 < lattice.columns()) by_weight[random.below(weights)].push_back(2 * lattice.node(x, y) + 1);
        }
    }
    Components components(lattice.size());
    for (std::size_t weight = 0; weight < weights; ++weight) {
        control.poll(weight, weights);
        const std::vector<std::uint32_t>& walls = by_weight[weight];
        for (std::size_t i = 0; i < walls.size(); ++i) {
            const Node coming = walls[std::min(i + 16, walls.size() - 1)] / 2;
            components.prefetch(coming);
            components.prefetch(lattice.step(coming, down));
            const Node node = walls[i] / 2;
            const Direction direction = down + walls[i] % 2;
            if (components.unite(node, lattice.step(node, direction))) lattice.link(node, direction);
        }
    }
}

// Grows one tree, each time by any node that touches it.
void carve_prim(Lattice& lattice, Random& random, const Control& control) {
    std::vector<Node> frontier{lattice.middle()};
    for (std::uint64_t joined = 0; !frontier.empty(); ++joined) {
        if (joined % poll_interval == 0) control.poll(joined, lattice.count());
        const Node node = std::exchange(frontier[random.below(frontier.size())], frontier.back());
        frontier.pop_back();
        if (joined > 0) lattice.link(node, any_of(lattice.neighbours_with(node, Lattice::joined), random));
        lattice.mark(node, Lattice::joined | Lattice::queued);
        for (DirectionSet fresh = lattice.neighbours_without(node, Lattice::queued | Lattice::outside); fresh != 0;) {
            frontier.push_back(lattice.step(node, take_first(fresh)));
            lattice.mark(frontier.back(), Lattice::queued);
        }
    }
}

// From each node, walks at random until it meets the tree. A node's arrow is the way that the walk last left
// it, so following the arrows skips the walk's loops (Wilson, "Generating random spanning trees more quickly
// than the cover time", 1996).
void carve_wilson(Lattice& lattice, Random& random, const Control& control) {
    lattice.mark(lattice.middle(), Lattice::joined);
    std::uint64_t steps = 0;
    std::uint64_t joined = 1;
    for (Node first = 0; first < lattice.size(); ++first) {
        if (lattice.has(first, Lattice::outside)) continue;
        for (Node node = first; !lattice.has(node, Lattice::joined);) {
            if (++steps % poll_interval == 0) control.poll(joined, lattice.count());
            const auto direction = static_cast<Direction>(random.bits() % 4);
            const Node next = lattice.step(node, direction);
            if (lattice.has(next, Lattice::outside)) continue;
            lattice.set_arrow(node, direction);
            node = next;
        }
        for (Node node = first; !lattice.has(node, Lattice::joined); ++joined) {
            lattice.mark(node, Lattice::joined);
            lattice.link(node, lattice.arrow(node));
            node = lattice.step(node, lattice.arrow(node));
        }
    }
}

}  // namespace mazepath::detail
