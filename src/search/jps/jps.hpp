// Jump point search, for eight moves on a grid whose cells all cost the same.
#pragma once

#include "base/buffer.hpp"
#include "search/jps/jump_graph.hpp"
#include "search/state/ring_queue.hpp"

namespace mazepath::detail::search::jps {

class Jps {
public:
    /// The terrain and the goals must outlive this object, and every search that it runs must use them.
    Jps(const Terrain& terrain, const Goals& goals);

    [[nodiscard]] Polyline run(const Search& search);

    /// Call after cells have become usable or unusable.
    void patch(std::span<const Point> changed);

private:
    template <class Observer>
    class Run;

    JumpBits jump_bits_;
    JumpGraph graph_;
    RingQueue<std::uint32_t, 31> queue_;  // a bucket is about one step wide
    Buffer<std::uint32_t> reached_;
    Buffer<JumpGraph::Arrival> fresh_fan_;
    // False in the first search, so that a solver that is used once does not pay for keeping fans.
    bool keeps_fans_ = false;
    // The map has just changed in many places, and may well do so before each query.
    bool had_many_edits_ = false;
};

}  // namespace mazepath::detail::search::jps
