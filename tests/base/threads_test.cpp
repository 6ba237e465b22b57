#include "base/threads.hpp"

#include <gtest/gtest.h>

#include <thread>
#include <vector>

#include "mazepath/control.hpp"

namespace mazepath::test {
namespace {

TEST(Threads, EachWorkerRunsOnceAndTheCallerIsTheFirst) {
    std::vector<std::thread::id> ran_on(4);
    detail::run_on_threads(
        4, [&](unsigned worker, const std::stop_token&) { ran_on.at(worker) = std::this_thread::get_id(); });
    EXPECT_EQ(ran_on[0], std::this_thread::get_id());
    for (const unsigned worker : {1U, 2U, 3U})
        EXPECT_TRUE(ran_on[worker] != ran_on[0] && ran_on[worker] != std::thread::id());
    EXPECT_EQ(detail::thread_count(max_threads + 1), max_threads);
}

TEST(Threads, TheFirstExceptionStopsTheOthersAndIsTheOneThrown) {
    const auto work = [](unsigned worker, const std::stop_token& stop) {
        if (worker == 2) throw FileError("first");
        while (!stop.stop_requested()) std::this_thread::yield();
        throw Stopped();
    };
    EXPECT_THROW(detail::run_on_threads(3, work), FileError);
}

}  // namespace
}  // namespace mazepath::test
