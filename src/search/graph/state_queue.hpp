// The frontier of a search, by key. It sorts only the entries that will soon be taken (after Dial, 1969).
//
// Keys are cut into narrow buckets, of which a ring holds the next thousand as plain lists, and a heap the rest. A
// bucket is sorted when its turn comes, unless no step is short enough to stay within it. A key that equals the current
// one comes next, which takes A* straight across open areas.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <queue>
#include <utility>
#include <vector>

#include "base/simd.hpp"
#include "map/cost_limit.hpp"
#include "search/graph/state_labels.hpp"

namespace mazepath::detail::search::graph {

class StateQueue {
public:
    struct Entry {
        double key;
        Slot slot;
        Cell cell;

        /// Standard libraries break ties in different ways, so this order leaves no ties.
        friend bool operator>(const Entry& a, const Entry& b) {
            return a.key != b.key ? a.key > b.key : a.slot < b.slot;
        }
    };

    static constexpr std::size_t ring_size = 1024;

    /// Empties the queue. `sorts` may be false only if each step raises the key by `width` or more. Links are exempt
    /// from that.
    void restart(double width, bool sorts) {
        while (next_bucket() < ring_size) take_bucket(next_bucket());
        now_.clear();
        late_ = far_ = {};
        width_ = width;
        per_key_ = 1 / width;
        sorts_ = sorts;
        origin_ = 0;
        current_ = 0;
        lower_bound_ = -1;
        size_ = 0;
    }

    void push(const Entry& entry) {
        ++size_;
        const double bucket = (entry.key - origin_) * per_key_;
        if (bucket >= current_ + 1 && bucket < current_ + ring_size) return add_to_ring(entry, bucket);
        if (bucket >= current_ + 1) return add_to_heap(far_, entry);
        if (entry.key <= with_tolerance(lower_bound_)) return now_.push_back(entry);
        add_to_heap(late_, entry);
    }

    /// Allows keys below those that were already taken. The queue must be one that sorts.
    void rewind() { lower_bound_ = -1; }

    [[nodiscard]] std::size_t size() const { return size_; }
    /// No key that is left is below this, nor is that of the last entry taken.
    [[nodiscard]] double lower_bound() const { return lower_bound_; }
    /// An entry that is soon to be taken, if one is known.
    [[nodiscard]] const Entry* upcoming(std::size_t after) const {
        return now_.size() > after ? &now_[now_.size() - 1 - after] : nullptr;
    }

    /// The queue must not be empty.
    Entry pop() {
        --size_;
        if (now_.empty() && late_.empty()) advance();
        const bool is_late = !late_.empty() && (now_.empty() || now_.back().key > with_tolerance(late_.top().key));
        const Entry entry = is_late ? late_.top() : now_.back();
        is_late ? late_.pop() : now_.pop_back();
        if (sorts_) lower_bound_ = entry.key;
        return entry;
    }

private:
    using List = std::vector<Entry>;
    using Heap = std::priority_queue<Entry, List, std::greater<>>;

    MAZEPATH_NOINLINE static void add_to_heap(Heap& heap, const Entry& entry) { heap.push(entry); }

    void add_to_ring(const Entry& entry, double bucket) {
        const auto index = static_cast<std::size_t>(static_cast<std::int64_t>(bucket)) % ring_size;
        // Lists are reused, or else each bucket of the ring would come to hold the memory of the largest bucket.
        if (ring_[index].empty() && !spare_.empty()) {
            ring_[index] = std::move(spare_.back());
            spare_.pop_back();
        }
        ring_[index].push_back(entry);
        occupied_[index / 64] |= std::uint64_t{1} << (index % 64);
    }

    // The distance from the current bucket to the next one with entries, or `ring_size` if the ring is empty.
    [[nodiscard]] std::size_t next_bucket() const {
        for (std::size_t ahead = 0; ahead < ring_size;) {
            const std::size_t index = (static_cast<std::size_t>(current_) + ahead) % ring_size;
            const std::uint64_t rest = occupied_[index / 64] >> (index % 64);
            if (rest != 0) return ahead + std::countr_zero(rest);
            ahead += 64 - index % 64;
        }
        return ring_size;
    }

    void take_bucket(std::size_t ahead) {
        const std::size_t index = (static_cast<std::size_t>(current_) + ahead) % ring_size;
        now_.clear();
        spare_.push_back(std::exchange(now_, std::exchange(ring_[index], {})));
        occupied_[index / 64] &= ~(std::uint64_t{1} << (index % 64));
    }

    MAZEPATH_NOINLINE void advance() {
        const std::size_t ahead = next_bucket();
        if (ahead < ring_size) {
            take_bucket(ahead);
            current_ += static_cast<double>(ahead);
        } else {
            origin_ = far_.top().key;
            current_ = 0;
        }
        for (; !far_.empty() && (far_.top().key - origin_) * per_key_ < current_ + ring_size; far_.pop()) {
            const double bucket = (far_.top().key - origin_) * per_key_;
            bucket < current_ + 1 ? now_.push_back(far_.top()) : add_to_ring(far_.top(), bucket);
        }
        lower_bound_ = origin_ + current_ * width_;
        if (!sorts_) return;
        const auto is_out_of_order = [](const Entry& a, const Entry& b) { return with_tolerance(a.key) < b.key; };
        if (std::ranges::adjacent_find(now_, is_out_of_order) != now_.end())
            std::sort(now_.begin(), now_.end(), std::greater());
    }

    // The current bucket, lowest key last, and the keys that have come into it since.
    List now_;
    Heap late_;
    std::array<List, ring_size> ring_;
    std::array<std::uint64_t, ring_size / 64> occupied_{};
    Heap far_;
    std::vector<List> spare_;
    // Buckets are counted from this key, in whole numbers.
    double origin_ = 0;
    double current_ = 0;
    double width_ = 1;
    double per_key_ = 1;
    double lower_bound_ = 0;
    std::size_t size_ = 0;
    bool sorts_ = true;
};

}  // namespace mazepath::detail::search::graph
