// One end of a query, and the corners by which it reaches the core.
#pragma once

#include <span>
#include <vector>

#include "index/lookup.hpp"

namespace mazepath::detail {

struct Visit {
    Length length;
    std::uint32_t corner;
    /// The visit before it, or `nowhere` for a corner that the end links to.
    std::uint32_t parent;
    /// The way to the parent.
    Via via;
};

/// A hub of an end: the visit that leads to it, and the step of its tree to go on from, if any.
struct WayToHub {
    std::uint32_t visit = nowhere;
    std::uint32_t step = nowhere;
};

class End {
public:
    /// Finds the corners that a cell links to.
    void link(const Lookup& lookup, Point cell);
    /// Goes on from those up the hierarchy, as far as the core.
    void climb(const Tables& tables);

    [[nodiscard]] Point cell() const { return cell_; }
    [[nodiscard]] std::span<const Visit> links() const { return std::span(visits_).first(links_); }
    [[nodiscard]] const std::vector<Visit>& visits() const { return visits_; }

    /// Calls `use(hub, length, way)` for each hub, maybe more than once. A corner below the core is its own hub.
    template <class Use>
    void for_each_hub(const Tables& tables, Use use) const {
        for (std::uint32_t i = 0; i < visits_.size(); ++i) {
            const Visit visit = visits_[i];
            if (visit.corner >= tables.labels.size()) {
                use(visit.corner, visit.length, WayToHub{i, nowhere});
                continue;
            }
            for (const LabelEntry& entry : tables.labels[visit.corner]) {
                use(entry.hub, visit.length + entry.length, WayToHub{i, entry.step});
            }
        }
    }

private:
    Point cell_;
    std::size_t links_ = 0;
    std::vector<Visit> visits_;
};

}  // namespace mazepath::detail
