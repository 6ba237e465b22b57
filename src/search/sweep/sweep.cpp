// A* over tiles. A visit takes the ring of cells around a tile from its neighbours, relaxes the tile, and queues each
// neighbour to which it can then offer a lower cost.
//
// A tile's turn comes halfway between the lowest and the highest estimate that it was offered. Any sooner, and it
// would often be visited again when its other neighbours catch up.
#include "search/sweep/sweep.hpp"

#include <queue>

#include "search/costs/path_costs.hpp"
#include "search/sweep/relaxer.hpp"

namespace mazepath::detail::search::sweep {

class Sweep::Run {
public:
    Run(Sweep& sweep, const Search& search)
        : sweep_(sweep),
          search_(search),
          floor_(search.terrain.grid().costs().range().low),
          limit_(with_tolerance(search.max_cost)),
          relaxer_(search.terrain, search.processor) {}

    std::optional<Polyline> find_path() {
        for (const Point start : search_.starts) {
            const Point tile = tile_of(start);
            in_plane(costs_of(tile), start - origin_of(tile)) = 0;
            offer(tile, remaining(start), remaining(start));
        }
        while (!queue_.empty()) {
            const Turn turn = queue_.top();
            queue_.pop();
            Tile& tile = at(turn.tile);
            if (!tile.is_waiting || turn.estimate != halfway(tile)) continue;
            tile.is_waiting = false;
            // Rounding makes equal ways differ a little, and on open ground there are a great many.
            if (tile.least + tile.least * 0x1p-46 >= best_cost_) continue;
            if (!visit(turn.tile)) return Polyline{};
            if (credit_ < 0) return std::nullopt;
        }
        if (best_cost_ == infinity) return Polyline{};
        return costs::with_costs(search_.terrain, [&](const auto& costs) { return walk_back(costs); });
    }

private:
    struct Turn {
        double estimate;
        double remaining;  // breaks ties toward the goal
        Point tile;

        friend auto operator<=>(const Turn&, const Turn&) = default;
    };

    // Dijkstra's algorithm settles a cell in the time of so many rows, and a visit's other work takes so many.
    static constexpr std::int32_t rows_a_cell = 3;
    static constexpr std::int32_t rows_a_visit = 150;

    bool visit(Point tile) {
        const bool is_new = !at(tile).is_loaded;
        at(tile).is_loaded = true;
        Plane& costs = costs_of(tile);
        const std::int32_t cells = relaxer_.load(origin_of(tile));
        if (!search_.meter.spend(cells)) return false;
        const Lines lowered = take_ring(tile, costs);
        Relaxer::Offers offers;
        const std::int32_t rows = relaxer_.relax(costs, is_new ? all_lines : lowered, offers);
        credit_ += (is_new ? cells : 0) - (rows + rows_a_visit) / rows_a_cell;
        for (Direction side = 0; side < 4; ++side) pass_on(tile, costs, side, offers[side]);
        reach_goals(tile, costs);
        return true;
    }

    // The cells of a plane's ring that belong to the neighbour in one direction.
    static Box ring_toward(Point step) {
        const auto low = [](std::int32_t way) { return way == 0 ? 1 : (way + 1) / 2 * (plane_side - 1); };
        const Point corner{low(step.x), low(step.y)};
        return {corner, {step.x == 0 ? tile_side : corner.x, step.y == 0 ? tile_side : corner.y}};
    }

    Lines take_ring(Point tile, Plane& costs) {
        Lines lowered{};
        for (const Point step : directions) {
            const Plane* const other = at(tile + step).costs;
            if (other == nullptr) continue;
            const Box ring = ring_toward(step);
            for (Point p = ring.low; p.y <= ring.high.y; ++p.y) {
                for (p.x = ring.low.x; p.x <= ring.high.x; ++p.x) {
                    const double cost = in_plane(*other, p - step * tile_side);
                    const std::uint32_t is_lower = cost < in_plane(costs, p) ? 1 : 0;
                    in_plane(costs, p) = cost;
                    lowered = {lowered[0] | is_lower << p.y, lowered[1] | is_lower << p.x};
                }
            }
        }
        return lowered;
    }

    void pass_on(Point tile, const Plane& costs, Direction side, std::span<const double> offered) {
        const Point along = side % 2 == 0 ? Point{1, 0} : Point{0, 1};
        const Point first = side < down ? Point{} : directions[side] * (plane_side - 1);
        // The two ends belong to the neighbours across the corners.
        for (const std::int32_t part : {-1, 0, 1}) {
            const Box ring = ring_toward({part, 0});
            double least = infinity;
            double greatest = 0;
            for (std::int32_t i = ring.low.x; i <= ring.high.x; ++i) {
                const Point p = first + along * i;
                if (offered[i] >= in_plane(costs, p)) continue;
                const double estimate = offered[i] + remaining(origin_of(tile) + p);
                least = std::min(least, estimate);
                greatest = std::max(greatest, estimate);
            }
            if (least < infinity) offer(tile + directions[side] + along * part, least, greatest);
        }
    }

