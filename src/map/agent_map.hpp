// A map as one agent sees it: with its tiles' costs, the cells that it avoids, and inflated walls. The engines search
// this in place of the map, and so need no code for these three rules.
#pragma once

#include <cmath>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "map/inflater.hpp"
#include "map/tile_prices.hpp"

namespace mazepath::detail::inline map {

class AgentMap {
public:
    /// The map and the rules must outlive it. It keeps a copy of the grid if it has `tile_costs` or inflation, or if it
    /// `may_avoid` cells. It reads no cell until `catch_up`.
    AgentMap(const MapRef& base, const AgentRules& rules, std::string_view tile_costs, bool may_avoid);

    [[nodiscard]] MapRef map() const { return {base_.rest, copy_ ? copy_->seen : base_.grid}; }
    /// Whether a cell is a wall even if it is not avoided.
    [[nodiscard]] bool is_wall(Point cell) const { return std::isinf(own_cost(cell)); }

    /// Applies the base's latest edits, and blocks these cells in place of those of the last call.
    void catch_up(std::span<const Point> avoided, const Control& control);
    /// Frees some of the avoided cells, or blocks them again. The next `catch_up` undoes this.
    void set_lifted(std::span<const Point> cells, bool are_lifted, const Control& control);

private:
    struct Copy {
        Grid seen{1, 1};
        // The cells before inflation, if there is any.
        Grid bare{1, 1};
        std::optional<Inflater> inflater{};
        Journal::Mark seen_at{};
        std::vector<Point> avoided{};
        // Scratch for `avoid`. Every bit is 0 between calls.
        Bits stays_avoided{};

        [[nodiscard]] Grid& before_inflation() { return inflater ? bare : seen; }
    };

    [[nodiscard]] double own_cost(Point cell) const;
    void avoid(Copy& copy, std::span<const Point> cells) const;

    MapRef base_;
    std::optional<TilePrices> prices_;
    std::unique_ptr<Copy> copy_;
};

}  // namespace mazepath::detail::inline map
