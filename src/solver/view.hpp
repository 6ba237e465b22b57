// A copy of a map as one walker sees it: with its tiles' costs, the cells that it avoids, and inflated walls.
// The engines take it for the map, and so serve all three with no code of their own.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "map/tile_prices.hpp"
#include "solver/inflater.hpp"

namespace mazepath::detail::solver {

class View {
public:
    /// Both must outlive it. It reads no cell until `catch_up`.
    View(const Map& base, const search::graph::Movement& movement);
    View(const View&) = delete;
    View& operator=(const View&) = delete;
    ~View() = default;

    [[nodiscard]] const Map& map() const { return seen_; }

    /// Applies the base's latest edits, and shuts these cells in place of those of the last call.
    void catch_up(std::span<const Place> avoided, const Control& control);

private:
    [[nodiscard]] Grid& bare() { return inflater_ ? bare_ : seen_.grid; }
    void copy_all();
    void copy_cell(Point cell);
    void avoid(std::span<const Place> places);

    const Map& base_;
    std::optional<TilePrices> prices_;
    Map seen_{.grid{1, 1}};
    // The cells before inflation, if there is any.
    Grid bare_{1, 1};
    std::optional<Inflater> inflater_;
    Journal::Mark seen_at_;
    std::vector<Point> avoided_;
    std::vector<Point> last_avoided_;
    // All clear between calls.
    Bits stays_avoided_;
};

}  // namespace mazepath::detail::solver
