// Jump point search, for eight moves with no corner cutting on a grid without costs.
#pragma once

#include "search/jump_queue.hpp"
#include "search/processor.hpp"
#include "search/runways.hpp"
#include "search/search.hpp"

namespace mazepath::detail {

class Jps {
public:
    /// Both must outlive this, and be those of every search that it runs.
    Jps(const Bits& usable, const Goals& goals);

    [[nodiscard]] Polyline run(const Search& search, Processor processor);

    /// Call after a cell has become usable or unusable.
    void patch(Point changed) { runways_.patch(changed); }

private:
    struct Node {
        Length length;
        Point point;
        std::uint32_t parent;
        DirectionSet untried;
    };

    template <class Observer>
    class Run;

    Runways runways_;
    JumpQueue queue_;
    std::vector<Node> nodes_;
    // A cell's node, if that node names the cell in turn. Stale numbers are thus harmless, and never cleared.
    ZeroPages<std::uint32_t> node_of_;
};

}  // namespace mazepath::detail
