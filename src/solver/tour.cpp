// Each leg is a query of its own, unless the walker carries something from one to the next.
#include "solver/tour.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "map/cost_limit.hpp"
#include "search/costs/path_costs.hpp"
#include "solver/cost_table.hpp"
#include "solver/straightest_tour.hpp"

namespace mazepath::detail::solver {
namespace {

// The first point of `more` is the last of `points`.
void continue_line(std::vector<Place>& points, const std::vector<Place>& more) {
    if (!more.empty()) points.insert(points.end(), more.begin() + 1, more.end());
}

// It is lowered by twice the tolerance that a search adds to it, so that the sum stays within the whole limit.
double rest_of_limit(double limit, double spent) {
    return std::max(with_tolerance(limit) - spent, 0.0) * (1 - 0x1p-43);
}

class Tour {
public:
    Tour(const Guide& guide, const MapQuery& query, std::optional<std::size_t> max_events, const Share& share)
        : guide_(guide), query_(query), max_events_(max_events), share_(share), order_(stops_) {
        std::iota(order_.begin(), order_.end(), 0);
    }

    MapTrace find(const Control& control) {
        if (order_.empty()) return answer(guide_, query_, control);
        const Algorithm algorithm = guide_.engines_for(query_, control)->choose_algorithm(query_);
        const bool has_legs = !guide_.movement().carries(guide_.base());
        if (query_.any_order) order_ = orders_.emplace(costs_between_stops(), control).cheapest();
        if (order_.empty()) return {.result = {.algorithm = algorithm}};
        MapTrace whole = has_legs ? joined(find_legs(control)) : answer(guide_, query_, control);
        if (!whole.result.has_path() || !CostLimit(query_.max_cost).allows(whole.result.cost)) {
            whole.result = {.status = whole.result.has_path() ? Status::no_path : whole.result.status,
                            .algorithm = whole.result.algorithm,
                            .expanded = whole.result.expanded};
        } else {
            search::costs::require_finite(whole.result.cost);
            whole.result.order = order_;
        }
        return whole;
    }

private:
    [[nodiscard]] MapTrace answer(const Guide& guide, const MapQuery& query, const Control& control) const {
        const Lease engines = guide.engines_for(query, control);
        return max_events_ ? engines->record(query, *max_events_, control)
                           : MapTrace{.result = engines->find_path(query, control)};
    }

    // As `LegQuery`.
    [[nodiscard]] MapQuery leg(std::size_t from, std::size_t to) const {
        MapQuery leg = query_;
        leg.via.clear();
        if (from < stops_) leg.starts = {query_.via[from]};
        if (to == stops_) {
            leg.max_cost = last_limit_;
            return leg;
        }
        leg.goals = {query_.via[to]};
        leg.goal_edges.clear();
        leg.nearest = false;
        return leg;
    }

    [[nodiscard]] std::vector<std::vector<double>> costs_between_stops() const {
        std::vector<std::vector<double>> costs(stops_ + 1);
        share_(costs.size(), [&](const Guide& guide, std::size_t row, const Control& control) {
            const MapQuery last = leg(row, stops_);
            MapQuery from{
                .starts = last.starts, .max_cost = last.max_cost, .path_form = PathForm::none, .avoid = last.avoid};
            costs[row] = cost_row(guide, from, query_.via, control);
            from.goals = last.goals;
            from.goal_edges = last.goal_edges;
            if (row < stops_) costs[row].push_back(certain_cost(guide.engines_for(from)->find_path(from, control)));
            return Batch::Delivery();
        });
        return costs;
    }

    [[nodiscard]] std::vector<MapTrace> find_legs(const Control& control) {
        std::vector<MapTrace> legs = search_legs(control);
        const auto has_path = [](const MapTrace& leg) { return leg.result.has_path(); };
        if (!query_.fewest_turns || !std::ranges::all_of(legs, has_path)) return legs;
        StraightestTour tour = find_straightest_tour(
            *guide_.engines_for(query_), stops_, orders_ ? &*orders_ : nullptr,
            [&](std::size_t from, std::size_t to) { return leg(from, to); }, control);
        if (tour.legs.empty())
            return {{.result = {.status = Status::limit,
                                .algorithm = legs[0].result.algorithm,
                                .expanded = query_.max_expansions}}};
        // A replay shows the searches of the order that is taken.
        if (std::exchange(order_, tour.order) != tour.order && max_events_) legs = search_legs(control);
        for (std::size_t i = 0; i < legs.size(); ++i) legs[i].result = std::move(tour.legs[i]);
        return legs;
    }

    [[nodiscard]] std::vector<MapTrace> search_legs(const Control& control) {
        const auto leg_at = [&](std::size_t i) {
            return leg(i > 0 ? order_[i - 1] : stops_, i < stops_ ? order_[i] : stops_);
        };
        // How near the last leg gets depends on what the others leave of the limit.
        const bool last_waits = query_.nearest && std::isfinite(query_.max_cost);
        std::vector<MapTrace> legs(stops_ + 1);
        share_(legs.size() - (last_waits ? 1 : 0), [&](const Guide& guide, std::size_t i, const Control& inner) {
            legs[i] = answer(guide, leg_at(i), inner);
            return Batch::Delivery();
        });
        if (!last_waits) return legs;
        double spent = 0;
        for (std::size_t i = 0; i < stops_; ++i) spent += legs[i].result.cost;
        last_limit_ = rest_of_limit(query_.max_cost, spent);
        legs.back() = answer(guide_, leg_at(stops_), control);
        return legs;
    }

    [[nodiscard]] MapTrace joined(std::vector<MapTrace> legs) const {
        MapTrace whole = std::move(legs.front());
        for (std::size_t i = 1; i < legs.size() && whole.result.found(); ++i) {
            append(whole, legs[i]);
            if (query_.max_expansions > 0 && whole.result.expanded > query_.max_expansions)
                whole.result.status = Status::limit;
        }
        return whole;
    }

    void append(MapTrace& whole, const MapTrace& leg) const {
        MapResult& result = whole.result;
        for (const MapEvent& event : leg.events) {
            whole.cut = whole.cut || whole.events.size() == max_events_;
            if (!whole.cut) whole.events.push_back({event.kind, event.place, result.cost + event.cost});
        }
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
        continue_line(result.waypoints, leg.result.waypoints);
    }

    const Guide& guide_;
    const MapQuery& query_;
    std::optional<std::size_t> max_events_;
    const Share& share_;
    std::size_t stops_ = query_.via.size();
    std::vector<std::size_t> order_;
    std::optional<StopOrders> orders_;
    double last_limit_ = query_.max_cost;
};

}  // namespace

MapTrace find_tour(const Guide& guide, const MapQuery& query, std::optional<std::size_t> max_events, const Share& share,
                   const Control& control) {
    return Tour(guide, query, max_events, share).find(control);
}

}  // namespace mazepath::detail::solver
