// A spanning tree with no bias (Wilson, "Generating random spanning trees more quickly than the cover time", 1996).
#include <algorithm>

#include "generate/carving.hpp"

namespace mazepath::detail::generate {
namespace {

class RandomWalk {
public:
    RandomWalk(Carving& carving, Random& random, const Control& control, Node root)
        : carving_(carving), random_(random), control_(control) {
        carving.mark(root, Carving::joined);
    }

    // Walks at random from `first` to the tree. A node's arrow is the direction in which the walk last left that node,
    // so following the arrows skips the walk's loops.
    void join(Node first) {
        for (Node node = first; !carving_.has(node, Carving::joined);) {
            if (++steps_ % (1U << 18U) == 0) control_.poll(joined_, carving_.count());
            const auto direction = static_cast<Direction>(random_.bits() % 4);
            const Node next = carving_.step(node, direction);
            if (carving_.has(next, Carving::outside)) continue;
            carving_.set_arrow(node, direction);
            node = next;
        }
        for (Node node = first; !carving_.has(node, Carving::joined); ++joined_) {
            carving_.mark(node, Carving::joined);
            carving_.link(node, carving_.arrow(node));
            node = carving_.step(node, carving_.arrow(node));
        }
    }

private:
    Carving& carving_;
    Random& random_;
    const Control& control_;
    std::uint64_t steps_ = 0;
    std::uint64_t joined_ = 1;
};

// The steps that a random walk needs to cross a strip grow with the square of the strip's length. So the tree grows
// from one end, and a fence keeps the walks within `lead` nodes of the tree. The fence matters only to a path that goes
// that far and comes back without meeting itself. The chance of that falls by a constant factor for each strip's width.
void carve_strip(Carving& carving, Random& random, const Control& control, std::int32_t lead) {
    const std::int32_t width = std::min(carving.columns(), carving.rows());
    const std::int32_t length = std::max(carving.columns(), carving.rows());
    const auto for_each_across = [&](std::int32_t along, auto visit) {
        for (std::int32_t across = 0; across < width && along < length; ++across) {
            visit(length == carving.rows() ? carving.node(across, along) : carving.node(along, across));
        }
    };
    RandomWalk walk(carving, random, control, carving.node(0, 0));
    for (std::int32_t along = 0; along < length; ++along) {
        for_each_across(along + lead, [&](Node node) { carving.mark(node, Carving::outside); });
        for_each_across(along, [&](Node node) { walk.join(node); });
        for_each_across(along + lead, [&](Node node) { carving.unmark(node, Carving::outside); });
    }
}

}  // namespace

void carve_wilson(Carving& carving, Random& random, const Control& control) {
    const std::int32_t lead = 16 * std::min(carving.columns(), carving.rows());
    if (std::max(carving.columns(), carving.rows()) > std::max(2500, 4 * lead)) {
        carve_strip(carving, random, control, lead);
        return;
    }
    RandomWalk walk(carving, random, control, carving.middle());
    for (Node first = 0; first < carving.size(); ++first) {
        if (!carving.has(first, Carving::outside)) walk.join(first);
    }
}

}  // namespace mazepath::detail::generate
