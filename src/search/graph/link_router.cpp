#include "search/graph/link_router.hpp"

#include <algorithm>
#include <queue>

#include "map/polyline.hpp"
#include "search/costs/path_costs.hpp"
#include "search/state/fast_paths.hpp"

namespace mazepath::detail::search::graph {
namespace {

constexpr double no_path = std::numeric_limits<double>::infinity();

std::vector<Point> points_on(std::int32_t floor, std::span<const Place> places) {
    std::vector<Point> points;
    for (const Place place : places) {
        if (place.z == floor) points.push_back(place.flat());
    }
    return points;
}

// The junctions of a route are numbered: first the links, then one junction for all starts, and last one for all goals.
class LinkRouter {
public:
    LinkRouter(const GridGraph& graph, const DistanceBound& distance_bound, FloorSolvers& floors, const Task& task,
               const Control& control, Result& result)
        : graph_(graph),
          distance_bound_(distance_bound),
          floors_(floors),
          task_(task),
          control_(control),
          result_(result),
          links_(graph_.links()),
          legs_from_(links_.size() + 2) {
        for (std::size_t from = 0; from <= starts(); ++from) {
            for (std::size_t to = 0; to < links_.size(); ++to) {
                if (to != from) add_legs(from, to);
            }
            add_legs(from, goals());
        }
    }

    std::optional<GraphPath> find_path() {
        for (std::vector<Leg*> route; !(route = best_route()).empty();) {
            const auto uncertain = std::ranges::find(route, false, &Leg::is_certain);
            if (uncertain == route.end()) {
                result_.algorithm = route.back()->found.algorithm;
                return path_along(route);
            }
            search(**uncertain, (*uncertain)->cost + slack(route, uncertain - route.begin()));
        }
        return std::nullopt;
    }

private:
    struct Leg {
        std::size_t from;
        std::size_t to;
        std::int32_t floor;
        /// The cost without the link that follows the leg. It is a lower bound until the leg is certain.
        double cost;
        bool is_certain = false;
        /// A search has found no path within a limit that suited one route.
        bool has_failed = false;
        Result found{};
    };

    [[nodiscard]] std::size_t starts() const { return links_.size(); }
    [[nodiscard]] std::size_t goals() const { return links_.size() + 1; }
    [[nodiscard]] std::span<const Place> first_places(std::size_t from) const {
        return from == starts() ? std::span(task_.starts) : std::span(&links_[from].to, 1);
    }
    [[nodiscard]] std::span<const Place> last_places(std::size_t to) const {
        return to == goals() ? std::span(task_.goals) : std::span(&links_[to].from, 1);
    }
    [[nodiscard]] double link_cost(const Leg& leg) const { return leg.to == goals() ? 0 : links_[leg.to].cost; }
    [[nodiscard]] double cost_of(std::span<Leg* const> route) const {
        double cost = 0;
        for (const Leg* leg : route) cost += leg->cost + link_cost(*leg);
        return cost;
    }

    // Adds a leg for each floor that has both ends.
    void add_legs(std::size_t from, std::size_t to) {
        const Extent first = distance_bound_.extent(first_places(from));
        const Extent last = distance_bound_.extent(last_places(to));
        for (std::int32_t z = std::max(first.low.z, last.low.z); z <= std::min(first.high.z, last.high.z); ++z) {
            // Slightly less, so that rounding cannot put it above the true cost.
            double least =
                distance_bound_.least_length(first, last) * graph_.map().grid.costs().range().low * (1 - 0x1p-46);
            if (first.low == first.high && last.low == last.high)
                least = std::max(least, floors_.least_cost(first.low, last.low));
            legs_from_[from].push_back({from, to, z, least});
        }
    }

    // Dijkstra's algorithm. It gives the cost of some route to each junction, and the least cost for the goals.
    std::vector<double> find_costs(bool only_certain, std::vector<Leg*>& entered_by) {
        std::vector<double> costs(legs_from_.size(), no_path);
        using Entry = std::pair<double, std::size_t>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        for (queue.emplace(costs[starts()] = 0, starts()); !queue.empty() && queue.top().second != goals();) {
            const auto [cost, from] = queue.top();
            queue.pop();
            for (Leg& leg : legs_from_[from]) {
                const double next = std::min(cost + leg.cost + link_cost(leg), costs::overflowed);
                if (leg.cost == no_path || next >= costs[leg.to] || next > task_.max_cost ||
                    (only_certain && !leg.is_certain))
                    continue;
                entered_by[leg.to] = &leg;
                queue.emplace(costs[leg.to] = next, leg.to);
            }
        }
        return costs;
    }

    // Empty if no route is within the limit.
    std::vector<Leg*> best_route() {
        std::vector<Leg*> entered_by(legs_from_.size());
        find_costs(false, entered_by);
        std::vector<Leg*> route;
        for (std::size_t to = goals(); entered_by[to] != nullptr; to = entered_by[to]->from)
            route.insert(route.begin(), entered_by[to]);
        return route;
    }

