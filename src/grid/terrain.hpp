// A grid as the rules see it: the usable cells and the steps between them, kept in step with edits.
// This is the one place that applies the radius.
#pragma once

#include <span>
#include <vector>

#include "grid/neighbours.hpp"
#include "mazepath/grid.hpp"

namespace mazepath::detail::inline grid {

/// Returns `rules`, or throws `InputError` for a radius that is negative or not finite, or an unknown enumerator.
Rules checked_rules(const Rules& rules);

class Terrain {
public:
    /// The grid must outlive this. Checks the rules.
    Terrain(const Grid& grid, const Rules& rules);
    Terrain(const Terrain&) = delete;
    Terrain& operator=(const Terrain&) = delete;
    ~Terrain() = default;

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] Point size() const { return {grid_.width(), grid_.height()}; }
    [[nodiscard]] const Bits& usable() const { return has_radius() ? clear_ : grid_.bits(); }
    [[nodiscard]] const Neighbours& neighbours() const { return neighbours_; }
    [[nodiscard]] bool is_usable(Point p) const { return usable().contains(p) && usable().test(p); }
    [[nodiscard]] bool has_varied_costs() const { return grid_.costs().range().is_varied(); }
    [[nodiscard]] double cost_unit() const { return grid_.costs().range().unit(); }
    [[nodiscard]] bool cuts_corners() const {
        return rules_.moves == Moves::eight && rules_.cut_corners != CutCorners::never;
    }
    /// Whether a step joins two cells that touch only at a corner. Other diagonals join what straight steps join too.
    [[nodiscard]] bool joins_corners() const {
        return rules_.moves == Moves::eight && rules_.cut_corners == CutCorners::always;
    }

    /// Applies the grid's latest edits. False if they are not all known, and the terrain must be made anew.
    [[nodiscard]] bool catch_up();
    /// The cells that the last `catch_up` may have made usable or unusable.
    [[nodiscard]] std::span<const Point> changed() const { return changed_; }

private:
    [[nodiscard]] bool has_radius() const { return rules_.radius >= 1; }

    const Grid& grid_;
    Rules rules_;
    Journal::Mark seen_;
    Bits clear_;
    Neighbours neighbours_;
    std::vector<Point> changed_;
};

}  // namespace mazepath::detail::inline grid
