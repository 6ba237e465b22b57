// Four ways to a random spanning tree of the lattice, which is a maze with one route between any two cells.
#include <bit>
#include <span>
#include <utility>

#include "generate/lattice.hpp"

namespace mazepath::detail {
namespace {

constexpr std::uint64_t poll_interval = 1 << 18;

Direction any_of(DirectionSet set, Random& random) {
    for (std::uint32_t skip = random.below(std::popcount(set)); skip > 0; --skip) take_first(set);
    return take_first(set);
}

std::uint32_t take_any(std::vector<std::uint32_t>& bag, Random& random) {
    const std::uint32_t taken = std::exchange(bag[random.below(bag.size())], bag.back());
    bag.pop_back();
    return taken;
}

// Sets of nodes that are linked to one another, united by size, with paths halved.
class Components {
public:
    explicit Components(std::size_t size) {
        reserve_for_full_use(parents_, size);
        parents_.assign(size, -1);
    }

    // Looks two levels up. These reads depend on no branch, so a run of them waits for memory only once.
    [[nodiscard]] Node ancestor(Node node) const { return parent(parent(node)); }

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
    [[nodiscard]] Node parent(Node node) const {
        const std::int32_t entry = parents_[node];
        return entry ^ ((entry ^ static_cast<std::int32_t>(node)) & (entry >> 31));
    }

    Node root(Node node) {
        while (parents_[node] >= 0) node = parents_[node] = static_cast<std::int32_t>(ancestor(node));
        return node;
    }

    // A root holds its set's size, negated.
    std::vector<std::int32_t> parents_;
};

// Each wall between two nodes, as the upper or left node, doubled, plus 1 if the other is to its right.
std::vector<std::uint32_t> inner_walls(const Lattice& lattice, const Control& control) {
    std::vector<std::uint32_t> walls;
    reserve_for_full_use(walls, 2 * lattice.count());
    for (std::int32_t y = 0; y < lattice.rows(); ++y) {
        control.poll(0, lattice.count());
        for (std::int32_t x = 0; x < lattice.columns(); ++x) {
            if (y + 1 < lattice.rows()) walls.push_back(2 * lattice.node(x, y));
            if (x + 1 < lattice.columns()) walls.push_back(2 * lattice.node(x, y) + 1);
        }
    }
    return walls;
}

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

// Takes the walls in random order, and opens each whose two sides are not yet connected. It takes them a
// handful at a time, since a large maze spends its time waiting for memory, and those waits then overlap.
void carve_kruskal(Lattice& lattice, Random& random, const Control& control) {
    struct Wall {
        Node node;
        Direction direction;
        Node one_side;
        Node other_side;
    };
    std::vector<std::uint32_t> walls = inner_walls(lattice, control);
    const std::size_t total = walls.size();
    Components components(lattice.size());
    std::array<Wall, 256> buffer{};
    while (!walls.empty()) {
        if ((total - walls.size()) % poll_interval == 0) control.poll(total - walls.size(), total);
        const std::span<Wall> handful(buffer.data(), std::min(buffer.size(), walls.size()));
        for (Wall& wall : handful) {
            const std::uint32_t code = take_any(walls, random);
            wall.node = code / 2;
            wall.direction = down + code % 2;
        }
        for (Wall& wall : handful) {
            wall.one_side = components.ancestor(wall.node);
            wall.other_side = components.ancestor(lattice.step(wall.node, wall.direction));
        }
        for (const Wall& wall : handful) {
            if (components.unite(wall.one_side, wall.other_side)) lattice.link(wall.node, wall.direction);
        }
    }
}

// Grows one tree, each time by any node that touches it.
void carve_prim(Lattice& lattice, Random& random, const Control& control) {
    std::vector<Node> frontier{lattice.middle()};
    for (std::uint64_t joined = 0; !frontier.empty(); ++joined) {
        if (joined % poll_interval == 0) control.poll(joined, lattice.count());
        const Node node = take_any(frontier, random);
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
