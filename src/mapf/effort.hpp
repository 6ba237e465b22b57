// The limits of one stage of planning: its work, its time and its memory.
#pragma once

#include <algorithm>
#include <cstdint>
#include <exception>

#include "base/stopwatch.hpp"
#include "mazepath/control.hpp"

namespace mazepath::detail::mapf {

/// A stage may go on until it has used both its work and its seconds. A unit of work takes about 100 ns.
struct Allowance {
    std::uint64_t work = 0;
    double seconds = 0;

    [[nodiscard]] Allowance part(double share) const {
        return {static_cast<std::uint64_t>(static_cast<double>(work) * share), seconds * share};
    }
};

/// A stage would take more than the bytes that it was given.
class OverBudget : public std::exception {};

class Effort {
public:
    /// The control must outlive it.
    Effort(Allowance allowance, const Control& control) : allowance_(allowance), control_(control) { review(); }

    /// Now and then this polls the control, and so may throw.
    void spend(std::uint64_t work) {
        work_ += work;
        if (work_ >= next_review_) review();
    }
    [[nodiscard]] std::uint64_t work() const { return work_; }
    /// The share of the allowance that is used.
    [[nodiscard]] double share() const { return share_; }
    [[nodiscard]] bool is_spent() const { return share_ >= 1; }

private:
    void review() {
        const auto share_of = [](double used, double allowed) { return used < allowed ? used / allowed : 1; };
        next_review_ = work_ + 4096;
        share_ = std::min(share_of(static_cast<double>(work_), static_cast<double>(allowance_.work)),
                          share_of(stopwatch_.seconds(), allowance_.seconds));
        control_.poll(0, 0);
    }

    Allowance allowance_;
    const Control& control_;
    Stopwatch stopwatch_;
    std::uint64_t work_ = 0;
    std::uint64_t next_review_ = 0;
    double share_ = 0;
};

}  // namespace mazepath::detail::mapf
