// Counts a query's expansions, and decides when its search must stop.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <utility>

#include "base/simd.hpp"
#include "mazepath/control.hpp"

namespace mazepath::detail::search::inline state {

class ExpansionBudget {
public:
    /// A `limit` of 0 is none. `expected` is the total that progress is measured against, if that is known.
    ExpansionBudget(std::uint64_t limit, const Control& control, std::uint64_t expected = 0)
        : control_(control), limit_(limit == 0 ? never : limit), expected_(expected) {
        plan_check();
    }

    /// Accounts for expansions about to be made. If false, the search must return at once, with no path.
    [[nodiscard]] bool spend(std::uint64_t expansions = 1) {
        count_ += expansions;
        return count_ <= next_check_ || check();
    }

    [[nodiscard]] std::uint64_t count() const { return std::min(count_, limit_); }
    [[nodiscard]] bool hit_limit() const { return count_ > limit_; }
    /// For work that expands nothing.
    void poll() const { control_.poll(expected_ == 0 ? count_ : std::min(count_, expected_), expected_); }

    /// After `after` more expansions, and again whenever their number has doubled, calls `accept` to ask whether the
    /// search should hand over.
    void offer_handover(std::uint64_t after, std::function<bool()> accept) {
        handover_at_ = count_ + after;
        switch_interval_ = after;
        accept_handover_ = std::move(accept);
        plan_check();
    }
    void withdraw_handover() { handover_at_ = never; }

private:
    static constexpr std::uint64_t never = std::numeric_limits<std::uint64_t>::max();
    static constexpr std::uint64_t poll_interval = 1 << 16;

    void plan_check() { next_check_ = std::min({count_ + poll_interval, limit_, handover_at_}); }

    MAZEPATH_NOINLINE bool check() {
        if (hit_limit()) return false;
        poll();
        const bool is_due = count_ > handover_at_;
        if (is_due) handover_at_ = count_ + std::exchange(switch_interval_, 2 * switch_interval_);
        plan_check();
        return !(is_due && accept_handover_());
    }

    const Control& control_;
    std::uint64_t limit_;
    std::uint64_t expected_;
    std::uint64_t count_ = 0;
    std::uint64_t next_check_ = 0;
    std::uint64_t handover_at_ = never;
    std::uint64_t switch_interval_ = 0;
    std::function<bool()> accept_handover_;
};

}  // namespace mazepath::detail::search::inline state
