// Three algorithms for a random spanning tree of the nodes, which is a maze with one path between any two cells.
#include <bit>
#include <utility>

#include "base/simd.hpp"
#include "generate/carving.hpp"

namespace mazepath::detail::generate {
namespace {

constexpr std::uint64_t poll_interval = 1 << 18;

Direction any_of(DirectionSet set, Random& random) {
    for (std::uint32_t skip = random.below(std::popcount(set)); skip > 0; --skip) take_first(set);
    return take_first(set);
}

// The connected components of the nodes: a union-find with union by size and path halving.
class Components {
public:
    explicit Components(std::size_t size) {
        reserve_for_full_use(parents_, size);
        parents_.assign(size, -1);
    }

    void prefetch(Node node) const { base::prefetch(&parents_[node]); }

    // Returns false if the two nodes were already connected.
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

// Steps to a random unvisited neighbour. Where there is none, the walk goes back along the arrows.
void carve_backtracker(Carving& carving, Random& random, const Control& control) {
    Node node = carving.middle();
    carving.mark(node, Carving::joined);
    for (std::uint64_t joined = 1; joined < carving.count();) {
        const DirectionSet fresh = carving.neighbours_without(node, Carving::joined | Carving::outside);
        if (fresh == 0) {
            node = carving.step(node, carving.arrow(node));
            continue;
        }
        const Direction direction = any_of(fresh, random);
        carving.link(node, direction);
        node = carving.step(node, direction);
        carving.mark(node, Carving::joined);
        carving.set_arrow(node, opposite(direction));
        if (++joined % poll_interval == 0) control.poll(joined, carving.count());
    }
}

// Gives each wall a random weight, takes the walls lightest first, and opens each wall whose two sides are not yet
// connected. Walls of equal weight come in reading order, so the memory of a large maze is read in order.
void carve_kruskal(Carving& carving, Random& random, const Control& control) {
    constexpr std::size_t weights = 256;
    // A wall is the node above it or to its left, doubled, plus 1 in the second case.
    std::array<std::vector<std::uint32_t>, weights> by_weight;
    for (auto& walls : by_weight) walls.reserve(carving.count() * 2 / (weights - 4));
    for (std::int32_t y = 0; y < carving.rows(); ++y) {
        control.poll(0, weights);
        for (std::int32_t x = 0; x < carving.columns(); ++x) {
            if (y + 1 < carving.rows()) by_weight[random.below(weights)].push_back(2 * carving.node(x, y));
            if (x + 1 < carving.columns()) by_weight[random.below(weights)].push_back(2 * carving.node(x, y) + 1);
        }
    }
    Components components(carving.size());
    for (std::size_t weight = 0; weight < weights; ++weight) {
        control.poll(weight, weights);
        const std::vector<std::uint32_t>& walls = by_weight[weight];
        for (std::size_t i = 0; i < walls.size(); ++i) {
            const Node coming = walls[std::min(i + 16, walls.size() - 1)] / 2;
            components.prefetch(coming);
            components.prefetch(carving.step(coming, down));
            const Node node = walls[i] / 2;
            const Direction direction = down + walls[i] % 2;
            if (components.unite(node, carving.step(node, direction))) carving.link(node, direction);
        }
    }
}

// Grows one tree, each time by a random node that touches the tree.
void carve_prim(Carving& carving, Random& random, const Control& control) {
    std::vector<Node> frontier{carving.middle()};
    for (std::uint64_t joined = 0; !frontier.empty(); ++joined) {
        if (joined % poll_interval == 0) control.poll(joined, carving.count());
        const Node node = std::exchange(frontier[random.below(frontier.size())], frontier.back());
        frontier.pop_back();
        if (joined > 0) carving.link(node, any_of(carving.neighbours_with(node, Carving::joined), random));
        carving.mark(node, Carving::joined | Carving::queued);
        for (DirectionSet fresh = carving.neighbours_without(node, Carving::queued | Carving::outside); fresh != 0;) {
            frontier.push_back(carving.step(node, take_first(fresh)));
            carving.mark(frontier.back(), Carving::queued);
        }
    }
}

}  // namespace mazepath::detail::generate
