// Walks the routes one after another, depth first, with its stack on the heap.
//
// A route can wall itself off from every goal, and trying each path through the pocket that is left takes exponential
// time. So a cell from which no route was found stays blocked until the part of the route that enclosed it is taken
// back (after Johnson, "Finding all the elementary circuits of a directed graph", 1975).
#pragma once

#include <cstdint>
#include <vector>

#include "mazepath/query.hpp"
#include "mazepath/result.hpp"
#include "search/routes/goal_distances.hpp"

namespace mazepath::detail::search::routes {

class RouteWalker {
public:
    /// The distances must outlive this. A `max_expansions` of 0 takes the default.
    RouteWalker(const GoalDistances& distances, RouteKind kind, std::uint64_t max_expansions);

    /// Advances to the next route. Returns `found`, `no_path` after the last, or `limit`.
    Status advance(const Control& control);

    /// The cells of the route that was just found.
    [[nodiscard]] std::vector<Point> route() const;
    [[nodiscard]] std::uint64_t expanded() const { return expanded_; }

private:
    struct Visit {
        Point cell;
        Steps taken;
        DirectionSet untried;
        // How many cells were in pockets when this one was entered.
        std::uint32_t pockets_before;
        // A goal lies beyond it, even if that route was too expensive.
        bool leads_on;
    };

    void enter(Point cell, Steps taken);
    void leave();
    void try_next_step();

    const GoalDistances& distances_;
    RouteKind kind_;
    std::uint64_t max_expansions_;
    std::uint64_t expanded_ = 0;
    std::uint64_t next_poll_ = 0;
    std::size_t next_start_ = 0;
    std::vector<Visit> stack_;
    std::vector<Point> pockets_;
    // Marks the cells that are on the stack or in a pocket.
    std::vector<std::uint8_t> blocked_;
};

}  // namespace mazepath::detail::search::routes
