// Dynamic programming from the goal backward. Arriving at a stop in the right direction saves at most one segment. So
// all that matters about the rest of a tour is its fewest segments, and the directions in which it can begin with
// those.
#include "solver/straightest_tour.hpp"

#include <algorithm>
#include <map>

namespace mazepath::detail::solver {
namespace {

class TourStraightener {
public:
    TourStraightener(search::Workspace& workspace, std::size_t stops, const StopOrders* orders,
                     const LegProblem& leg_problem, const Control& control)
        : workspace_(workspace),
          stops_(stops),
          orders_(orders),
          leg_problem_(leg_problem),
          control_(control),
          layers_(stops + 2) {}

    StraightestTour find() {
        list_visits();
        layers_.back().begin()->second = {.segments = 0, .choices = {{}}};
        for (std::size_t layer = stops_ + 1; layer-- > 0;) {
            for (auto& [visit, rest] : layers_[layer]) {
                control_.poll(0, 0);
                for (const Visit next : visits_after(layer, visit))
                    add_choices(visit, next, layers_[layer + 1].at(next), rest);
                if (rest.choices.empty()) return {};
            }
        }
        return follow_choices();
    }

private:
    struct Visit {
        std::size_t stop = 0;
        /// The stops that are still to come, if their order is free.
        std::uint32_t left = 0;

        friend auto operator<=>(const Visit&, const Visit&) = default;
    };
    struct Choice {
        DirectionSet first = 0;
        const search::Leg* leg = nullptr;
        Visit next{};
    };
    // The best ways from a visit to the goal, one for each first direction.
    struct Rest {
        std::int64_t segments = std::numeric_limits<std::int64_t>::max();
        DirectionSet firsts = 0;
        std::vector<Choice> choices{};
    };

    [[nodiscard]] std::vector<Visit> visits_after(std::size_t layer, Visit visit) const {
        if (layer == stops_ || orders_ == nullptr) return {{layer}};
        std::vector<Visit> visits;
        for (const std::size_t stop : orders_->best_next(visit.stop, visit.left))
            visits.push_back({stop, visit.left ^ 1U << stop});
        return visits;
    }

    void list_visits() {
        constexpr std::size_t most_in_a_layer = 100'000;
        layers_[0][{stops_, orders_ != nullptr ? orders_->all() : 0}] = {};
        for (std::size_t layer = 0; layer <= stops_; ++layer) {
            for (const auto& [visit, rest] : layers_[layer]) {
                for (const Visit next : visits_after(layer, visit)) layers_[layer + 1][next] = {};
            }
            if (layers_[layer + 1].size() <= most_in_a_layer) continue;
            throw InputError(Message{"too many orders of these stops cost the same to compare their turns; leave out ",
                                     Option::fewest_turns, " or ", Option::any_order},
                             ErrorCode::too_large);
        }
    }

    void add_choices(Visit visit, Visit next, const Rest& after, Rest& rest) {
        const auto offer = [&](std::int64_t segments, const Choice& choice) {
            if (segments < rest.segments) rest = {segments};
            if (segments > rest.segments || (!rest.choices.empty() && (choice.first & ~rest.firsts) == 0)) return;
            rest.firsts |= choice.first;
            rest.choices.push_back(choice);
        };
        for (const search::Leg& leg : legs_between(visit.stop, next.stop, after.firsts)) {
            const std::int64_t segments = after.segments + leg.segments - ((leg.last & after.firsts) != 0 ? 1 : 0);
            offer(segments, {leg.segments > 0 ? leg.first : after.firsts, &leg, next});
        }
    }

    const std::vector<search::Leg>& legs_between(std::size_t from, std::size_t to, DirectionSet onward) {
        const auto [kept, is_new] = legs_.try_emplace({from, to, onward});
        if (is_new) kept->second = search::plan_legs(workspace_, leg_problem_(from, to), onward, control_);
        return kept->second;
    }

    [[nodiscard]] StraightestTour follow_choices() const {
        StraightestTour tour;
        Visit visit = layers_[0].begin()->first;
        DirectionSet heading = 0;
        for (std::size_t layer = 0; layer <= stops_; ++layer) {
            const std::vector<Choice>& choices = layers_[layer].at(visit).choices;
            const Choice choice = std::ranges::max(choices, {}, [&](const Choice& one) { return one.first & heading; });
            tour.legs.push_back(choice.leg->result);
            if (layer < stops_) tour.order.push_back(choice.next.stop);
            if (choice.leg->segments > 0) heading = choice.leg->last;
            visit = choice.next;
        }
        return tour;
    }

    search::Workspace& workspace_;
    std::size_t stops_;
    const StopOrders* orders_;
    const LegProblem& leg_problem_;
    const Control& control_;
    // The start, the visits that can be the first, the second and so on, and the goal.
    std::vector<std::map<Visit, Rest>> layers_;
    std::map<std::tuple<std::size_t, std::size_t, DirectionSet>, std::vector<search::Leg>> legs_;
};

}  // namespace

StraightestTour find_straightest_tour(search::Workspace& workspace, std::size_t stops, const StopOrders* orders,
                                      const LegProblem& leg_problem, const Control& control) {
    return TourStraightener(workspace, stops, orders, leg_problem, control).find();
}

}  // namespace mazepath::detail::solver
