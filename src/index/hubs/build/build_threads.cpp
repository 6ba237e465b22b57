// The calling thread works too, and is the only one that polls the control.
#include "index/hubs/build/build_threads.hpp"

#include <algorithm>
#include <atomic>

#include "base/threads.hpp"

namespace mazepath::detail::index::hubs::build {

BuildThreads::BuildThreads(unsigned threads, const Control& control)
    : threads_(thread_count(threads)), control_(control) {}

void BuildThreads::report(std::uint64_t done, std::uint64_t total) {
    done_ = std::max(done_, done);
    total_ = total;
    control_.poll(done_, total_);
}

void BuildThreads::for_each(std::size_t count, std::size_t grain,
                            const std::function<void(unsigned, std::size_t)>& work) const {
    std::atomic<std::size_t> next = 0;
    const auto busy = static_cast<unsigned>(std::min<std::size_t>(threads_, (count + grain - 1) / grain));
    run_on_threads(busy, [&](unsigned worker, const std::stop_token& stop) {
        for (std::size_t first = next.fetch_add(grain); first < count; first = next.fetch_add(grain)) {
            if (stop.stop_requested()) return;
            if (worker == 0) control_.poll(done_, total_);
            for (std::size_t item = first; item < std::min(first + grain, count); ++item) work(worker, item);
        }
    });
}

}  // namespace mazepath::detail::index::hubs::build
