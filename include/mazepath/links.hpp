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
    /// The cost of the link to each place.
    using Exits = std::map<Place, double>;

    [[nodiscard]] bool empty() const { return count_ == 0; }
    [[nodiscard]] std::size_t size() const { return count_; }
    /// In the reading order of their ends.
    [[nodiscard]] std::vector<Link> list() const;

    /// Null if none leaves `from`.
    [[nodiscard]] const Exits* exits(Place from) const {
        if (empty() || sieve_[sieve_hole(from)] == 0) return nullptr;
        const auto found = exits_.find(from);
        return found != exits_.end() ? &found->second : nullptr;
    }

private:
    friend struct Map;

    static constexpr std::size_t sieve_size = 4096;
    static std::size_t sieve_hole(Place p) { return (p.x + 67U * p.y + 1031U * p.z) % sieve_size; }

    void add(const Link& link);
    bool remove(Place from, Place to);

    std::unordered_map<Place, Exits> exits_;
    // How many links leave the places of each hole. A search asks at every cell, and this spares it most look-ups.
    std::vector<std::uint32_t> sieve_;
    std::size_t count_ = 0;
};

}  // namespace mazepath
