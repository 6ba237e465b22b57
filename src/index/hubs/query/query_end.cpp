// From a cell to its links, up the hierarchy if there is one, and into the labels.
#include "index/hubs/query/query_end.hpp"

#include <algorithm>
#include <bit>

#include "base/simd.hpp"
#include "index/hubs/legs.hpp"

namespace mazepath::detail::index::hubs::query {

void QueryEnd::link(const Lookup& lookup, Point cell) {
    cell_ = cell;
    moves_ = lookup.moves;
    const Tables& tables = lookup.tables;
    const std::span<const Link> of_tile = tables.links[Tiles(lookup.usable.width(), lookup.usable.height()).of(cell_)];
    const unsigned bit = Tiles::bit(cell_);
    links_.clear();
    const Link** kept = links_.make_room(of_tile.size());
    for (const Link& link : of_tile) {
        *kept = &link;
        kept += bits_of(link.cells) >> bit & 1U;
    }
    links_.keep_up_to(kept);

    visits_.clear();
    for (const Link* link : links_) {
        const Length length = open_length(cell_, tables.corners[link->corner], lookup.moves);
        visits_.push_back({.length = length, .corner = link->corner, .parent = absent, .via = 0});
        if (link->corner >= tables.labels.size()) continue;
        const std::span<const LabelEntry> label = tables.labels[link->corner];
        prefetch(label.data() + std::min<std::size_t>(std::countr_one(bits_of(link->skipped_hubs)), label.size()));
        prefetch(label.data() + label.size());
    }
}

void QueryEnd::find_hubs(const Tables& tables) {
    add_link_hubs(tables);
    if (tables.arcs.size() == 0) return;
    climb(tables);
    add_climbed_hubs(tables);
}

void QueryEnd::add_link_hubs(const Tables& tables) {
    paths_.clear();
    for (std::uint32_t i = 0; i < links_.size(); ++i) {
        const Visit visit = visits_[i];
        if (visit.corner >= tables.labels.size()) continue;
        const std::span<const LabelEntry> label = tables.labels[visit.corner];
        PathToHub* path = paths_.make_room(label.size());
        const auto add = [&](LabelEntry entry) { *path++ = {visit.length + entry.length, entry.hub, i, entry.step}; };
        std::uint64_t needed = ~bits_of(links_[i]->skipped_hubs);
        if (label.size() < 64) {
            for (needed &= (std::uint64_t{1} << label.size()) - 1; needed != 0; needed &= needed - 1)
                add(label[std::countr_zero(needed)]);
        } else {
            const std::size_t group = group_size(label.size(), moves_);
            for (; needed != 0; needed &= needed - 1) {
                const std::size_t first = std::countr_zero(needed) * group;
                for (std::size_t place = first; place < std::min(first + group, label.size()); ++place)
                    add(label[place]);
            }
            for (std::size_t place = 64 * group; place < label.size(); ++place) add(label[place]);
        }
        paths_.keep_up_to(path);
    }
}

// Arcs lead only to lower numbers, so taking the highest corner first expands each one once.
void QueryEnd::climb(const Tables& tables) {
    if (places_.size() < tables.corners.size()) places_.resize(tables.corners.size());
    heap_.clear();
    for (std::uint32_t i = 0; i < links_.size(); ++i) enter(tables, i);
    arrivals_.clear();
    while (!heap_.empty()) {
        std::ranges::pop_heap(heap_);
        const std::uint32_t from = places_[heap_.back()];
        heap_.pop_back();
        const Visit here = visits_[from];
        const std::span<const Arc> arcs = tables.arcs[here.corner - tables.labels.size()];
        // No shortest path climbs through a corner that is nearer by way of one above it.
        const auto is_nearer = [&](const Arc& arc) {
            const std::uint32_t above = visit_of(arc.to);
            return above != absent && visits_[above].length + arc.length < here.length;
        };
        if (std::ranges::any_of(arcs, is_nearer)) continue;
        paths_.push_back({.length = here.length, .hub = here.corner, .visit = from, .step = absent});
        for (const Arc& arc : arcs) {
            const Visit next{here.length + arc.length, arc.to, from, arc.via};
            if (const std::uint32_t known = visit_of(arc.to); known == absent) {
                visits_.push_back(next);
                enter(tables, static_cast<std::uint32_t>(visits_.size() - 1));
            } else if (next.length < visits_[known].length) {
                visits_[known] = next;
            }
        }
    }
}

void QueryEnd::enter(const Tables& tables, std::uint32_t visit) {
    const std::uint32_t corner = visits_[visit].corner;
    places_[corner] = visit;
    if (corner < tables.labels.size()) return arrivals_.push_back(visit);
    heap_.push_back(corner);
    std::ranges::push_heap(heap_);
}

std::uint32_t QueryEnd::visit_of(std::uint32_t corner) const {
    const std::uint32_t place = places_[corner];
    return place < visits_.size() && visits_[place].corner == corner ? place : absent;
}

// Nearest first, since most arrivals lie on a shortest path through an earlier one, and then add nothing.
void QueryEnd::add_climbed_hubs(const Tables& tables) {
    std::ranges::sort(arrivals_, {}, [&](std::uint32_t i) { return std::pair(visits_[i].length, i); });
    HubTable table(tables, paths_);
    for (const std::uint32_t i : arrivals_) {
        const Length length = visits_[i].length;
        const std::span<const LabelEntry> label = tables.labels[visits_[i].corner];
        const auto covers = [&](const LabelEntry& entry) { return table[entry.hub] + entry.length <= length; };
        if (std::any_of(label.rbegin(), label.rend(), covers)) continue;
        PathToHub* path = paths_.make_room(label.size());
        for (const LabelEntry& entry : label) {
            const PathToHub next{length + entry.length, entry.hub, i, entry.step};
            *path = next;
            path += next.length < table[next.hub] ? 1 : 0;
            table.note(next);
        }
        paths_.keep_up_to(path);
    }
}

}  // namespace mazepath::detail::index::hubs::query
