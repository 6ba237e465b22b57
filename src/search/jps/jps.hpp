// Jump point search, for eight moves with no corner cutting on a grid without costs.
#pragma once

#include <limits>
#include <vector>

#include "search/jps/jump_bits.hpp"
#include "search/jps/jump_queue.hpp"
#include "search/state/search.hpp"

namespace mazepath::detail::search::jps {

class Jps {
public:
    /// Both must outlive this, and be those of every search that it runs.
    Jps(const Bits& usable, const Goals& goals);

    [[nodiscard]] Polyline run(const Search& search);

    /// Call after a cell has become usable or unusable.
    void patch(Point changed) { jump_bits_.patch(changed); }

private:
    struct Node {
        Length length = std::numeric_limits<Length>::max();
        Point point{-1, -1};
        std::uint32_t parent = JumpQueue::none;
        DirectionSet untried = 0;
    };

    /// Where a jump from a node came down: so many diagonal steps away, then so many straight ones.
    struct Landing {
        std::uint32_t route;  // diagonal steps(27) diagonal direction(3) straight direction(2)
        std::int32_t straight_steps;
    };

    template <class Observer>
    class Run;

    JumpBits jump_bits_;
    JumpQueue queue_;
    std::vector<Node> nodes_;
    ZeroPages<Landing> landings_;
    // A cell's node, if that node names the cell in turn. Stale numbers are thus harmless, and never cleared.
    ZeroPages<std::uint32_t> node_of_;
};

}  // namespace mazepath::detail::search::jps
