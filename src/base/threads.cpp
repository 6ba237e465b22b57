#include "base/threads.hpp"

#include <algorithm>
#include <exception>
#include <system_error>
#include <vector>

#ifndef MAZEPATH_NO_THREADS
#include <thread>
#endif

#include "mazepath/control.hpp"

namespace mazepath::detail::inline base {

#ifdef MAZEPATH_NO_THREADS

unsigned thread_count(unsigned /*wanted*/) { return 1; }

void run_on_threads(unsigned workers, const std::function<void(unsigned, const std::stop_token&)>& work) {
    for (unsigned worker = 0; worker < std::max(workers, 1U); ++worker) work(worker, {});
}

#else

unsigned thread_count(unsigned wanted) {
    return std::clamp(wanted != 0 ? wanted : std::thread::hardware_concurrency(), 1U, max_threads);
}

void run_on_threads(unsigned workers, const std::function<void(unsigned, const std::stop_token&)>& work) {
    std::stop_source stop;  // NOLINT(misc-const-correctness): only libstdc++ 12 lets a const one stop
    std::exception_ptr failure;
    const auto guarded = [&](const auto& task) {
        try {
            task();
        } catch (...) {
            // Only the first request succeeds, so only one thread writes.
            if (stop.request_stop()) failure = std::current_exception();
        }
    };
    std::vector<std::jthread> others;
    guarded([&] {
        try {
            for (unsigned worker = 1; worker < workers; ++worker) {
                others.emplace_back([&, worker] { guarded([&] { work(worker, stop.get_token()); }); });
            }
        } catch (const std::system_error&) {
            throw Error(Message{"out of threads: the system started only " + std::to_string(others.size() + 1) +
                                    " of " + std::to_string(workers) + "; lower ",
                                Option::threads, ", or give the process more threads and memory"},
                        ErrorCode::out_of_threads);
        }
        work(0, stop.get_token());
    });
    others.clear();
    if (failure) std::rethrow_exception(failure);
}

#endif

}  // namespace mazepath::detail::inline base
