#include "grid/terrain.hpp"

#include <cmath>

#include "grid/clearance.hpp"

namespace mazepath::detail::inline grid {

Rules checked_rules(const Rules& rules) {
    if (!std::isfinite(rules.radius) || rules.radius < 0) {
        throw InputError(Message{Option::radius, " must be a number of 0 or more"});
    }
    if (rules.moves != Moves::four && rules.moves != Moves::eight) {
        throw InputError(Message{Option::moves, " must be 4 or 8"});
    }
    return rules;
}

Terrain::Terrain(const Grid& grid, const Rules& rules)
    : grid_(grid),
      rules_(checked_rules(rules)),
      seen_(grid.journal().now()),
      clear_(has_radius() ? clear_cells(grid.bits(), rules.radius) : Bits()),
      neighbours_(usable(), rules) {}

bool Terrain::catch_up() {
    changed_.clear();
    const bool known = grid_.journal().replay(seen_, [&](Point edited) {
        if (has_radius()) {
            patch_clear_cells(grid_.bits(), rules_.radius, edited, clear_, changed_);
        } else {
            changed_.push_back(edited);
        }
    });
    if (known) seen_ = grid_.journal().now();
    return known;
}

}  // namespace mazepath::detail::inline grid
