// The open list of jump point search: nodes by estimate, in buckets about one step wide.
//
// Within a bucket the last node in comes out first, so a node may come out a little before its turn, and again
// if it is improved. Buckets form a ring that must span the most that one jump can raise an estimate.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "core/pages.hpp"
#include "grid/length.hpp"

namespace mazepath::detail::search::jps {

class JumpQueue {
public:
    static constexpr std::uint32_t none = 0;

    explicit JumpQueue(Length largest_rise)
        : mask_(std::bit_ceil((largest_rise >> width_bits) + 128) - 1), heads_(mask_ + 1), occupied_(mask_ / 64 + 1) {}

    void clear() {
        while (pop() != none) {
        }
        links_.resize(1);
    }

    /// The least estimate that the current bucket could hold.
    [[nodiscard]] Length floor() const { return current_ << width_bits; }
    [[nodiscard]] bool empty() const { return waiting_ == 0; }
    /// Whether the ring reaches as far as this estimate, which is not below `floor`.
    [[nodiscard]] bool spans(Length estimate) const { return (estimate >> width_bits) - current_ <= mask_; }
    /// Only while it is empty.
    void skip_to(Length estimate) { current_ = estimate >> width_bits; }

    void push(std::uint32_t node, Length estimate) {
        const std::uint64_t slot = (estimate >> width_bits) & mask_;
        links_.push_back({node, heads_[slot]});
        heads_[slot] = static_cast<std::uint32_t>(links_.size() - 1);
        occupied_[slot / 64] |= std::uint64_t{1} << (slot % 64);
        ++waiting_;
    }

    std::uint32_t pop() {
        if (empty()) return none;
        std::uint64_t ahead = occupied_[(current_ & mask_) / 64] >> (current_ % 64);
        while (ahead == 0) {
            current_ = (current_ | 63U) + 1;
            ahead = occupied_[(current_ & mask_) / 64];
        }
        current_ += std::countr_zero(ahead);
        const std::uint64_t slot = current_ & mask_;
        const Link link = links_[heads_[slot]];
        heads_[slot] = link.next;
        occupied_[slot / 64] ^= static_cast<std::uint64_t>(link.next == none) << (slot % 64);
        --waiting_;
        return link.node;
    }

private:
    static constexpr unsigned width_bits = 31;

    struct Link {
        std::uint32_t node;
        std::uint32_t next;
    };

    std::uint64_t mask_;
    ZeroPages<std::uint32_t> heads_;
    ZeroPages<std::uint64_t> occupied_;
    std::vector<Link> links_{1};
    std::uint64_t current_ = 0;
    std::size_t waiting_ = 0;
};

}  // namespace mazepath::detail::search::jps
