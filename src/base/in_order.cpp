// Workers claim blocks of jobs. A block is sized to take a fraction of a millisecond, so that quick jobs do not queue
// for the lock. The number of blocks that wait for delivery is limited, which bounds the memory.

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <vector>

#include "base/stopwatch.hpp"
#include "base/threads.hpp"

namespace mazepath::detail::inline base {
namespace {

using namespace std::chrono_literals;

class Schedule {
public:
    Schedule(std::size_t jobs, unsigned workers, const Job& job) : jobs_(jobs), workers_(workers), job_(job) {}

    void lead(const std::stop_token& stop, const Control& outer) {
        const Control control{.stop = stop,
                              .progress = [&](std::uint64_t, std::uint64_t) { outer.poll(delivered_, jobs_); }};
        std::size_t block_size = 1;
        std::unique_lock lock(mutex_);
        while (delivered_ < jobs_) {
            if (!blocks_.empty() && blocks_.front().is_done) {
                deliver_first(lock);
            } else if (can_claim()) {
                work(lock, 0, block_size, control);
            } else {
                changed_.wait_for(lock, 20ms);
            }
            lock.unlock();
            control.poll(0, 0);
            lock.lock();
        }
    }

    void follow(unsigned worker, const std::stop_token& stop) {
        const Control control{.stop = stop};
        std::size_t block_size = 1;
        std::unique_lock lock(mutex_);
        while (claimed_ < jobs_ && !stop.stop_requested()) {
            if (can_claim()) {
                work(lock, worker, block_size, control);
            } else {
                changed_.wait_for(lock, 20ms);  // a stop request does not notify
            }
        }
    }

private:
    struct Block {
        std::vector<Delivery> deliveries;
        bool is_done = false;
    };

    [[nodiscard]] bool can_claim() const { return claimed_ < jobs_ && blocks_.size() < std::size_t{16} * workers_; }

    void work(std::unique_lock<std::mutex>& lock, unsigned worker, std::size_t& block_size, const Control& control) {
        const std::size_t first = claimed_;
        const std::size_t end = claimed_ = std::min(first + block_size, jobs_);
        Block& block = blocks_.emplace_back();
        lock.unlock();
        const Stopwatch stopwatch;
        for (std::size_t index = first; index < end; ++index) block.deliveries.push_back(job_(worker, index, control));
        const bool was_quick = stopwatch.seconds() < 300e-6;
        block_size = std::clamp<std::size_t>(was_quick ? block_size * 2 : block_size / 2, 1, 64);
        lock.lock();
        block.is_done = true;
        changed_.notify_all();
    }

    void deliver_first(std::unique_lock<std::mutex>& lock) {
        std::vector<Delivery> deliveries = std::move(blocks_.front().deliveries);
        blocks_.pop_front();
        changed_.notify_all();
        lock.unlock();
        for (const Delivery& delivery : deliveries) {
            if (delivery) delivery();
        }
        delivered_ += deliveries.size();
        deliveries.clear();
        lock.lock();
    }

    std::size_t jobs_;
    unsigned workers_;
    const Job& job_;
    std::size_t delivered_ = 0;

    std::mutex mutex_;  // guards the rest
    std::condition_variable changed_;
    std::size_t claimed_ = 0;
    std::deque<Block> blocks_;
};

}  // namespace

void run_in_order(std::size_t jobs, unsigned workers, const Job& job, const Control& control) {
    Schedule schedule(jobs, workers, job);
    const auto busy = static_cast<unsigned>(std::min<std::size_t>(workers, jobs));
    run_on_threads(busy, [&](unsigned worker, const std::stop_token& stop) {
        if (worker == 0) return schedule.lead(stop, control);
        schedule.follow(worker, stop);
    });
}

}  // namespace mazepath::detail::inline base
