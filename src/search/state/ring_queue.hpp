// The open list of `jps` and `rectangles`: entries by estimate, in a ring of buckets.
//
// Within a bucket the last entry in comes out first, so one may come out slightly out of order. A search must therefore
// let labels improve, and may end only when no bucket can beat the best goal met.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "base/pages.hpp"
#include "base/simd.hpp"

namespace mazepath::detail::search::inline state {

/// A bucket holds the estimates that differ only in their lowest `width_bits`.
template <class Entry, unsigned width_bits>
class RingQueue {
public:
    /// No estimate may be more than `largest_rise` above `lower_bound`, or below it.
    explicit RingQueue(std::uint64_t largest_rise)
        : mask_(std::bit_ceil((largest_rise >> width_bits) + 128) - 1), heads_(mask_ + 1), occupied_(mask_ / 64 + 1) {}

    void clear() {
        while (!empty()) pop();
        current_ = 0;
    }

    [[nodiscard]] bool empty() const { return waiting_ == 0; }
    /// The least estimate that the bucket of the last `pop` could hold.
    [[nodiscard]] std::uint64_t lower_bound() const { return current_ << width_bits; }

    void push(const Entry& entry, std::uint64_t estimate) {
        if (free_ == none) [[unlikely]]
            add_link();
        const std::uint64_t slot = (estimate >> width_bits) & mask_;
        const std::uint32_t index = free_;
        free_ = links_[index].next;
        links_[index] = {entry, heads_[slot]};
        heads_[slot] = index;
        occupied_[slot / 64] |= std::uint64_t{1} << (slot % 64);
        ++waiting_;
    }

    Entry pop() {
        std::uint64_t ahead = occupied_[(current_ & mask_) / 64] >> (current_ % 64);
        while (ahead == 0) {
            current_ = (current_ | 63U) + 1;
            ahead = occupied_[(current_ & mask_) / 64];
        }
        current_ += std::countr_zero(ahead);
        const std::uint64_t slot = current_ & mask_;
        const std::uint32_t index = heads_[slot];
        Link& link = links_[index];
        heads_[slot] = link.next;
        occupied_[slot / 64] ^= static_cast<std::uint64_t>(link.next == none) << (slot % 64);
        link.next = free_;
        free_ = index;
        --waiting_;
        return link.entry;
    }

private:
    static constexpr std::uint32_t none = 0;

    struct Link {
        Entry entry{};
        std::uint32_t next = none;
    };

    MAZEPATH_NOINLINE void add_link() {
        links_.emplace_back();
        free_ = static_cast<std::uint32_t>(links_.size() - 1);
    }

    std::uint64_t mask_;
    ZeroPages<std::uint32_t> heads_;
    ZeroPages<std::uint64_t> occupied_;
    std::vector<Link> links_{1};
    std::uint32_t free_ = none;
    std::uint64_t current_ = 0;
    std::size_t waiting_ = 0;
};

}  // namespace mazepath::detail::search::inline state
