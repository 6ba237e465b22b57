// Arcs lead only to lower numbers, so taking the highest corner first settles each one once.
#include "index/end.hpp"

#include <algorithm>

#include "index/legs.hpp"

namespace mazepath::detail {
namespace {

struct ClimbScratch {
    // A corner's place among the visits. It is believed only if that visit agrees, so it is never cleared.
    std::vector<std::uint32_t> places;
    std::vector<std::uint32_t> heap;
};

}  // namespace

void End::link(const Lookup& lookup, Point cell) {
    const Tables& tables = lookup.tables;
    const unsigned bit = Tiles::bit(cell);
    cell_ = cell;
    visits_.clear();
    for (const Link& link : tables.links[Tiles(lookup.usable.width(), lookup.usable.height()).of(cell)]) {
        if ((link.cells[bit / 32] >> (bit % 32) & 1U) == 0) continue;
        const Length length = open_length(cell, tables.corners[link.corner], lookup.moves);
        visits_.push_back({.length = length, .corner = link.corner, .parent = nowhere, .via = 0});
    }
    links_ = visits_.size();
}

void End::climb(const Tables& tables) {
    if (tables.arcs.size() == 0) return;
    thread_local ClimbScratch scratch;
    std::vector<std::uint32_t>& places = scratch.places;
    std::vector<std::uint32_t>& heap = scratch.heap;
    if (places.size() < tables.corners.size()) places.resize(tables.corners.size());
    heap.clear();

    const auto enter = [&](std::size_t place) {
        const std::uint32_t corner = visits_[place].corner;
        places[corner] = static_cast<std::uint32_t>(place);
        if (corner < tables.labels.size()) return;
        heap.push_back(corner);
        std::ranges::push_heap(heap);
    };
    for (std::size_t place = 0; place < links_; ++place) enter(place);
    while (!heap.empty()) {
        std::ranges::pop_heap(heap);
        const std::uint32_t from = places[heap.back()];
        heap.pop_back();
        const Visit here = visits_[from];
        for (const Arc& arc : tables.arcs[here.corner - tables.labels.size()]) {
            const Visit next{here.length + arc.length, arc.to, from, backward(arc.via)};
            const std::uint32_t place = places[arc.to];
            if (place >= visits_.size() || visits_[place].corner != arc.to) {
                visits_.push_back(next);
                enter(visits_.size() - 1);
            } else if (next.length < visits_[place].length) {
                visits_[place] = next;
            }
        }
    }
}

}  // namespace mazepath::detail
