// A grid as the rules see it: the usable cells and the steps between them, updated after edits. This is the one place
// that applies `Rules::radius` and `Rules::unit`.
#pragma once

#include <span>
#include <vector>

#include "map/clearance.hpp"
#include "map/neighbours.hpp"
#include "map/step_lengths.hpp"
#include "mazepath/grid.hpp"

namespace mazepath::detail::inline map {

/// Returns `rules`, or throws `InputError` for a number that is out of range.
GridRules checked_rules(const GridRules& rules);

[[nodiscard]] Body body_under(const GridRules& rules);

/// False if a step's cost depends only on whether it is straight or diagonal. The searches then use exact `Length`s.
inline bool is_weighted(const Grid& grid, const GridRules& rules) {
    return grid.costs().range().is_varied() || !rules.cell_size.is_square();
}

/// A backward search finds the costs of going to its starts.
enum class Travel : std::uint8_t { forward, backward };

/// The weights of the two cells' costs in the cost of a step, per unit of length.
struct Shares {
    double from;
    double to;
};

class Terrain {
public:
    /// The grid must outlive this. The rules must have been checked.
    Terrain(const Grid& grid, const GridRules& rules, Travel travel = Travel::forward);
    Terrain(const Terrain&) = delete;
    Terrain& operator=(const Terrain&) = delete;
    ~Terrain() = default;

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] const GridRules& rules() const { return rules_; }
    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] Point size() const { return {grid_.width(), grid_.height()}; }
    [[nodiscard]] const Bits& usable() const { return is_one_cell_ ? grid_.bits() : clear_; }
    [[nodiscard]] const Neighbours& neighbours() const { return neighbours_; }
    [[nodiscard]] bool is_usable(Point p) const { return usable().contains(p) && usable().test(p); }
    [[nodiscard]] bool is_weighted() const { return map::is_weighted(grid_, rules_); }
    /// If the terrain is weighted, this has a cost for each cell.
    [[nodiscard]] const CostPlane& costs() const { return grid_.has_costs() ? grid_.costs() : ones_; }
    [[nodiscard]] const StepLengths& lengths() const { return lengths_; }
    [[nodiscard]] Shares shares() const { return shares_; }
    /// The factor that converts a search's costs to the user's costs.
    [[nodiscard]] double cost_scale() const { return lengths_.scale() * (is_weighted() ? 1 : costs().range().scale()); }
    [[nodiscard]] bool cuts_corners() const {
        return rules_.moves == Moves::eight && rules_.cut_corners != CutCorners::never;
    }
    /// Whether a step joins two cells that touch only at a corner. Otherwise diagonals connect no cells that straight
    /// steps do not.
    [[nodiscard]] bool joins_corners() const {
        return rules_.moves == Moves::eight && rules_.cut_corners == CutCorners::always;
    }

    /// Applies the grid's latest edits. Returns false if the journal has lost some, and the terrain must then be
    /// rebuilt.
    [[nodiscard]] bool catch_up();
    /// The cells that the last `catch_up` may have made usable or unusable.
    [[nodiscard]] std::span<const Point> changed() const { return is_one_cell_ ? edited_ : changed_; }

private:
    const Grid& grid_;
    GridRules rules_;
    StepLengths lengths_;
    Shares shares_;
    CostPlane ones_;
    Body body_;
    bool is_one_cell_ = body_.is_one_cell();
    Journal::Mark seen_;
    Bits clear_;
    Neighbours neighbours_;
    std::vector<Point> edited_;
    std::vector<Point> changed_;
};

/// The number of connected components. Counting takes linear time, and memory for two rows.
[[nodiscard]] std::int64_t count_components(const Terrain& terrain);

}  // namespace mazepath::detail::inline map
