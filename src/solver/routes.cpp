// Lists and counts routes.
#include "mazepath/routes.hpp"

#include "mazepath/solver.hpp"
#include "search/routes/route_walker.hpp"
#include "solver/conversions.hpp"
#include "solver/pipeline.hpp"

namespace mazepath {

struct detail::solver::RouteListing {
    RouteListing(Ready query, RouteKind which, const Control& control)
        : frame(query.workspace->cells.map().frame),
          wish(ask_for_path(query.problem, frame, false)),
          form(query.problem.path_form),
          cell_side(query.workspace->grid.terrain().lengths().scale()),
          distances(query.workspace->grid.terrain(), query.problem, control),
          kind(which),
          max_expansions(query.problem.max_expansions) {
        wish.snap_distance = query.snap_distance;
    }

    Frame frame;
    PathWish wish;
    PathForm form;
    double cell_side;
    search::routes::GoalDistances distances;
    RouteKind kind;
    std::uint64_t max_expansions;
    search::routes::RouteWalker walker{distances, kind, max_expansions};
};

std::shared_ptr<detail::solver::RouteListing> detail::solver::list_routes(Ready query, RouteKind kind,
                                                                          const Control& control) {
    return std::make_shared<RouteListing>(std::move(query), kind, control);
}

template <class Cell>
BasicRoutes<Cell>::BasicRoutes(const MapOf<Cell>& map, const Rules& rules, const BasicQuery<Cell>& query,
                               RouteKind kind, const Control& control)
    : BasicRoutes(BasicSolver<Cell>(map, rules).routes(query, kind, control)) {}

template <class Cell>
double BasicRoutes<Cell>::shortest_cost() const {
    return listing_->distances.shortest_cost() / detail::steps_a_cell(listing_->frame);
}

template <class Cell>
BasicResult<Cell> BasicRoutes<Cell>::next(const Control& control) {
    Result result{.status = listing_->walker.advance(control), .algorithm = Algorithm::backtrack};
    if (result.found()) {
        detail::set_path(result, listing_->walker.route(), listing_->form);
        result.cost *= listing_->distances.cost_scale();
        result.length *= listing_->cell_side;
        result.exact = result.cost == listing_->distances.shortest_cost();
    }
    result.expanded = listing_->walker.expanded();
    return detail::solver::to_user<Cell>(listing_->frame, std::move(result), listing_->wish);
}

template <class Cell>
RouteCount BasicRoutes<Cell>::count(std::optional<std::uint64_t> limit, const Control& control) const {
    const detail::search::routes::GoalDistances& distances = listing_->distances;
    if (distances.starts().empty()) return {};
    if (listing_->kind == RouteKind::shortest) return {Status::found, count_shortest(distances, control)};
    detail::search::routes::RouteWalker walker(distances, listing_->kind, listing_->max_expansions);
    std::uint64_t count = 0;
    Status status = walker.advance(control);
    for (; status == Status::found && count != limit; status = walker.advance(control)) ++count;
    return {status == Status::no_path ? Status::found : Status::limit, std::to_string(count)};
}

template class BasicRoutes<Point>;
template class BasicRoutes<Place>;

}  // namespace mazepath
