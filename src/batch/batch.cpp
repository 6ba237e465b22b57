// Answers each trip with its worker's solver.
#include "mazepath/batch.hpp"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

#include "batch/in_order.hpp"
#include "grid/algorithm.hpp"
#include "mazepath/solver.hpp"

namespace mazepath {
namespace {

unsigned count_workers(unsigned threads) {
    constexpr unsigned most = 1024;
    return std::clamp(threads != 0 ? threads : std::thread::hardware_concurrency(), 1U, most);
}

}  // namespace

class Batch::Workers {
public:
    Workers(const Grid& grid, const Rules& rules, unsigned threads) : grid_(&grid), rules_(rules) {
        for (unsigned i = 0; i < count_workers(threads); ++i) solvers_.emplace_back(grid, rules);
    }

    [[nodiscard]] unsigned count() const { return static_cast<unsigned>(solvers_.size()); }

    // Refuses the options once and at once, even if every trip is blocked.
    [[nodiscard]] Algorithm check(const Query& options) const {
        return detail::choose_algorithm(options.algorithm, rules_, grid_->has_costs()).algorithm;
    }

    Result answer(unsigned worker, Trip trip, Query query, const Control& control) {
        Solver& solver = solvers_[worker];
        if (!solver.is_usable(trip.start) ||
            !(query.nearest ? grid_->contains(trip.goal) : solver.is_usable(trip.goal))) {
            return {.status = Status::blocked, .algorithm = check(query)};
        }
        query.starts = {trip.start};
        query.goals = {trip.goal};
        query.goal_edges.clear();
        return solver.find_path(query, control);
    }

private:
    const Grid* grid_;
    Rules rules_;
    std::vector<Solver> solvers_;
};

Batch::Batch(const Grid& grid, const Rules& rules, unsigned threads)
    : workers_(std::make_unique<Workers>(grid, rules, threads)) {}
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
    std::ignore = workers_->check(options);
    const auto job = [&](unsigned worker, std::size_t index, const Control& inner) {
        const auto start = std::chrono::steady_clock::now();
        Result result = workers_->answer(worker, trips[index], options, inner);
        const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
        return prepare(index, std::move(result), took.count());
    };
    detail::run_in_order(trips.size(), workers_->count(), job, control);
}

}  // namespace mazepath