    void offer(Point to, double least, double greatest) {
        if (least > limit_) return;
        Tile& tile = at(to);
        costs_of(to);
        tile.least = tile.is_waiting ? std::min(tile.least, least) : least;
        tile.greatest = tile.is_waiting ? std::max(tile.greatest, greatest) : greatest;
        tile.is_waiting = true;
        queue_.push({halfway(tile), remaining(origin_of(to) + Point{plane_side / 2, plane_side / 2}), to});
    }

    void reach_goals(Point tile, const Plane& costs) {
        const Point origin = origin_of(tile);
        const Box& box = search_.goals.box();
        const Point low{std::max(origin.x + 1, box.low.x), std::max(origin.y + 1, box.low.y)};
        const Point high{std::min(origin.x + tile_side, box.high.x), std::min(origin.y + tile_side, box.high.y)};
        for (std::int32_t y = low.y; y <= high.y && low.x <= high.x; ++y) {
            std::uint64_t goals = search_.goals.window(search_.usable().cell({low.x, y}));
            for (goals &= (std::uint64_t{2} << (high.x - low.x)) - 1; goals != 0; goals &= goals - 1) {
                const Point goal{low.x + std::countr_zero(goals), y};
                if (in_plane(costs, goal - origin) >= best_cost_) continue;
                best_cost_ = in_plane(costs, goal - origin);
                best_goal_ = goal;
            }
        }
    }

    // Nothing if a step was too cheap to show in the sum, and so cannot be told from its reverse.
    template <class Costs>
    std::optional<Polyline> walk_back(const Costs& costs) {
        const Bits& usable = search_.usable();
        Polyline path{best_goal_};
        for (double cost = cost_at(best_goal_); cost > 0; cost = cost_at(path.back())) {
            const Point to = path.back();
            const auto leads_here = [&](Direction way) {
                const Point from = to + directions[way];
                const double before = cost_at(from);
                return before < cost && Costs::cost(costs.after_step(std::bit_cast<Key>(before), usable.cell(from),
                                                                     usable.cell(to), way)) <= cost;
            };
            DirectionSet ways = search_.terrain.neighbours().steps_from(usable.cell(to));
            while (ways != 0 && !leads_here(std::countr_zero(ways))) take_first(ways);
            if (ways == 0) return std::nullopt;
            path.push_back(to + directions[take_first(ways)]);
        }
        std::ranges::reverse(path);
        return path;
    }

    [[nodiscard]] double remaining(Point p) const {
        const Point gap = search_.goals.box().gap(p);
        const double saved = search_.terrain.rules().moves == Moves::eight ? 2 - std::numbers::sqrt2 : 0;
        return floor_ * (gap.x + gap.y - saved * std::min(gap.x, gap.y));
    }
    static double halfway(const Tile& tile) { return (tile.least + tile.greatest) / 2; }

    // A spare ring of tiles lies around the grid's.
    static Point tile_of(Point p) { return {p.x / tile_side, p.y / tile_side}; }
    static Point origin_of(Point tile) { return tile * tile_side - Point{1, 1}; }
    [[nodiscard]] std::size_t index_of(Point tile) const { return (tile.y + 1) * sweep_.tiles_across_ + tile.x + 1; }
    Tile& at(Point tile) { return sweep_.tiles_[index_of(tile)]; }
    static double& in_plane(Plane& plane, Point p) { return plane[p.y][p.x]; }
    static double in_plane(const Plane& plane, Point p) { return plane[p.y][p.x]; }

    double cost_at(Point p) {
        const Plane* const costs = at(tile_of(p)).costs;
        return costs != nullptr ? in_plane(*costs, p - origin_of(tile_of(p))) : infinity;
    }

    Plane& costs_of(Point tile) {
        if (at(tile).costs == nullptr) {
            sweep_.used_tiles_.push_back(static_cast<std::uint32_t>(index_of(tile)));
            if (sweep_.used_tiles_.size() == 64) sweep_.planes_.expect_full_use();
            at(tile).costs = &sweep_.planes_[sweep_.used_tiles_.size() - 1];
            at(tile).costs->fill(infinity);
        }
        return *at(tile).costs;
    }

    Sweep& sweep_;
    const Search& search_;
    double floor_;
    double limit_;
    std::priority_queue<Turn, std::vector<Turn>, std::greater<>> queue_;
    std::int64_t credit_ = 20'000;
    double best_cost_ = infinity;
    Point best_goal_;
    Relaxer relaxer_;
};

Sweep::Sweep(const Layout& layout)
    : tiles_across_((layout.width() - 1) / tile_side + 3),
      tiles_(tiles_across_ * ((layout.height() - 1) / tile_side + 3)),
      planes_(tiles_.size()) {}

bool Sweep::serves(const Terrain& terrain) {
    const CostPlane::Range range = terrain.grid().costs().range();
    return range.low > 1e-290 && range.high < 1e290 && std::min(terrain.size().x, terrain.size().y) >= tile_side;
}

std::optional<Polyline> Sweep::run(const Search& search) {
    for (const std::uint32_t tile : used_tiles_) tiles_[tile] = {};
    used_tiles_.clear();
    return Run(*this, search).find_path();
}

}  // namespace mazepath::detail::search::sweep
