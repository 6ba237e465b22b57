#include "mazepath/batch.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "mazepath/solver.hpp"
#include "support/grids.hpp"

namespace mazepath::test {
namespace {

std::vector<Trip> random_trips(Random& random, const Grid& grid, std::size_t count) {
    std::vector<Trip> trips(count);
    for (Trip& trip : trips) trip = {random_point(random, grid), random_point(random, grid)};
    trips.back().goal = {-1, 0};
    return trips;
}

void expect_as_one_solver(const Grid& grid, const Rules& rules, const std::vector<Trip>& trips,
                          const std::vector<Result>& results) {
    const Solver solver(grid, rules);
    ASSERT_EQ(results.size(), trips.size());
    for (std::size_t i = 0; i < trips.size(); ++i) {
        const bool is_blocked = !solver.is_usable(trips[i].start) || !solver.is_usable(trips[i].goal);
        const Result alone =
            is_blocked ? Result{.status = Status::blocked} : solver.find_path(trips[i].start, trips[i].goal);
        ASSERT_EQ(results[i].status, alone.status);
        ASSERT_EQ(results[i].path, alone.path);
    }
}

TEST(Batch, ThreadsShareAGridAndAnswerAsOneSolverDoes) {
    Random random(4);
    for (const Rules& rules : {Rules{}, Rules{.moves = Moves::eight}, Rules{.moves = Moves::eight, .radius = 1}}) {
        Grid grid = random_grid(random, 70, 40, rules.radius > 0 ? 4 : 33);
        const Batch batch(grid, rules, 4);
        for (int round = 0; round < 3; ++round) {
            const std::vector<Trip> trips = random_trips(random, grid, 200);
            expect_as_one_solver(grid, rules, trips, batch.find_paths(trips));
            grid.set_open(trips[0].start, !grid.is_open(trips[0].start));
            if (round == 1) grid.set_cost(trips[1].start, 0.5);
        }
    }
}

TEST(Batch, DeliversInOrderOnTheCallingThread) {
    Random random(5);
    const Grid grid(30, 30);
    std::size_t delivered = 0;
    const std::thread::id caller = std::this_thread::get_id();
    Batch(grid, {}, 3).stream(random_trips(random, grid, 3000), {}, [&](std::size_t index, const Result&, double) {
        return [&, index] { EXPECT_TRUE(index == delivered++ && std::this_thread::get_id() == caller); };
    });
    EXPECT_EQ(delivered, 3000U);
}

TEST(Batch, AnExceptionOrAStopEndsAllThreads) {
    Random random(6);
    const Grid grid(30, 30);
    const std::vector<Trip> trips = random_trips(random, grid, 3000);
    const Batch batch(grid, {}, 3);
    const auto fail_midway = [](std::size_t index, const Result&, double) -> Batch::Delivery {
        if (index == 1500) throw FileError("full");
        return [] {};
    };
    EXPECT_THROW(batch.stream(trips, {}, fail_midway), FileError);
    std::stop_source source;  // NOLINT(misc-const-correctness): only libstdc++ 12 lets a const one stop
    source.request_stop();
    EXPECT_THROW(std::ignore = batch.find_paths(trips, {}, {.stop = source.get_token()}), Stopped);
    EXPECT_THROW(std::ignore = batch.find_paths({}, {.algorithm = Algorithm::jps}), UnsupportedError);
    expect_as_one_solver(grid, {}, trips, batch.find_paths(trips));
}

}  // namespace
}  // namespace mazepath::test
