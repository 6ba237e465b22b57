// The refusals of grids and rules that do not fit an index.
#include "index/fit.hpp"

#include <sstream>
#include <string>

#include "grid/clearance.hpp"

namespace mazepath::detail {
namespace {

std::string size_of(const Grid& grid) { return std::to_string(grid.width()) + "x" + std::to_string(grid.height()); }

std::string as_options(const Rules& rules) {
    std::ostringstream text;
    text.precision(15);
    text << "--moves " << static_cast<int>(rules.moves);
    if (rules.radius != 0) text << " --radius " << rules.radius;
    return text.str();
}

}  // namespace

void require_no_costs(const Grid& grid) {
    if (grid.has_costs()) throw UnsupportedError("an index cannot serve --costs; search this map without an index");
}

Rules indexable_rules(const Rules& rules) {
    check_rules(rules);
    if (rules.moves == Moves::eight && rules.cut_corners != CutCorners::never) {
        throw UnsupportedError("an index cannot serve --cut-corners; leave that out, or search without an index");
    }
    return {.moves = rules.moves, .radius = rules.radius};
}

void require_same_grid(const Grid& indexed, const Grid& given) {
    require_no_costs(given);
    if (indexed.bits() == given.bits()) return;
    if (size_of(indexed) != size_of(given)) {
        throw InputError("the index is of another map, of " + size_of(indexed) + " cells and not " + size_of(given) +
                         "; build one for this map");
    }
    std::int64_t changed = 0;
    Point first;
    for (Point p; p.y < given.height(); ++p.y) {
        for (p.x = 0; p.x < given.width(); ++p.x) {
            if (indexed.is_open(p) != given.is_open(p) && changed++ == 0) first = p;
        }
    }
    const std::string difference = std::to_string(changed) + (changed == 1 ? " cell differs" : " cells differ");
    if (changed > 1 + std::int64_t{given.width()} * given.height() / 16) {
        throw InputError("the index is of another map of the same size (" + difference + "); build one for this map");
    }
    throw InputError("the map was edited after the index was built (" + difference + ", starting at " +
                     to_string(first) + "); build the index again");
}

void require_same_rules(const Rules& indexed, const Rules& given) {
    if (indexable_rules(given) == indexed) return;
    throw InputError("the index was built for other rules, " + as_options(indexed) + " and not " + as_options(given) +
                     "; use those, or build the index again");
}

}  // namespace mazepath::detail
