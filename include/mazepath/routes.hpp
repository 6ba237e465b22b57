// Lists or counts all the routes from the starts to the goals. A solver's `find_path` gives just one.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>

#include "mazepath/control.hpp"
#include "mazepath/map.hpp"
#include "mazepath/query.hpp"
#include "mazepath/result.hpp"
#include "mazepath/rules.hpp"

namespace mazepath {
namespace detail::solver {
struct RouteListing;
}

/// The kind of map that has this kind of cell: a `Grid` for a `Point`, and a `Map` for a `Place`.
template <class Cell>
using MapOf = std::conditional_t<std::is_same_v<Cell, Point>, Grid, Map>;

struct RouteCount {
    /// `found`, `no_path`, or `limit` if the search was stopped and there may be more.
    Status status = Status::no_path;
    /// The number of routes in decimal, because it may not fit in 64 bits.
    std::string count = "0";
};

/// The routes of one query, on cells that all cost the same. A route ends at the first goal that it reaches. This
/// object keeps what it needs of the map, so later edits do not affect it.
template <class Cell>
class BasicRoutes {
public:
    /// Throws the same errors as a solver's query. `RouteKind::all` stops after 100 million expansions by default.
    BasicRoutes(const MapOf<Cell>& map, const Rules& rules, const BasicQuery<Cell>& query,
                RouteKind kind = RouteKind::shortest, const Control& control = {});
    BasicRoutes(BasicRoutes&& other) noexcept = default;
    BasicRoutes& operator=(BasicRoutes&& other) noexcept = default;
    ~BasicRoutes() = default;

    /// The cost of a shortest route, or infinity if there is no route. It compares equal to the `cost` of every
    /// shortest route.
    [[nodiscard]] double shortest_cost() const;

    /// The next route. The first is a shortest one. After the last route the status is `no_path`, and once the limit on
    /// expansions is reached it is `limit`.
    [[nodiscard]] BasicResult<Cell> next(const Control& control = {});

    /// Counts all the routes, including those that `next` has returned. Shortest routes are counted without being
    /// listed, in O(cells × digits). Under `RouteKind::all`, routes are enumerated, and the count stops at `limit`.
    [[nodiscard]] RouteCount count(std::optional<std::uint64_t> limit = {}, const Control& control = {}) const;

private:
    template <class>
    friend class BasicSolver;
    explicit BasicRoutes(std::shared_ptr<detail::solver::RouteListing> listing) : listing_(std::move(listing)) {}

    std::shared_ptr<detail::solver::RouteListing> listing_;
};

using Routes = BasicRoutes<Point>;
using MapRoutes = BasicRoutes<Place>;

}  // namespace mazepath
