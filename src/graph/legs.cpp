#include "graph/legs.hpp"

#include <algorithm>
#include <cmath>
#include <queue>

#include "grid/polyline.hpp"

namespace mazepath::detail::graph {
namespace {

constexpr double no_way = std::numeric_limits<double>::infinity();

}  // namespace

// Its junctions are the links, then the starts as the last but one, and the goals as the last.
class Legs::Router {
public:
    Router(Legs& owner, const Task& task, const Control& control, MapResult& result)
        : owner_(owner),
          space_(owner.space_),
          task_(task),
          control_(control),
          result_(result),
          links_(space_.links()),
          legs_from_(links_.size() + 2) {
        for (std::size_t from = 0; from <= starts(); ++from) {
            for (std::size_t to = 0; to < links_.size(); ++to) {
                if (to != from) add_leg(from, to);
            }
            add_leg(from, goals());
        }
    }

    std::optional<Trail> find_trail() {
        for (std::vector<Leg*> route; !(route = best_route(false)).empty();) {
            const auto uncertain = std::ranges::find(route, false, &Leg::is_certain);
            if (uncertain == route.end()) return trail_along(route);
            const std::vector<Leg*> certain = best_route(true);
            const double to_beat = certain.empty() ? task_.max_cost : with_tolerance(cost_of(certain));
            search(**uncertain, to_beat - cost_of(route) + (*uncertain)->cost);
        }
        return std::nullopt;
    }

private:
    struct Leg {
        std::size_t from;
        std::size_t to;
        /// Without that of the link that it leads to.
        double cost;
        bool is_certain = false;
        std::vector<Point> turns{};
    };

    [[nodiscard]] std::size_t starts() const { return links_.size(); }
    [[nodiscard]] std::size_t goals() const { return links_.size() + 1; }
    [[nodiscard]] std::span<const Place> first_places(std::size_t from) const {
        return from == starts() ? std::span(task_.starts) : std::span(&links_[from].to, 1);
    }
    [[nodiscard]] std::span<const Place> last_places(std::size_t to) const {
        return to == goals() ? std::span(task_.goals) : std::span(&links_[to].from, 1);
    }
    [[nodiscard]] double toll(const Leg& leg) const { return leg.to == goals() ? 0 : links_[leg.to].cost * task_.unit; }
    [[nodiscard]] double cost_of(std::span<Leg* const> route) const {
        double cost = 0;
        for (const Leg* leg : route) cost += leg->cost + toll(*leg);
        return cost;
    }

    void add_leg(std::size_t from, std::size_t to) {
        const Extent first = owner_.gauge_.extent(first_places(from));
        const Extent last = owner_.gauge_.extent(last_places(to));
        if (first.low.z > last.high.z || last.low.z > first.high.z) return;
        // A hair less, so that rounding cannot put it above the true cost.
        const double rate = space_.map().grid.costs().range().low * (1 - 0x1p-46);
        legs_from_[from].push_back({from, to, owner_.gauge_.least_length(first, last) * rate});
    }

    // Dijkstra's algorithm. Empty if no route is within the limit.
    std::vector<Leg*> best_route(bool only_certain) {
        std::vector<double> costs(legs_from_.size(), no_way);
        std::vector<Leg*> entered_by(legs_from_.size());
        std::priority_queue<std::pair<double, std::size_t>, std::vector<std::pair<double, std::size_t>>, std::greater<>>
            queue;
        for (queue.emplace(costs[starts()] = 0, starts()); !queue.empty() && queue.top().second != goals();) {
            const auto [cost, from] = queue.top();
            queue.pop();
            for (Leg& leg : legs_from_[from]) {
                const double next = cost + leg.cost + toll(leg);
                if (next >= costs[leg.to] || next > task_.max_cost || (only_certain && !leg.is_certain)) continue;
                entered_by[leg.to] = &leg;
                queue.emplace(costs[leg.to] = next, leg.to);
            }
        }
        std::vector<Leg*> route;
        for (Leg* leg = entered_by[goals()]; leg != nullptr; leg = entered_by[leg->from])
            route.insert(route.begin(), leg);
        return route;
    }

    // A leg that costs more than `most` is of no use.
    void search(Leg& leg, double most) {
        Query query{.path_form = PathForm::turns};
        for (const Place place : first_places(leg.from)) query.starts.push_back(space_.map().frame.unfolded(place));
        for (const Place place : last_places(leg.to)) query.goals.push_back(space_.map().frame.unfolded(place));
        const auto run = [&] {
            Result found = owner_.solver_.find_path(query, control_);
            result_.expanded += found.expanded;
            return found;
        };
        Result found;
        if (leg.from == starts() || leg.to == goals()) {
            query.max_cost = std::max(most, 0.0);
            found = run();
        } else {
            const std::pair ends(links_[leg.from].to, links_[leg.to].from);
            found =
                owner_.known_.contains(ends) ? owner_.known_[ends] : owner_.known_.emplace(ends, run()).first->second;
        }
        result_.algorithm = found.algorithm;
        leg = {leg.from, leg.to, found.cost, true, std::move(found.path)};
    }

    [[nodiscard]] Trail trail_along(std::span<Leg* const> route) const {
        const Frame& frame = space_.map().frame;
        const std::vector<Step>& steps = space_.stencil().tables()[0].steps;
        Trail trail{.stops = {}, .cost = cost_of(route)};
        for (const Leg* leg : route) {
            Place at = frame.folded(leg->turns.front());
            trail.stops.push_back({at, leg->from == starts() ? StateLabels::as_start : StateLabels::by_link});
            for (std::size_t i = 1; i < leg->turns.size(); ++i) {
                const Place step = to_place(step_toward(leg->turns[i - 1], leg->turns[i]));
                const auto way =
                    static_cast<std::uint8_t>(std::ranges::find(steps, step, &Step::offset) - steps.begin());
                for (std::int32_t left = steps_between(leg->turns[i - 1], leg->turns[i]); left > 0; --left)
                    trail.stops.push_back({at = at + step, way});
            }
        }
        return trail;
    }

    Legs& owner_;
    const Space& space_;
    const Task& task_;
    const Control& control_;
    MapResult& result_;
    std::vector<Link> links_;
    std::vector<std::vector<Leg>> legs_from_;
};

Legs::Legs(const Space& space, const Gauge& gauge)
    : space_(space), gauge_(gauge), solver_(space.map().grid, space.movement().flat) {}

bool Legs::suit_the_map() const {
    constexpr std::size_t most_a_floor = 16;
    const Map& map = space_.map();
    if (space_.movement().beyond_floor_search(map)) return false;
    // On costs a straight line says so little that nearly every leg would be searched.
    if (is_weighted(map.grid, space_.movement().flat)) return map.links.empty();
    return map.links.size() <= most_a_floor * std::min(space_.size().z, 32);
}

std::optional<Trail> Legs::find_trail(const Task& task, const Control& control, MapResult& result) {
    constexpr std::size_t most_known = 1 << 14;
    const Journal::Mark now = space_.map().grid.journal().now();
    if (std::exchange(known_at_, now) != now || known_.size() > most_known) known_.clear();
    return Router(*this, task, control, result).find_trail();
}

}  // namespace mazepath::detail::graph
