// The calling thread works too, and is the only one that polls the control.
#include "index/workers.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace mazepath::detail {

Workers::Workers(unsigned threads, const Control& control)
    : threads_(std::clamp(threads != 0 ? threads : std::thread::hardware_concurrency(), 1U, 256U)), control_(control) {}

void Workers::report(std::uint64_t done, std::uint64_t total) {
    done_ = std::max(done_, done);
    total_ = total;
    control_.poll(done_, total_);
}

void Workers::for_each(std::size_t count, std::size_t grain,
                       const std::function<void(unsigned, std::size_t)>& work) const {
    std::atomic<std::size_t> next = 0;
    const auto run = [&](unsigned worker) {
        try {
            for (std::size_t first = next.fetch_add(grain); first < count; first = next.fetch_add(grain)) {
                if (worker == 0) control_.poll(done_, total_);
                for (std::size_t item = first; item < std::min(first + grain, count); ++item) work(worker, item);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> others;
    for (unsigned worker = 1; worker < threads_ && worker * grain < count; ++worker) {
        others.push_back(std::async(std::launch::async, run, worker));
    }
    run(0);
    for (std::future<void>& other : others) other.get();
}

}  // namespace mazepath::detail
