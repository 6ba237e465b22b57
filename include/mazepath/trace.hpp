// A recording of what a search did, step by step.
#pragma once

#include <cstdint>
#include <vector>

#include "mazepath/point.hpp"
#include "mazepath/result.hpp"

namespace mazepath {

/// `dfs` and `backtrack` enter, leave and improve. The other algorithms discover and settle.
enum class EventKind : std::uint8_t {
    enter,     ///< The cell goes on the stack, and `cost` becomes its step number.
    leave,     ///< The cell on top of the stack has no way left to try, and is popped.
    improve,   ///< The stack ends on a goal, and is the best path so far.
    discover,  ///< The cell joins the frontier at `cost`, or its cost there is lowered.
    settle,    ///< The cell leaves the frontier at `cost`, and its neighbours are tried.
};

struct Event {
    EventKind kind = EventKind::enter;
    Point cell{};
    double cost = 0;
};

struct Trace {
    std::vector<Event> events{};
    /// The search went on after the last event kept.
    bool cut = false;
    /// The outcome of the whole search, cut or not.
    Result result{};
};

}  // namespace mazepath
