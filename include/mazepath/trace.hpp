// A recording of what a search did, step by step.
#pragma once

#include <cstdint>
#include <vector>

#include "mazepath/result.hpp"

namespace mazepath {

/// The depth-first searches record `enter`, `leave` and `improve`. The other algorithms record `discover` and `settle`.
enum class EventKind : std::uint8_t {
    enter,     ///< The cell goes on the stack, and `cost` becomes its step number.
    leave,     ///< The cell on top of the stack has no direction left to try, and is popped.
    improve,   ///< The stack ends on a goal, and is the best path so far.
    discover,  ///< The cell joins the frontier at `cost`, or its cost there is lowered.
    settle,    ///< The cell leaves the frontier at `cost`, and its neighbours are tried.
};

template <class Cell>
struct BasicEvent {
    EventKind kind = EventKind::enter;
    Cell place{};
    double cost = 0;
    /// The keys that the agent then holds, with the lowest bit for the key a.
    std::uint32_t keys = 0;
};

struct Segment {
    Vertex from{};
    Vertex to{};
};

template <class Cell>
struct BasicTrace {
    std::vector<BasicEvent<Cell>> events{};
    /// Whether the recording stopped at its limit before the search ended.
    bool cut = false;
    /// The result of the whole search, even if the recording was cut.
    BasicResult<Cell> result{};
    /// Under `Moves::any` without a radius, a search visits the corners of walls. For each event, this then has the
    /// last segment of the line that leads to its corner. The event's `place` is the cell below and right of the
    /// corner.
    std::vector<Segment> segments{};
};

using Event = BasicEvent<Point>;
using MapEvent = BasicEvent<Place>;
using Trace = BasicTrace<Point>;
using MapTrace = BasicTrace<Place>;

}  // namespace mazepath
