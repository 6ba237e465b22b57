// Each cell first takes the start that its flow leads to. The flow is only one of the paths that tie, so each start
// then claims cells from those with higher numbers, along every step that lies on a shortest path.
#include "search/fields/cheapest_starts.hpp"

#include <algorithm>
#include <set>

#include "base/pages.hpp"
#include "map/cost_limit.hpp"
#include "search/graph/graph_path.hpp"

namespace mazepath::detail::search::fields {
namespace {

class Catchments {
public:
    Catchments(graph::GridGraph& graph, const Field& field, double scale, const ExpansionBudget& budget)
        : graph_(graph), field_(field), scale_(scale), budget_(budget) {
        reserve_for_full_use(sources_, field.costs.size());
        sources_.resize(field.costs.size(), Field::no_source);
    }

    std::vector<std::int32_t> find(std::span<const Place> starts, std::span<const double> start_costs) {
        for (auto source = static_cast<std::int32_t>(starts.size()); source-- > 0;) {
            if (is_tight(start_costs.empty() ? 0 : start_costs[source], starts[source]))
                source_at(starts[source]) = source;
        }
        follow_flow();
        std::vector<std::pair<std::int32_t, Place>> borders = find_borders();
        std::ranges::stable_sort(borders, {}, [](const auto& border) { return border.first; });
        for (const auto& [source, place] : borders) {
            if (source_at(place) == source) claim_from(place, source);
        }
        return std::move(sources_);
    }

private:
    [[nodiscard]] std::size_t index(Place place) const { return index_of(place, size_); }
    [[nodiscard]] std::int32_t& source_at(Place place) { return sources_[index(place)]; }
    [[nodiscard]] bool is_tight(double cost, Place place) const {
        return field_.costs[index(place)] < HUGE_VAL && cost <= with_tolerance(field_.costs[index(place)]);
    }

    void follow_flow() {
        std::array<Place, Field::by_link> steps{};
        for (std::size_t code = 0; code < steps.size(); ++code)
            steps[code] = field_.step(static_cast<std::uint8_t>(code), 0);
        std::vector<std::size_t> trail;
        each_place(size_, [&](Place place) {
            if (place.x == 0) budget_.poll();
            std::size_t at = index(place);
            for (; sources_[at] == Field::no_source && field_.flow[at] != Field::no_flow; at = index(place)) {
                trail.push_back(at);
                const std::uint8_t code = field_.flow[at];
                place = graph_.moved(place, code == Field::by_link ? field_.step(code, at) : steps[code]);
            }
            for (const std::size_t cell : trail) sources_[cell] = sources_[at];
            trail.clear();
        });
    }

    // The cells from which a step or a link may lead to a cell with a higher source, each with its own source.
    std::vector<std::pair<std::int32_t, Place>> find_borders() {
        std::set<std::ptrdiff_t> deltas;
        for (const graph::StepTable& table : graph_.stencil().tables()) {
            for (const graph::Step& step : table.steps) deltas.insert(static_cast<std::ptrdiff_t>(index(step.offset)));
        }
        std::vector<std::pair<std::int32_t, Place>> borders;
        const auto add = [&](Place place) {
            if (source_at(place) != Field::no_source) borders.emplace_back(source_at(place), place);
        };
        std::vector<std::int32_t> highest(size_.x);
        each_place({1, size_.y, size_.z}, [&](Place row) {
            budget_.poll();
            const auto first = static_cast<std::ptrdiff_t>(index(row));
            std::ranges::fill(highest, Field::no_source);
            for (const std::ptrdiff_t delta : deltas) {
                const std::ptrdiff_t end = std::min<std::ptrdiff_t>(size_.x, std::ssize(sources_) - first - delta);
                for (std::ptrdiff_t x = std::max<std::ptrdiff_t>(0, -first - delta); x < end; ++x)
                    highest[x] = std::max(highest[x], sources_[first + delta + x]);
            }
            for (Place place = row; place.x < size_.x; ++place.x) {
                if (highest[place.x] > sources_[first + place.x] || graph_.is_near_seam(place)) add(place);
            }
        });
        for (const Link& link : graph_.links()) add(graph_.is_backward() ? link.to : link.from);
        return borders;
    }

    void claim_from(Place first, std::int32_t source) {
        for (claimed_.assign(1, first); !claimed_.empty();) {
            if (++count_ % 4096 == 0) budget_.poll();
            const Place from = claimed_.back();
            claimed_.pop_back();
            const auto claim = [&](Place to, const auto& price) {
                if (!is_inside(to, size_) || source_at(to) <= source ||
                    !is_tight(field_.costs[index(from)] + price() * scale_, to))
                    return;
                source_at(to) = source;
                claimed_.push_back(to);
            };
            for (std::uint8_t step_id = 0; const graph::Step& step : graph_.stencil().at(from).steps) {
                claim(graph_.moved(from, step.offset), [&] { return step_cost(graph_, from, step_id); });
                ++step_id;
            }
            graph_.each_link(from, [&](Place to, double price) { claim(to, [&] { return price; }); });
        }
    }

    graph::GridGraph& graph_;
    const Field& field_;
    Place size_ = field_.size();
    double scale_;
    const ExpansionBudget& budget_;
    std::vector<std::int32_t> sources_;
    std::vector<Place> claimed_;
    std::uint64_t count_ = 0;
};

}  // namespace

std::vector<std::int32_t> cheapest_starts(graph::GridGraph& graph, const Field& field, std::span<const Place> starts,
                                          std::span<const double> start_costs, double scale,
                                          const ExpansionBudget& budget) {
    return Catchments(graph, field, scale, budget).find(starts, start_costs);
}

}  // namespace mazepath::detail::search::fields
