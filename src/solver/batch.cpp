// Answers each trip with the shared index, or with its worker's solver.
#include "mazepath/batch.hpp"

#include <chrono>
#include <tuple>
#include <utility>

#include "base/threads.hpp"
#include "map/cost_limit.hpp"
#include "mazepath/solver.hpp"
#include "search/algorithm_table.hpp"
#include "solver/in_order.hpp"

namespace mazepath {

class Batch::Workers {
public:
    Workers(const Grid& grid, const Rules& rules, unsigned threads)
        : count_(detail::thread_count(threads)), grid_(&grid), rules_(rules) {
        for (unsigned i = 0; i < count_; ++i) solvers_.emplace_back(grid, rules);
    }
    Workers(const Index& index, unsigned threads)
        : count_(detail::thread_count(threads)), grid_(&index.grid()), index_(index) {}

    void stream(std::span<const Trip> trips, Query options, const Preparation& prepare, const Control& control) {
        // Bad options are refused here, even if every trip is blocked.
        if (index_) Index::check_options(options);
        std::ignore = detail::CostLimit(options.max_cost);
        const Algorithm algorithm =
            index_ ? Algorithm::index : detail::search::choose_algorithm(options.algorithm, rules_, *grid_).algorithm;
        options.goal_edges.clear();
        std::vector<OwnQuery> queries(count_, {options});

        const auto job = [&](unsigned worker, std::size_t index, const Control& inner) {
            const auto start = std::chrono::steady_clock::now();
            Query& query = queries[worker].query;
            query.starts.assign(1, trips[index].start);
            query.goals.assign(1, trips[index].goal);
            std::optional<Result> result =
                index_ ? answer(*index_, query, inner) : answer(solvers_[worker], query, inner);
            const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
            return prepare(index, std::move(result).value_or(Result{.status = Status::blocked, .algorithm = algorithm}),
                           took.count());
        };
        detail::solver::run_in_order(trips.size(), count_, job, control);
    }

private:
    // On a cache line of its own, since its worker writes it for each trip.
    struct alignas(64) OwnQuery {
        Query query;
    };

    template <class Finder>
    std::optional<Result> answer(Finder& finder, const Query& query, const Control& control) const {
        const bool goal_is_allowed = query.nearest ? grid_->contains(query.goals[0]) : finder.is_usable(query.goals[0]);
        if (!goal_is_allowed || !finder.is_usable(query.starts[0])) return std::nullopt;
        return finder.find_path(query, control);
    }

    unsigned count_;
    const Grid* grid_;
    Rules rules_;
    std::vector<Solver> solvers_;
    std::optional<Index> index_;
};

Batch::Batch(const Grid& grid, const Rules& rules, unsigned threads)
    : workers_(std::make_unique<Workers>(grid, rules, threads)) {}
Batch::Batch(const Index& index, unsigned threads) : workers_(std::make_unique<Workers>(index, threads)) {}
Batch::Batch(Batch&& other) noexcept = default;
Batch& Batch::operator=(Batch&& other) noexcept = default;
Batch::~Batch() = default;

std::vector<Result> Batch::find_paths(std::span<const Trip> trips, const Query& options, const Control& control) {
    std::vector<Result> results(trips.size());
    const auto keep = [&](std::size_t index, Result result, double /*seconds*/) {
        results[index] = std::move(result);
        return [] {};
    };
    stream(trips, options, keep, control);
    return results;
}

void Batch::stream(std::span<const Trip> trips, const Query& options, const Preparation& prepare,
                   const Control& control) {
    workers_->stream(trips, options, prepare, control);
}

}  // namespace mazepath