    // How much more a leg of the best route may cost, before a certain route to a later junction is cheaper.
    double slack(std::span<Leg* const> route, std::size_t leg) {
        std::vector<Leg*> entered_by(legs_from_.size());
        const std::vector<double> certain = find_costs(true, entered_by);
        double least = task_.max_cost - cost_of(route);
        for (; leg < route.size(); ++leg)
            least = std::min(least, with_tolerance(certain[route[leg]->to]) - cost_of(route.first(leg + 1)));
        return least;
    }

    // The best route has no use for a leg that costs more than `most`, but another route may have. So a search that
    // fails within that limit only raises the leg's bound, and a second search has only the query's own limit.
    void search(Leg& leg, double most) {
        if (leg.has_failed) note_fast_path(FastPath::leg_searched_again);
        most = leg.has_failed ? task_.max_cost : std::clamp(most, 0.0, task_.max_cost);
        const Problem query{{.starts = points_on(leg.floor, first_places(leg.from)),
                             .goals = points_on(leg.floor, last_places(leg.to)),
                             .max_cost = most,
                             .path_form = PathForm::turns}};
        leg.found = query.starts.empty() || query.goals.empty() ? Result{} : answer(leg, query, floors_.at(leg.floor));
        leg.has_failed = !leg.found.found() && most < task_.max_cost;
        leg.is_certain = !leg.has_failed;
        leg.cost = leg.has_failed ? std::max(leg.cost, with_tolerance(most)) : leg.found.cost;
    }

    Result answer(const Leg& leg, Problem query, FloorSolver& floor) {
        constexpr std::size_t most_kept = 1024;
        const bool is_between_links = leg.from != starts() && leg.to != goals();
        const std::pair ends(query.starts[0], query.goals[0]);
        if (const auto kept = floor.legs().find(ends); is_between_links && kept != floor.legs().end()) {
            if (kept->second) {
                note_fast_path(FastPath::kept_leg);
                return *kept->second;
            }
            query.max_cost = no_path;
        }
        Result found = floor.engine().find_path(query, control_).result;
        result_.expanded += found.expanded;
        if (floor.legs().size() == most_kept) floor.legs().clear();
        if (is_between_links) {
            floor.legs()[ends] = found.found() || query.max_cost == no_path ? std::optional(found) : std::nullopt;
            return found;
        }
        if (leg.from != starts()) floor.note_search({ends.first, Travel::forward}, found, control_);
        if (leg.to != goals()) floor.note_search({ends.second, Travel::backward}, found, control_);
        return found;
    }

    [[nodiscard]] GraphPath path_along(std::span<Leg* const> route) const {
        const std::vector<Step>& steps = graph_.stencil().tables()[0].steps;
        GraphPath path{.nodes = {}, .cost = cost_of(route)};
        for (const Leg* leg : route) {
            const std::vector<Point>& turns = leg->found.path;
            Place at{turns.front().x, turns.front().y, leg->floor};
            path.nodes.push_back({at, leg->from == starts() ? StateLabels::as_start : StateLabels::by_link});
            for (std::size_t i = 1; i < turns.size(); ++i) {
                const Place step = to_place(step_toward(turns[i - 1], turns[i]));
                const auto step_id =
                    static_cast<std::uint8_t>(std::ranges::find(steps, step, &Step::offset) - steps.begin());
                for (std::int32_t left = steps_between(turns[i - 1], turns[i]); left > 0; --left)
                    path.nodes.push_back({at = at + step, step_id});
            }
        }
        return path;
    }

    const GridGraph& graph_;
    const DistanceBound& distance_bound_;
    FloorSolvers& floors_;
    const Task& task_;
    const Control& control_;
    Result& result_;
    std::vector<Link> links_;
    std::vector<std::vector<Leg>> legs_from_;
};

}  // namespace

bool may_route_by_links(const GridGraph& graph) {
    if (graph.rules().moves == Moves::any) return false;
    constexpr std::size_t most_a_floor = 16;
    const MapRef& map = graph.map();
    // A flat search refuses a leg whose cost overflows, though the path may not need that leg.
    if (graph.rules().features.has_any(graph_rules) || map.grid.costs().range().high > 1e250) return false;
    return map.links.size() <= most_a_floor * std::min(graph.size().z, 32);
}

std::optional<GraphPath> route_by_links(const GridGraph& graph, const DistanceBound& distance_bound,
                                        FloorSolvers& floors, const Task& task, const Control& control,
                                        Result& result) {
    note_fast_path(FastPath::link_router);
    floors.catch_up();
    return LinkRouter(graph, distance_bound, floors, task, control, result).find_path();
}

}  // namespace mazepath::detail::search::graph
