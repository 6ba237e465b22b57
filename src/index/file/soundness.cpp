// Checks tables that came from a file, so that queries can follow their numbers without checking.
#include <algorithm>

#include "index/file/index_file.hpp"

namespace mazepath::detail::index::file {

using namespace hubs;

namespace {

template <class T>
bool is_whole(const Lists<T>& lists) {
    return !lists.starts.empty() && lists.starts.back() == lists.items.size() && std::ranges::is_sorted(lists.starts);
}

// Whether `holds(value, place)` is true for all the values.
template <class T, class Holds>
bool each(const std::vector<T>& values, Holds holds) {
    for (std::size_t place = 0; place < values.size(); ++place) {
        if (!holds(values[place], place)) return false;
    }
    return true;
}

bool arcs_lead_up(const Tables& tables) {
    for (std::size_t i = 0; i < tables.arcs.size(); ++i) {
        for (const Arc& arc : tables.arcs[i]) {
            if (arc.to >= tables.labels.size() + i || arc.via / 2 >= tables.shortcuts.size()) return false;
        }
    }
    return true;
}

}  // namespace

bool is_sound(const Tables& tables, const Grid& grid) {
    if (!is_whole(tables.links) || !is_whole(tables.labels) || !is_whole(tables.arcs)) return false;
    if (!tables.empty() && tables.links.size() != Tiles(grid.width(), grid.height()).size()) return false;
    if (tables.labels.size() + tables.arcs.size() != tables.corners.size()) return false;

    const auto corner = [&](Point at, std::size_t) { return grid.contains(at); };
    const auto link = [&](const Link& one, std::size_t) { return one.corner < tables.corners.size(); };
    const auto entry = [&](const LabelEntry& one, std::size_t) {
        return one.hub < tables.labels.size() && one.step < tables.steps.size();
    };
    const auto step = [&](const TreeStep& one, std::size_t place) {
        return grid.contains(one.at) && (one.next < place || one.next == absent) &&
               one.via / 2 < tables.shortcuts.size();
    };
    const auto shortcut = [&](const Shortcut& one, std::size_t place) {
        return place == 0 || (grid.contains(one.middle) && one.before / 2 < place && one.after / 2 < place);
    };
    return each(tables.corners, corner) && each(tables.links.items, link) && each(tables.labels.items, entry) &&
           each(tables.steps, step) && each(tables.shortcuts, shortcut) && arcs_lead_up(tables);
}

}  // namespace mazepath::detail::index::file
