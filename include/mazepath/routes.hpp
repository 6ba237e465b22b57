// Every way from the starts to the goals, where a solver gives one.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "mazepath/control.hpp"
#include "mazepath/grid.hpp"
#include "mazepath/query.hpp"
#include "mazepath/result.hpp"
#include "mazepath/rules.hpp"

namespace mazepath {

/// Only the routes of the lowest cost, or every route that repeats no cell.
enum class RouteKind : std::uint8_t { shortest, all };

struct RouteCount {
    /// `found`, `no_path`, or `limit` if the search was stopped and there may be more.
    Status status = Status::no_path;
    /// In decimal, since counts outgrow 64 bits.
    std::string count = "0";
};

/// The routes of one query, on a grid without costs. A route ends at the first goal that it reaches.
/// This keeps what it needs of the grid, so later edits do not affect it.
class Routes {
public:
    /// The limit on expansions for `RouteKind::all`, where the query sets none.
    static constexpr std::uint64_t default_max_expansions = 100'000'000;

    /// Uses the query's ends, `max_cost`, `max_expansions` and `path_form`. Throws `UnsupportedError` for
    /// its other options or a grid with costs, and `OutsideError` or `BlockedError` for a bad end.
    Routes(const Grid& grid, const Rules& rules, const Query& query, RouteKind kind = RouteKind::shortest,
           const Control& control = {});
    Routes(Routes&& other) noexcept;
    Routes& operator=(Routes&& other) noexcept;
    ~Routes();

    /// The cost of a shortest route, equal to the last bit to that of each. Infinity if there is no route.
    [[nodiscard]] double shortest_cost() const;

    /// The next route, a shortest one first. After the last, the status is `no_path`; once the expansions
    /// are used up, it is `limit`.
    [[nodiscard]] Result next(const Control& control = {});

    /// How many routes there are, whatever `next` has given. Shortest routes are counted without being
    /// listed, in O(cells × digits). The others are walked one by one, and no more than `limit` of them.
    [[nodiscard]] RouteCount count(std::optional<std::uint64_t> limit = {}, const Control& control = {}) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace mazepath
