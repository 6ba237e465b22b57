// Many short lists of numbers in few arrays, for the edges of a graph.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace mazepath::detail::mapf {

/// The lists are numbered from 0, and are written one after the other.
class Lists {
public:
    [[nodiscard]] std::span<const std::uint32_t> operator[](std::size_t list) const {
        return {items_.data() + begins_[list], items_.data() + begins_[list + 1]};
    }
    [[nodiscard]] std::size_t item_count() const { return items_.size(); }
    /// An item's number among those of all the lists, or `item_count` if it is not in this list.
    [[nodiscard]] std::size_t find(std::size_t list, std::uint32_t item) const {
        for (std::size_t at = begins_[list]; at < begins_[list + 1]; ++at) {
            if (items_[at] == item) return at;
        }
        return item_count();
    }

    /// Adds an item to the list that `end_list` will end, unless it is there.
    void add(std::uint32_t item) {
        if (std::find(items_.begin() + begins_.back(), items_.end(), item) == items_.end()) items_.push_back(item);
    }
    void end_list() { begins_.push_back(static_cast<std::uint32_t>(items_.size())); }

private:
    std::vector<std::uint32_t> begins_{0};
    std::vector<std::uint32_t> items_;
};

/// Lists that are mostly of four items or fewer. Each is filled up to four with its own number, so that a loop over it
/// has no branch to mispredict. That makes breadth-first search twice as fast.
class PaddedLists {
public:
    PaddedLists() = default;
    /// `each_pair(add)` must call `add(list, item)` for each item. No item is its list's number.
    template <class EachPair>
    PaddedLists(std::uint32_t count, const EachPair& each_pair) {
        firsts_.reserve(count);
        for (std::uint32_t list = 0; list < count; ++list) firsts_.push_back({list, list, list, list});
        std::vector<std::pair<std::uint32_t, std::uint32_t>> others;
        each_pair([&](std::uint32_t list, std::uint32_t item) {
            if (const auto room = std::ranges::find(firsts_[list], list); room != firsts_[list].end()) {
                *room = item;
            } else {
                others.emplace_back(list, item);
            }
        });
        std::ranges::sort(others);
        auto other = others.begin();
        for (std::uint32_t list = 0; list < count && !others.empty(); ++list) {
            for (; other != others.end() && other->first == list; ++other) others_.add(other->second);
            others_.end_list();
        }
    }

    template <class Visit>
    void each(std::uint32_t list, Visit visit) const {
        for (const std::uint32_t item : std::array(firsts_[list])) visit(item);
        if (others_.item_count() > 0) std::ranges::for_each(others_[list], visit);
    }

private:
    std::vector<std::array<std::uint32_t, 4>> firsts_;
    Lists others_;
};

}  // namespace mazepath::detail::mapf
