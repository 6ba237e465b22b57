// A queue of cells by cost that sorts no more than it must (after Dial, 1969).
//
// Costs are cut into buckets about as wide as a cheap step. A ring holds the next few buckets as plain lists, whose
// cells may be expanded in any order: a step that leaves the bucket cannot improve another cell in it. A step too cheap
// to leave it, or too expensive for the ring, goes through a heap instead. Any range of costs is thus exact.
#pragma once

#include <array>
#include <bit>
#include <queue>
#include <utility>
#include <vector>

#include "base/buffer.hpp"
#include "base/simd.hpp"
#include "search/state/cell_labels.hpp"

namespace mazepath::detail::search::costs {

/// `BucketOf` maps keys to bucket numbers, keeping their order.
template <class BucketOf>
class BucketQueue {
public:
    using Entry = std::pair<Key, Cell>;
    using Heap = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

    static constexpr std::uint64_t none = ~std::uint64_t{0};

    explicit BucketQueue(BucketOf bucket_of) : bucket_of_(bucket_of) {}

    void push(Cell cell, Key key) {
        const std::uint64_t bucket = bucket_of_(key);
        if (bucket - current_ - 1 < ring_size - 1) [[likely]] {
            add_to_ring(bucket, cell);
        } else {
            add_to_heap(bucket <= current_ ? late_ : far_, cell, key);
        }
    }

    /// As `push`, for a key that is not below the current bucket. A key within the current bucket makes that bucket be
    /// processed again, which suits keys that are often equal and otherwise differ by a fair share of a bucket.
    void push_among_equals(Cell cell, Key key) {
        const std::uint64_t bucket = bucket_of_(key);
        if (bucket - current_ < ring_size) [[likely]] {
            add_to_ring(bucket, cell);
        } else {
            add_to_heap(far_, cell, key);
        }
    }

    /// Cells that were pushed into the current bucket, or an earlier one. Empty this before going on.
    [[nodiscard]] Heap& late() { return late_; }

    /// The first bucket with cells, or `none`.
    [[nodiscard]] std::uint64_t first_bucket() const {
        if (!late_.empty()) return bucket_of_(late_.top().first);
        if (occupied_ != 0)
            return current_ + std::countr_zero(std::rotr(occupied_, static_cast<int>(current_ % ring_size)));
        return far_.empty() ? none : bucket_of_(far_.top().first);
    }

    /// Goes on to the first bucket, and swaps its cells into `cells`. There must be one, and no late cells.
    void advance(Buffer<Cell>& cells) {
        current_ = first_bucket();
        for (; !far_.empty() && bucket_of_(far_.top().first) - current_ < ring_size; far_.pop()) {
            add_to_ring(bucket_of_(far_.top().first), far_.top().second);
        }
        cells.clear();
        std::swap(cells, ring_[current_ % ring_size]);
        occupied_ &= ~(std::uint64_t{1} << (current_ % ring_size));
    }

private:
    static constexpr std::uint64_t ring_size = 64;

    MAZEPATH_NOINLINE static void add_to_heap(Heap& heap, Cell cell, Key key) { heap.emplace(key, cell); }

    void add_to_ring(std::uint64_t bucket, Cell cell) {
        ring_[bucket % ring_size].push_back(cell);
        occupied_ |= std::uint64_t{1} << (bucket % ring_size);
    }

    BucketOf bucket_of_;
    std::uint64_t current_ = 0;
    std::uint64_t occupied_ = 0;
    std::array<Buffer<Cell>, ring_size> ring_;
    Heap late_;
    Heap far_;
};

}  // namespace mazepath::detail::search::costs
