#include "index/hubs/hub_backend.hpp"

#include <algorithm>
#include <cmath>

#include "index/hubs/query/lookup.hpp"
#include "map/cost_limit.hpp"
#include "search/costs/path_costs.hpp"
#include "search/grid_engine.hpp"

namespace mazepath::detail::index::hubs {
namespace {

class HubBackend final : public Backend {
public:
    HubBackend(const Tables& tables, const Terrain& cells)
        : terrain(cells), lookup{tables, cells.usable(), cells.rules().moves} {}

    [[nodiscard]] std::unique_ptr<search::Engine> make_engine(const MapRef& map) const override;
    [[nodiscard]] std::optional<Result> look_up(Point start, Point goal, PathForm form) const override {
        std::optional<Result> result = query::look_up_path(lookup, start, goal, form);
        result->length = result->cost * terrain.lengths().scale();
        result->cost = cost_of(result->cost);
        result->exact = result->found();
        return result;
    }

    // The cost of a length from the tables, which is infinite where there is no path.
    [[nodiscard]] double cost_of(double length) const {
        if (std::isfinite(length)) search::costs::require_finite(length * cost_scale);
        return length * cost_scale;
    }

    const Terrain& terrain;
    query::Lookup lookup;
    double cost_scale = terrain.cost_scale();
};

class HubEngine final : public search::GridEngine {
public:
    HubEngine(const MapRef& map, const HubBackend& backend)
        : GridEngine(map, backend.terrain.rules()), backend_(backend) {}

    [[nodiscard]] const Bits& usable() override { return backend_.terrain.usable(); }
    [[nodiscard]] Algorithm algorithm_for(Algorithm /*wanted*/) const override { return Algorithm::index; }

    [[nodiscard]] Trace find_path(const search::Problem& problem, const Control& control) override {
        const std::size_t goals = problem.goals.size();
        std::size_t best = 0;
        if (problem.starts.size() * goals > 1) {
            const std::vector<double> costs = distances(problem, control);
            best = static_cast<std::size_t>(std::ranges::min_element(costs) - costs.begin());
        }
        std::optional<Result> result;
        if (goals > 0)
            result = backend_.look_up(problem.starts[best / goals], problem.goals[best % goals], problem.path_form);
        if (!result || !CostLimit(problem.max_cost).allows(result->cost))
            return {.result = {.algorithm = Algorithm::index}};
        return {.result = std::move(*result)};
    }

    [[nodiscard]] std::vector<double> distances(const search::Problem& problem, const Control& control) override {
        const CostLimit limit(problem.max_cost);
        std::vector<double> costs = query::look_up_distances(backend_.lookup, problem.starts, problem.goals, control);
        for (double& cost : costs) cost = limit.allows(cost * backend_.cost_scale) ? backend_.cost_of(cost) : HUGE_VAL;
        return costs;
    }
    // The goals' paths to the hubs are found once for all these rows.
    [[nodiscard]] std::size_t rows_at_once() const override { return 256; }

private:
    const HubBackend& backend_;
};

std::unique_ptr<search::Engine> HubBackend::make_engine(const MapRef& map) const {
    return std::make_unique<HubEngine>(map, *this);
}

}  // namespace

std::unique_ptr<Backend> make_backend(const Tables& tables, const Terrain& terrain) {
    return std::make_unique<HubBackend>(tables, terrain);
}

}  // namespace mazepath::detail::index::hubs
