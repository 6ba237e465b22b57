// Stairs, portals and ledges: steps between any two cells.
#pragma once

#include <cstddef>
#include <vector>

#include "mazepath/detail/link_storage.hpp"
#include "mazepath/place.hpp"

namespace mazepath {

/// A one-way step that costs exactly `cost`. It ignores arrows and heights, and cannot be used while either end is a
/// wall.
struct Link {
    Place from{};
    Place to{};
    double cost = 1;

    friend bool operator==(const Link&, const Link&) = default;
};

/// A map's links, which `Map::add_link` and `Map::remove_link` change.
class Links : public detail::LinkStorage {
public:
    [[nodiscard]] bool empty() const { return count_ == 0; }
    [[nodiscard]] std::size_t size() const { return count_; }
    /// Every link, sorted by `from` and then by `to`.
    [[nodiscard]] std::vector<Link> list() const;

private:
    friend struct Map;
};

}  // namespace mazepath
