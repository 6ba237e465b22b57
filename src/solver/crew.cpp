#include "solver/crew.hpp"

#include <algorithm>

#include "base/threads.hpp"
#include "solver/in_order.hpp"

namespace mazepath::detail::solver {

unsigned Crew::size() const { return thread_count(threads_); }

Share Crew::together(const Control& control) {
    return [this, &control](std::size_t count, const Job& job) {
        const auto workers = static_cast<unsigned>(std::clamp<std::size_t>(count, 1, size()));
        const bool share_guide = guide.usual().index() != nullptr;
        while (!share_guide && others_.size() + 1 < workers)
            others_.emplace_back(guide.base(), guide.movement().given, 1);
        const auto work = [&](unsigned worker, std::size_t number, const Control& inner) -> Batch::Delivery {
            Batch::Delivery delivery = job(share_guide || worker == 0 ? guide : others_[worker - 1], number, inner);
            return delivery ? std::move(delivery) : [] {};
        };
        run_in_order(count, workers, work, control);
    };
}

Share Crew::alone(const Guide& guide, const Control& control) {
    return [&guide, &control](std::size_t count, const Job& job) {
        for (std::size_t number = 0; number < count; ++number) {
            if (const Batch::Delivery delivery = job(guide, number, control)) delivery();
        }
    };
}

}  // namespace mazepath::detail::solver
