// The frontier of a search over corners.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "mazepath/detail/bits.hpp"

namespace mazepath::detail::search::angles {

enum class Task : std::uint8_t { scan_start, scan_goal, expand, expand_again };

/// A heap with four children to a node. Estimates are rounded to floats and ties go by cell, so that an entry's
/// rank is one integer, and the order does not depend on when an entry was pushed.
class TaskQueue {
public:
    /// Estimates that differ by more than this share keep their order.
    static constexpr double precision = 1e-6;

    struct Entry {
        std::uint64_t rank = UINT64_MAX;
        /// The number of an end or a corner.
        std::uint32_t item = 0;
        Task task = Task::expand;

        [[nodiscard]] double estimate() const { return std::bit_cast<float>(static_cast<std::uint32_t>(rank >> 32U)); }
    };

    [[nodiscard]] bool empty() const { return size_ == 0; }
    void clear() {
        std::fill_n(entries_.begin(), size_, Entry{});
        size_ = 0;
    }

    void push(double estimate, Cell cell, Task task, std::uint32_t item) {
        if (size_ + 5 > entries_.size()) entries_.resize(2 * size_ + 64);
        const std::uint64_t rounded = std::bit_cast<std::uint32_t>(static_cast<float>(std::max(estimate, 0.0)));
        const Entry entry{rounded << 32U | cell, item, task};
        std::size_t at = size_++;
        for (; at > 0 && entry.rank < entries_[(at - 1) / 4].rank; at = (at - 1) / 4)
            entries_[at] = entries_[(at - 1) / 4];
        entries_[at] = entry;
    }

    Entry pop() {
        Entry* const entries = entries_.data();
        const Entry top = entries[0];
        const Entry last = std::exchange(entries[--size_], Entry{});
        std::size_t at = 0;
        for (std::size_t first = 1; first < size_; first = 4 * at + 1) {
            const std::size_t one = first + (entries[first + 1].rank < entries[first].rank ? 1 : 0);
            const std::size_t other = first + 2 + (entries[first + 3].rank < entries[first + 2].rank ? 1 : 0);
            const std::size_t least = one + (other - one) * (entries[other].rank < entries[one].rank ? 1 : 0);
            if (entries[least].rank >= last.rank) break;
            entries[at] = entries[least];
            at = least;
        }
        if (size_ > 0) entries[at] = last;
        return top;
    }

private:
    // Those past `size_` have the highest rank.
    std::vector<Entry> entries_;
    std::size_t size_ = 0;
};

}  // namespace mazepath::detail::search::angles
