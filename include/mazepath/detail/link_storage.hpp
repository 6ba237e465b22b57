// The data of `Links`, and the members that only the library uses.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

#include "mazepath/place.hpp"

namespace mazepath::detail {

class LinkStorage {
public:
    /// The other end of each link at one place, with the link's cost.
    using Ends = std::map<Place, double>;

    /// Each change gives a version that no other set of links has had. A copy has the version of its original.
    [[nodiscard]] std::uint64_t version() const { return version_; }
    /// The links that leave a place, and the links that arrive at a place. Each is null if there are none.
    [[nodiscard]] const Ends* exits(Place from) const { return exits_.find(from); }
    [[nodiscard]] const Ends* entrances(Place to) const { return entrances_.find(to); }

protected:
    // The links, looked up by one of their ends.
    struct Table {
        static constexpr std::size_t buckets = 4096;
        static std::size_t bucket_of(Place p) { return (p.x + 67U * p.y + 1031U * p.z) % buckets; }

        [[nodiscard]] const Ends* find(Place place) const {
            if (counts.empty() || counts[bucket_of(place)] == 0) return nullptr;
            const auto found = ends.find(place);
            return found != ends.end() ? &found->second : nullptr;
        }
        // Each returns whether the number of links changed.
        bool add(Place place, Place other, double cost);
        bool remove(Place place, Place other);

        std::unordered_map<Place, Ends> ends;
        // The number of links in each bucket. A search asks at every cell, and an empty bucket spares it the look-up.
        std::vector<std::uint32_t> counts;
    };

    void add(Place from, Place to, double cost);
    bool remove(Place from, Place to);

    Table exits_;
    Table entrances_;
    std::size_t count_ = 0;
    std::uint64_t version_ = 0;
};

}  // namespace mazepath::detail
