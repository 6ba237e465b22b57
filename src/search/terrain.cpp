#include "search/terrain.hpp"

#include "grid/clearance.hpp"

namespace mazepath::detail {

Terrain::Terrain(const Grid& grid, const Rules& rules)
    : grid_(grid),
      rules_(rules),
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

}  // namespace mazepath::detail
