// Stairs, portals and ledges: steps between any two cells.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

#include "mazepath/place.hpp"

namespace mazepath {

/// One step of exactly this cost, one way. It ignores arrows and heights, and is unusable while an end is a wall.
struct Link {
    Place from{};
    Place to{};
    double cost = 1;

    friend bool operator==(const Link&, const Link&) = default;
};

/// A map's links, which `Map::add_link` and `Map::remove_link` change.
class Links {
public:
    [[nodiscard]] bool empty() const { return count_ == 0; }
    [[nodiscard]] std::size_t size() const { return count_; }
    /// In the reading order of their ends.
    [[nodiscard]] std::vector<Link> list() const;

    // The rest serves the library's own layers, and is not covered by the compatibility promise.
    /// The cost of the link to, or from, each place.
    using Ends = std::map<Place, double>;
    /// Each change makes a version that no other set of links has had, and a copy keeps it.
    [[nodiscard]] std::uint64_t version() const { return version_; }
    /// Each is null if there is none.
    [[nodiscard]] const Ends* exits(Place from) const { return exits_.find(from); }
    [[nodiscard]] const Ends* entrances(Place to) const { return entrances_.find(to); }

private:
    friend struct Map;

    // The links by one of their ends.
    struct Table {
        static constexpr std::size_t sieve_size = 4096;
        static std::size_t sieve_hole(Place p) { return (p.x + 67U * p.y + 1031U * p.z) % sieve_size; }

        [[nodiscard]] const Ends* find(Place place) const {
            if (sieve.empty() || sieve[sieve_hole(place)] == 0) return nullptr;
            const auto found = ends.find(place);
            return found != ends.end() ? &found->second : nullptr;
        }
        // Each tells whether the count of links changed.
        bool add(Place place, Place other, double cost);
        bool remove(Place place, Place other);

        std::unordered_map<Place, Ends> ends;
        // How many links the places of each hole have. A search asks at every cell, and this spares it most look-ups.
        std::vector<std::uint32_t> sieve;
    };

    void add(const Link& link);
    bool remove(Place from, Place to);

    Table exits_;
    Table entrances_;
    std::size_t count_ = 0;
    std::uint64_t version_ = 0;
};

}  // namespace mazepath
