// Tiles, units, the radius, inflation and avoided cells. The oracle gets a plain map, in which each of those is worked
// out cell by cell as the manual says.
#include <algorithm>
#include <array>

#include "support/geometry.hpp"
#include "support/puzzle.hpp"

namespace mazepath::test {
namespace {

constexpr std::array tile_prices{1.0, 1.0, 2.5, 0.25, HUGE_VAL};

class Flattener {
public:
    Flattener(const Puzzle& puzzle, const MapQuery& query)
        : puzzle_(puzzle), map_(puzzle.map), rules_(puzzle.rules), avoided_(query.avoid) {
        for (const std::vector<Place>& ends : {query.starts, query.nearest ? query.starts : query.goals}) {
            for (const Place end : ends)
                each_near(end, 0, [&](Place cell, Place /*gaps*/) { std::erase(avoided_, cell); });
        }
    }

    [[nodiscard]] Puzzle plain() const {
        Puzzle plain = puzzle_;
        plain.map.tiles = {};
        plain.rules.radius = 0;
        detail::each_place(map_.size(), [&](Place place) {
            plain.map.set_cost(place, cost(place));
            if (rules_.moves != Moves::sixteen || rules_.radius == 0 || std::isinf(cost(place))) return;
            for (const Place step : {Place{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}) {
                if (overlaps_wall(place, step)) plain.brushing.emplace(place, step);
            }
        });
        return plain;
    }

private:
    // Each cell within so many of the unit, which may be off the map, with its offset from the unit's nearest cell.
    template <class Visit>
    void each_near(Place place, int far, Visit visit) const {
        const int last = side_ - 1;
        const auto wrapped = [&](int at, int size, Wrap axis) {
            return rules_.wrap == axis || rules_.wrap == Wrap::xy ? (at + 19 * size) % size : at;
        };
        for (int y = -far; y <= last + far; ++y) {
            for (int x = -far; x <= last + far; ++x) {
                visit({wrapped(place.x + x, map_.size().x, Wrap::x), wrapped(place.y + y, map_.size().y, Wrap::y),
                       place.z},
                      {x - std::clamp(x, 0, last), y - std::clamp(y, 0, last)});
            }
        }
    }

    [[nodiscard]] bool overlaps_wall(Place place, Place step) const {
        bool overlaps = false;
        each_near(place, rules_.radius > 0 ? 5 : 0, [&](Place cell, Place offset) {
            overlaps =
                overlaps || (std::isinf(bare_cost(cell)) &&
                             (offset == Place{} || distance_to_square({}, step, offset, cell_) < rules_.radius - 1e-9));
        });
        return overlaps;
    }

    [[nodiscard]] double bare_cost(Place place) const {
        if (!map_.contains(place) || std::ranges::count(avoided_, place) > 0) return HUGE_VAL;
        if (rules_.tile_costs.empty()) return map_.cost(place);
        return map_.tiles.is_blocked(map_.index(place)) ? HUGE_VAL : tile_prices.at(map_.tile(place));
    }

    [[nodiscard]] double cost(Place place) const {
        if (overlaps_wall(place, {})) return HUGE_VAL;
        double to_wall = HUGE_VAL;
        each_near(place, rules_.inflate ? 6 : 0, [&](Place cell, Place offset) {
            if (std::isinf(bare_cost(cell)))
                to_wall = std::min(to_wall, std::hypot(offset.x * cell_.x, offset.y * cell_.y));
        });
        if (!rules_.inflate || to_wall > rules_.inflate->reach) return bare_cost(place);
        return bare_cost(place) *
               (1 + rules_.inflate->weight * std::exp(-rules_.inflate->scale * (to_wall - rules_.radius)));
    }

    const Puzzle& puzzle_;
    const Map& map_;
    const MapRules& rules_;
    std::vector<Place> avoided_;
    CellSize cell_ = puzzle_.cell_size();
    int side_ =
        !rules_.unit ? 1 : static_cast<int>(std::ceil(*rules_.unit / (rules_.world ? std::min(cell_.x, cell_.y) : 1)));
};

}  // namespace

Puzzle agent_puzzle(Random& random) {
    Puzzle puzzle(random);
    MapRules& rules = puzzle.rules;
    const auto draws = [&](const char* feature, int one_in) {
        return between(random, 1, one_in) == 1 && !puzzle.features.emplace_back(feature).empty();
    };
    if (between(random, 0, 2) == 0) {
        puzzle.map = {.grid = random_grid(random, between(random, 4, 14), between(random, 4, 14), 8)};
        rules = {.moves = between(random, 0, 2) == 0 ? Moves::four : Moves::eight,
                 .cut_corners = rules.cut_corners,
                 .step_cost = rules.step_cost,
                 .radius = rules.radius};
        puzzle.features = {"flat"};
    }
    if (draws("tiles", 3)) {
        std::vector<Tile> kinds(detail::count_cells(puzzle.map.size()));
        for (Tile& kind : kinds) kind = between(random, 0, 9) % 6 % 5;
        Tiles tiles;
        tiles.append(kinds);
        puzzle.map.set_tiles(std::move(tiles));
        rules.tile_costs = "else=wall,0-3=1,2=2.5,3=0.25";
    }
    if (rules.moves == Moves::hex || rules.break_walls > 0) return puzzle;
    if (draws("unit", 4)) rules.unit = between(random, 0, 3) == 3 ? 3 : 2;
    if (rules.unit && rules.world)
        rules.unit = (*rules.unit - 0.5) * std::min(puzzle.cell_size().x, puzzle.cell_size().y);
    const bool fills_volume =
        rules.moves == Moves::six || rules.moves == Moves::eighteen || rules.moves == Moves::twenty_six;
    if (!fills_volume && draws("inflate", 4))
        rules.inflate = {between(random, 1, 6) / 2.0, between(random, 0, 3) / 2.0, between(random, 1, 3) * 1.0};
    return puzzle;
}

Puzzle Puzzle::plain(const MapQuery& query) const { return Flattener(*this, query).plain(); }

Place Puzzle::nearest_usable(Place place) const {
    std::pair best(HUGE_VAL, place);
    detail::each_place(map.size(), [&](Place cell) {
        if (is_usable(cell)) best = std::min(best, {std::round(straight_distance(cell, place) * 1e6), cell});
    });
    return best.second;
}

}  // namespace mazepath::test
