// Each leg is a search of its own, unless the agent carries a state from one leg to the next.
#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "map/cost_limit.hpp"
#include "search/costs/path_costs.hpp"
#include "solver/pipeline.hpp"
#include "solver/straightest_tour.hpp"

namespace mazepath::detail::solver {
namespace {

// The first point of `more` is the last of `points`.
template <class T>
void continue_line(std::vector<T>& points, const std::vector<T>& more) {
    if (!more.empty()) points.insert(points.end(), more.begin() + 1, more.end());
}

// It is lowered by twice the tolerance that a search adds to it, so that the sum stays within the whole limit.
double rest_of_limit(double limit, double spent) {
    return std::max(with_tolerance(limit) - spent, 0.0) * (1 - 0x1p-43);
}

class Tour {
public:
    Tour(Pipeline& pipeline, const Prepared& query, const Caller& caller)
        : pipeline_(pipeline), query_(query), caller_(caller), order_(stops_) {
        std::iota(order_.begin(), order_.end(), 0);
    }

    Trace find(Algorithm algorithm) {
        if (problem_.any_order) order_ = orders_.emplace(costs_between_stops(), caller_.control).cheapest();
        if (order_.empty()) return {.result = {.algorithm = algorithm}};
        Trace whole = pipeline_.rules.is_stateful() ? search(problem_, caller_) : joined(find_legs());
        Result& result = whole.result;
        if (!result.has_path() || !CostLimit(problem_.max_cost).allows(result.cost)) {
            result = {.status = result.has_path() ? Status::no_path : result.status,
                      .algorithm = result.algorithm,
                      .expanded = result.expanded};
        } else {
            search::costs::require_finite(result.cost);
            result.order = order_;
        }
        return whole;
    }

private:
    [[nodiscard]] Trace search(const Problem& problem, const Caller& caller) const {
        return pipeline_.searcher_for(query_, caller).engine.find_path(problem, caller.control);
    }

    // As `LegProblem`.
    [[nodiscard]] Problem leg(std::size_t from, std::size_t to) const {
        Problem leg = problem_;
        leg.via.clear();
        if (from < stops_) leg.starts = {problem_.via[from]};
        if (to < stops_) leg.goals = {problem_.via[to]};
        leg.max_cost = to < stops_ ? problem_.max_cost : last_limit_;
        leg.nearest = problem_.nearest && to == stops_;
        return leg;
    }

    // As `StopOrders` takes them.
    [[nodiscard]] std::vector<std::vector<double>> costs_between_stops() const {
        std::vector costs(stops_ + 1, std::vector(stops_ + 1, HUGE_VAL));
        pipeline_.share(costs.size(), caller_, [&](std::size_t row, const Caller& inner) {
            const Searcher searcher = pipeline_.searcher_for(query_, inner);
            Problem from{{.starts = leg(row, stops_).starts,
                          .goals = problem_.via,
                          .max_cost = problem_.max_cost,
                          .path_form = PathForm::none}};
            for (std::size_t i = 0; const double cost : searcher.engine.distances(from, inner.control)) {
                double& least = costs[row][i++ % stops_];
                least = std::min(least, cost);
            }
            from.goals = problem_.goals;
            if (row < stops_)
                costs[row].back() = search::certain_cost(searcher.engine.find_path(from, inner.control).result);
            return Delivery();
        });
        return costs;
    }

    [[nodiscard]] std::vector<Trace> find_legs() {
        std::vector<Trace> legs = search_legs();
        const auto has_path = [](const Trace& leg) { return leg.result.has_path(); };
        if (!problem_.fewest_turns || !std::ranges::all_of(legs, has_path)) return legs;
        StraightestTour tour = find_straightest_tour(
            pipeline_.searcher_for(query_, caller_).workspace->grid.workspace(), stops_, orders_ ? &*orders_ : nullptr,
            [&](std::size_t from, std::size_t to) { return leg(from, to); }, caller_.control);
        if (tour.legs.empty()) {
            return {{.result = {.status = Status::limit,
                                .algorithm = legs[0].result.algorithm,
                                .expanded = problem_.max_expansions}}};
        }
        // A replay shows the searches of the order that is taken.
        if (std::exchange(order_, tour.order) != tour.order && problem_.max_events) legs = search_legs();
        for (std::size_t i = 0; i < legs.size(); ++i) legs[i].result = std::move(tour.legs[i]);
        return legs;
    }

    [[nodiscard]] std::vector<Trace> search_legs() {
        const auto leg_at = [&](std::size_t i) {
            return leg(i > 0 ? order_[i - 1] : stops_, i < stops_ ? order_[i] : stops_);
        };
        // How near the last leg gets depends on what the others leave of the limit.
        const bool last_waits = problem_.nearest && std::isfinite(problem_.max_cost);
        std::vector<Trace> legs(stops_ + 1);
        pipeline_.share(legs.size() - (last_waits ? 1 : 0), caller_, [&](std::size_t i, const Caller& inner) {
            legs[i] = search(leg_at(i), inner);
            return Delivery();
        });
        if (!last_waits) return legs;
        double spent = 0;
        for (std::size_t i = 0; i < stops_; ++i) spent += legs[i].result.cost;
        last_limit_ = rest_of_limit(problem_.max_cost, spent);
        legs.back() = search(leg_at(stops_), caller_);
        return legs;
    }

    [[nodiscard]] Trace joined(std::vector<Trace> legs) const {
        Trace whole = std::move(legs.front());
        for (std::size_t i = 1; i < legs.size() && whole.result.found(); ++i) {
            append(whole, legs[i]);
            if (problem_.max_expansions > 0 && whole.result.expanded > problem_.max_expansions)
                whole.result.status = Status::limit;
        }
        return whole;
    }

    void append(Trace& whole, const Trace& leg) const {
        Result& result = whole.result;
        for (const Event& event : leg.events) {
            whole.cut = whole.cut || whole.events.size() == problem_.max_events;
            if (!whole.cut) whole.events.push_back({event.kind, event.place, result.cost + event.cost});
        }
        whole.segments.insert(whole.segments.end(), leg.segments.begin(), leg.segments.end());
        whole.segments.resize(std::min(whole.segments.size(), whole.events.size()));
        whole.cut = whole.cut || leg.cut;
        result.status = leg.result.status;
        result.expanded += leg.result.expanded;
        result.cost += leg.result.cost;
        result.length += leg.result.length;
        result.steps += leg.result.steps;
        result.goal = leg.result.goal;
        result.letters += leg.result.letters;
        for (const std::size_t leap : leg.result.leaps) result.leaps.push_back(result.path.size() - 1 + leap);
        continue_line(result.path, leg.result.path);
        continue_line(result.line, leg.result.line);
        continue_line(result.waypoints, leg.result.waypoints);
    }

    Pipeline& pipeline_;
    const Prepared& query_;
    const Problem& problem_ = query_.problem;
    const Caller& caller_;
    std::size_t stops_ = problem_.via.size();
    std::vector<std::size_t> order_;
    std::optional<StopOrders> orders_;
    double last_limit_ = problem_.max_cost;
};

}  // namespace

Trace find_tour(Pipeline& pipeline, Ready& query, const Caller& caller) {
    if (query.problem.via.empty()) return query.engine.find_path(query.problem, caller.control);
    const Algorithm algorithm = query.engine.algorithm_for(query.problem.algorithm);
    // The legs borrow workspaces of their own, and may as well have this one.
    query.workspace.reset();
    return Tour(pipeline, query, caller).find(algorithm);
}

}  // namespace mazepath::detail::solver
