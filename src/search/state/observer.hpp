// Observers receive the events of a search. Each algorithm is compiled once with each observer, so that a replay shows
// the real algorithm and the silent form costs nothing.
#pragma once

#include <cstddef>

#include "map/terrain.hpp"
#include "mazepath/trace.hpp"

namespace mazepath::detail::search::inline state {

struct Silent {
    static constexpr bool listens = false;

    template <class Number>
    void note(EventKind /*kind*/, Cell /*cell*/, Number /*cost*/) const {}
};

class Recorder {
public:
    static constexpr bool listens = true;

    Recorder(const Terrain& terrain, Trace& trace, std::size_t max_events)
        : layout_(terrain.usable()), cost_scale_(terrain.cost_scale()), trace_(&trace), max_events_(max_events) {}

    template <class Number>
    void note(EventKind kind, Cell cell, Number cost) const {
        if (trace_->events.size() < max_events_) {
            trace_->events.push_back({kind, layout_.point(cell), static_cast<double>(cost) * cost_scale_});
        } else {
            trace_->cut = true;
        }
    }

private:
    Layout layout_;
    double cost_scale_;
    Trace* trace_;
    std::size_t max_events_;
};

}  // namespace mazepath::detail::search::inline state
