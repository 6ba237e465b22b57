// Every route from the starts to the goals, where a solver gives one.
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

/// A `Point` is a cell of a bare `Grid`, and a `Place` a cell of a `Map`.
template <class Cell>
using MapOf = std::conditional_t<std::is_same_v<Cell, Point>, Grid, Map>;

/// Only the routes of the lowest cost, or every route that repeats no cell.
enum class RouteKind : std::uint8_t { shortest, all };

struct RouteCount {
    /// `found`, `no_path`, or `limit` if the search was stopped and there may be more.
    Status status = Status::no_path;
    /// In decimal, since counts outgrow 64 bits.
    std::string count = "0";
};

/// The routes of one query, on cells that all cost the same. A route ends at the first goal that it reaches. This
/// object keeps what it needs of the map, so later edits do not affect it.
template <class Cell>
class BasicRoutes {
public:
    /// It throws as a solver's query does. `RouteKind::all` stops after 100 million expansions by default.
    BasicRoutes(const MapOf<Cell>& map, const Rules& rules, const BasicQuery<Cell>& query,
                RouteKind kind = RouteKind::shortest, const Control& control = {});
    BasicRoutes(BasicRoutes&& other) noexcept = default;
    BasicRoutes& operator=(BasicRoutes&& other) noexcept = default;
    ~BasicRoutes() = default;

    /// The cost of a shortest route, equal to the last bit to that of each. Infinity if there is no route.
    [[nodiscard]] double shortest_cost() const;

    /// The next route, a shortest one first. After the last, the status is `no_path`; once the expansions
    /// are used up, it is `limit`.
    [[nodiscard]] BasicResult<Cell> next(const Control& control = {});

    /// How many routes there are, whatever `next` has given. Shortest routes are counted without being
    /// listed, in O(cells × digits). The others are walked one by one, and no more than `limit` of them.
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
