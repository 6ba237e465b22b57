// The length from one end of a query to each hub.
#pragma once

#include <algorithm>
#include <vector>

#include "base/buffer.hpp"
#include "index/hubs/index_tables.hpp"

namespace mazepath::detail::index::hubs::query {

/// A hub that an end reaches. A corner below the core is its own hub, under its own number.
struct WayToHub {
    Length length;
    std::uint32_t hub;
    /// The end's visit that leads there, and the step of the hub's tree to go on from, if any.
    std::uint32_t visit;
    std::uint32_t step;
};

/// Borrows the thread's memory, which is all `no_way` in between: use one at a time.
class HubTable {
public:
    HubTable(const Tables& tables, const Buffer<WayToHub>& ways) : ways_(ways) {
        thread_local std::vector<Length> memory;
        if (memory.size() < tables.corners.size()) memory.resize(tables.corners.size(), no_way);
        lengths_ = memory.data();
        for (const WayToHub& way : ways) note(way);
    }
    HubTable(const HubTable&) = delete;
    HubTable& operator=(const HubTable&) = delete;
    ~HubTable() {
        for (const WayToHub& way : ways_) lengths_[way.hub] = no_way;
    }

    Length operator[](std::uint32_t hub) const { return lengths_[hub]; }
    /// `way` must be among the table's ways by the time that it is destroyed.
    void note(const WayToHub& way) { lengths_[way.hub] = std::min(lengths_[way.hub], way.length); }

private:
    const Buffer<WayToHub>& ways_;
    Length* lengths_;
};

}  // namespace mazepath::detail::index::hubs::query
