// One end of a query, and its ways to the hubs.
#pragma once

#include <span>
#include <vector>

#include "base/buffer.hpp"
#include "index/hubs/query/hub_table.hpp"
#include "index/hubs/query/lookup.hpp"

namespace mazepath::detail::index::hubs::query {

struct Visit {
    Length length;
    std::uint32_t corner;
    /// The visit before it, or `absent` for a corner that the end links to.
    std::uint32_t parent;
    /// The way from the parent.
    Via via;
};

class QueryEnd {
public:
    /// Finds the corners that a cell links to.
    void link(const Lookup& lookup, Point cell);
    /// Then finds the corners above those as far as the core, and the hubs of them all.
    void find_hubs(const Tables& tables);

    [[nodiscard]] Point cell() const { return cell_; }
    /// The corners that the cell links to, which are the first visits.
    [[nodiscard]] std::span<const Visit> links() const { return {visits_.begin(), links_.size()}; }
    [[nodiscard]] const Buffer<Visit>& visits() const { return visits_; }
    /// A hub may have several.
    [[nodiscard]] const Buffer<WayToHub>& ways() const { return ways_; }

private:
    void add_link_hubs(const Tables& tables);
    void climb(const Tables& tables);
    void enter(const Tables& tables, std::uint32_t visit);
    [[nodiscard]] std::uint32_t visit_of(std::uint32_t corner) const;
    void add_climbed_hubs(const Tables& tables);

    Point cell_;
    Buffer<const Link*> links_;
    Buffer<Visit> visits_;
    Buffer<WayToHub> ways_;
    /// By corner. A place is believed only if the visit there agrees, so none is ever cleared.
    std::vector<std::uint32_t> places_;
    /// The corners that are still to be climbed from.
    std::vector<std::uint32_t> heap_;
    /// The visits at which the climb arrived in the core.
    std::vector<std::uint32_t> arrivals_;
};

}  // namespace mazepath::detail::index::hubs::query
