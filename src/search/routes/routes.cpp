// The public face of the distances to the goals, the walker and the counter.
#include "mazepath/routes.hpp"

#include "map/polyline.hpp"
#include "search/routes/count_shortest.hpp"
#include "search/routes/route_walker.hpp"

namespace mazepath {

struct Routes::State {
    State(const Grid& grid, const Rules& rules, const Query& query, RouteKind which, const Control& control)
        : distances(detail::Terrain(grid, rules), query, control),
          kind(which),
          max_expansions(query.max_expansions),
          path_form(query.path_form),
          walker(distances, kind, max_expansions) {}

    detail::search::routes::GoalDistances distances;
    RouteKind kind;
    std::uint64_t max_expansions;
    PathForm path_form;
    detail::search::routes::RouteWalker walker;
};

Routes::Routes(const Grid& grid, const Rules& rules, const Query& query, RouteKind kind, const Control& control)
    : state_(std::make_unique<State>(grid, rules, query, kind, control)) {}
Routes::Routes(Routes&& other) noexcept = default;
Routes& Routes::operator=(Routes&& other) noexcept = default;
Routes::~Routes() = default;

double Routes::shortest_cost() const { return state_->distances.shortest_cost(); }

Result Routes::next(const Control& control) {
    Result result{.status = state_->walker.advance(control), .algorithm = Algorithm::backtrack};
    if (result.found()) {
        detail::set_path(result, state_->walker.route(), state_->path_form);
        result.cost = result.length *= state_->distances.cell_side();
        result.exact = result.cost == shortest_cost();
    }
    result.expanded = state_->walker.expanded();
    return result;
}

RouteCount Routes::count(std::optional<std::uint64_t> limit, const Control& control) const {
    if (state_->distances.starts().empty()) return {};
    if (state_->kind == RouteKind::shortest) {
        return {Status::found, detail::search::routes::count_shortest(state_->distances, control).decimal()};
    }
    detail::search::routes::RouteWalker walker(state_->distances, state_->kind, state_->max_expansions);
    std::uint64_t count = 0;
    Status status = walker.advance(control);
    for (; status == Status::found && count != limit; status = walker.advance(control)) ++count;
    return {status == Status::no_path ? Status::found : Status::limit, std::to_string(count)};
}

}  // namespace mazepath
