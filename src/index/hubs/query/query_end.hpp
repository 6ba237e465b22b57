// One end of a query, and its paths to the hubs.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "base/buffer.hpp"
#include "index/hubs/index_tables.hpp"
#include "index/hubs/query/lookup.hpp"

namespace mazepath::detail::index::hubs::query {

/// A hub that an end reaches. A corner below the core is its own hub, under its own number.
struct PathToHub {
    Length length;
    std::uint32_t hub;
    /// The end's visit that leads there, and the step of the hub's tree to go on from, if any.
    std::uint32_t visit;
    std::uint32_t step;
};

/// The length from one end of a query to each hub. The table borrows thread-local memory and resets it to `no_length`
/// afterward, so a thread may have only one table at a time.
class HubTable {
public:
    HubTable(const Tables& tables, const Buffer<PathToHub>& paths) : paths_(paths) {
        thread_local std::vector<Length> memory;
        if (memory.size() < tables.corners.size()) memory.resize(tables.corners.size(), no_length);
        lengths_ = memory.data();
        for (const PathToHub& path : paths) note(path);
    }
    HubTable(const HubTable&) = delete;
    HubTable& operator=(const HubTable&) = delete;
    ~HubTable() {
        for (const PathToHub& path : paths_) lengths_[path.hub] = no_length;
    }

    Length operator[](std::uint32_t hub) const { return lengths_[hub]; }
    /// `path` must be among the table's paths by the time that the table is destroyed.
    void note(const PathToHub& path) { lengths_[path.hub] = std::min(lengths_[path.hub], path.length); }

private:
    const Buffer<PathToHub>& paths_;
    Length* lengths_;
};

struct Visit {
    Length length;
    std::uint32_t corner;
    /// The visit before it, or `absent` for a corner that the end links to.
    std::uint32_t parent;
    /// The edge from the parent.
    Via via;
};

class QueryEnd {
public:
    /// Finds the corners that a cell links to.
    void link(const Lookup& lookup, Point cell);
    /// Call after `link`. Climbs from the linked corners to the core, and collects the hubs of all the corners visited.
    void find_hubs(const Tables& tables);

    [[nodiscard]] Point cell() const { return cell_; }
    /// The corners that the cell links to, which are the first visits.
    [[nodiscard]] std::span<const Visit> links() const { return {visits_.begin(), links_.size()}; }
    [[nodiscard]] const Buffer<Visit>& visits() const { return visits_; }
    /// There may be several paths to one hub.
    [[nodiscard]] const Buffer<PathToHub>& paths() const { return paths_; }

private:
    void add_link_hubs(const Tables& tables);
    void climb(const Tables& tables);
    void enter(const Tables& tables, std::uint32_t visit);
    [[nodiscard]] std::uint32_t visit_of(std::uint32_t corner) const;
    void add_climbed_hubs(const Tables& tables);

    Point cell_;
    Moves moves_ = Moves::four;
    Buffer<const Link*> links_;
    Buffer<Visit> visits_;
    Buffer<PathToHub> paths_;
    /// Each corner's position in `visits_`. A position is valid only if the visit there is of that corner, so the array
    /// is never cleared.
    std::vector<std::uint32_t> places_;
    /// The corners that are still to be climbed from.
    std::vector<std::uint32_t> heap_;
    /// The visits at which the climb arrived in the core.
    std::vector<std::uint32_t> arrivals_;
};

/// The turning points of the path through a cell that both ends reach trunk first.
[[nodiscard]] std::vector<Point> turns_across(const Lookup& lookup, Point start, Point meeting, Point goal);

/// The turning points of the path through a hub. Throws `InputError` if damaged tables make it longer than any path can
/// be.
[[nodiscard]] std::vector<Point> turns_through_hub(const Lookup& lookup, const QueryEnd& start, PathToHub from_start,
                                                   const QueryEnd& goal, PathToHub from_goal);

}  // namespace mazepath::detail::index::hubs::query
