// A* for four moves without a priority queue (after Hadlock, 1977), on 64 cells at once.
//
// A cell's level is its steps from the start plus its distance to the goals' box. A step toward the box keeps
// the level, a step alongside it adds 1, and a step away adds 2. Levels are worked through in order. Within
// one, a tile is filled toward the box by shifting its word until nothing changes. Only the level modulo 4
// is kept, in two bits: neighbours' steps differ by at most 1, so that is enough to walk back.
//
// Tiles are loaded as the search meets them, so a query costs O(the area that it searches).
#include "search/flood/flood.hpp"

#include <bit>
#include <functional>
#include <optional>

#include "base/simd.hpp"

namespace mazepath::detail::search::flood {

template <class Observer>
class Flood::Run {
public:
    Run(Flood& flood, const Search& search, const Observer& observer)
        : flood_(flood),
          tiles_(flood.tiles_.data()),
          across_(flood.tiles_across_),
          search_(search),
          box_(search.goals.box()),
          observer_(observer) {}

    Polyline find_path() {
        std::vector<Point> starts(search_.starts.begin(), search_.starts.end());
        std::ranges::stable_sort(starts, std::greater{}, [&](Point start) { return distance_to_box(start); });
        for (;; ++level_, ++flood_.progress_.detour) {
            if (std::ranges::all_of(flood_.arrivals_, &Buffer<Arrival>::empty)) {
                if (starts.empty()) return {};
                level_ = distance_to_box(starts.back());
            }
            if (static_cast<double>(level_) > search_.max_cost) return {};
            Buffer<Arrival>& now = arrivals(0);
            for (; !starts.empty() && distance_to_box(starts.back()) == level_; starts.pop_back()) {
                now.push_back({tile_bit(starts.back()), tile_of(starts.back())});
            }
            while (!now.empty()) {
                if (!fill(now.pop())) return goal_ ? walk_back(*goal_) : Polyline{};
            }
        }
    }

private:
    // The cells of a tile that lie on each side of the goals' box.
    struct Sides {
        TileBits left, right, above, below;
    };

    // Settles all that an arrival reaches in its tile at this level. False once the search is over.
    bool fill(Arrival arrival) {
        Tile& tile = tiles_[arrival.tile];
        if (!tile.loaded) [[unlikely]]
            load(arrival.tile);
        const TileBits open = ~tile.blocked;
        TileBits cells = arrival.cells & open;
        if (cells == 0) return true;

        const Sides sides{tile.columns_left * first_column, tile.columns_right * first_column,
                          first_rows(tile.rows_above), ~first_rows(tile.rows_not_below)};
        const auto spread = [&](TileBits from) {
            const TileBits toward = (from & sides.left & ~last_column) << 1U |
                                    (from & sides.right & ~first_column) >> 1U | (from & sides.above) << 8U |
                                    (from & sides.below) >> 8U;
            return from | (toward & open);
        };
        // Several steps between tests cost less than the mispredicted tests that they avoid.
        for (TileBits before = 0; cells != before; cells = spread(before)) before = spread(spread(spread(cells)));

        ++flood_.progress_.fills;
        if (!search_.budget.spend(std::popcount(cells))) return false;
        tile.blocked |= cells;
        tile.level_bits[0] |= (level_ & 1) != 0 ? cells : 0;
        tile.level_bits[1] |= (level_ & 2) != 0 ? cells : 0;
        note(EventKind::settle, arrival.tile, cells, level_);
        if (tile.has_goal && reaches_goal(arrival.tile, cells)) return false;
        step_out(arrival.tile, cells, sides);
        return true;
    }

    // Queues the steps from newly settled cells: those within the tile, then those across its four edges.
    void step_out(std::size_t tile, TileBits cells, const Sides& sides) {
        for (unsigned rise = 0; rise <= 2; ++rise) arrivals(rise).make_room(5);
        const TileBits rightward = (cells & ~last_column) << 1U;
        const TileBits leftward = (cells & ~first_column) >> 1U;
        const TileBits away = (rightward & sides.right) | (leftward & sides.left) | (cells << 8U & sides.below) |
                              (cells >> 8U & sides.above);
        const TileBits alongside = ((rightward | leftward) & ~sides.left & ~sides.right) |
                                   ((cells << 8U | cells >> 8U) & ~sides.above & ~sides.below);
        // Steps toward the box are among these too, but the fill has blocked their cells already.
        arrive(2, tile, away);
        arrive(1, tile, alongside);

        const Point corner = corner_of(tile);
        const auto rise_forward = [](std::int32_t from, std::int32_t low, std::int32_t high) {
            return static_cast<unsigned>(from >= low) + static_cast<unsigned>(from >= high);
        };
        arrive(rise_forward(corner.x + 7, box_.low.x, box_.high.x), tile + 1, (cells & last_column) >> 7U);
        arrive(2 - rise_forward(corner.x - 1, box_.low.x, box_.high.x), tile - 1, (cells & first_column) << 7U);
        arrive(rise_forward(corner.y + 7, box_.low.y, box_.high.y), tile + across_, cells >> 56U);
        arrive(2 - rise_forward(corner.y - 1, box_.low.y, box_.high.y), tile - across_, cells << 56U);
    }

    void arrive(unsigned rise, std::size_t tile, TileBits cells) {
        cells &= ~tiles_[tile].blocked;
        arrivals(rise).push_if(cells != 0, {cells, tile});
        if constexpr (Observer::listens) note(EventKind::discover, tile, cells & open_cells(tile), level_ + rise);
    }

    MAZEPATH_NOINLINE void load(std::size_t index) {
        flood_.loaded_.push_back(static_cast<std::uint32_t>(index));
        if (flood_.loaded_.size() == flood_.tiles_.size() / 16) flood_.tiles_.expect_full_use();
        const Point corner = corner_of(index);
        const Point low = box_.low - corner;
        const Point high = box_.high - corner;
        const TileBits open = open_cells(index);
        const bool meets_box = open != 0 && low.x < 8 && low.y < 8 && high.x >= 0 && high.y >= 0;
        tiles_[index] = {.blocked = ~open,
                         .level_bits = {},
                         .columns_left = static_cast<std::uint8_t>(first_columns(low.x)),
                         .columns_right = static_cast<std::uint8_t>(~first_columns(high.x + 1)),
                         .rows_above = static_cast<std::uint8_t>(std::clamp(low.y, 0, 8)),
                         .rows_not_below = static_cast<std::uint8_t>(std::clamp(high.y + 1, 0, 8)),
                         .has_goal = meets_box && goal_cells(index) != 0,
                         .loaded = true};
    }

    bool reaches_goal(std::size_t tile, TileBits cells) {
        const TileBits goals = cells & goal_cells(tile);
        if (goals != 0) goal_ = first_point(tile, goals);
        return goals != 0;
    }

    // Keeps its direction where it can, which keeps the polyline short and the branches predictable.
    MAZEPATH_NOINLINE Polyline walk_back(Point at) const {
        Polyline path{at};
        Direction heading = up;
        for (std::int64_t steps = level_ - 1; steps >= 0; --steps) {
            if (!is_settled_at(at + directions[heading], steps)) {
                if (path.back() != at) path.push_back(at);
                for (heading = 0; !is_settled_at(at + directions[heading], steps);) ++heading;
            }
            at = at + directions[heading];
        }
        path.push_back(at);
        std::ranges::reverse(path);
        return path;
    }

    [[nodiscard]] bool is_settled_at(Point p, std::int64_t steps) const {
        if (!search_.terrain.is_usable(p)) return false;
        const Tile& tile = tiles_[tile_of(p)];
        const std::int64_t level = steps + distance_to_box(p);
        const TileBits low = (level & 1) != 0 ? tile.level_bits[0] : ~tile.level_bits[0];
        const TileBits high = (level & 2) != 0 ? tile.level_bits[1] : ~tile.level_bits[1];
        return (tile.blocked & low & high & tile_bit(p)) != 0;
    }

    void note(EventKind kind, std::size_t tile, TileBits cells, std::int64_t level) const {
        for (; Observer::listens && cells != 0; cells &= cells - 1) {
            const Point p = first_point(tile, cells);
            observer_.note(kind, flood_.layout_.cell(p), level - distance_to_box(p));
        }
    }

    [[nodiscard]] std::int64_t distance_to_box(Point p) const { return box_.gap(p).x + box_.gap(p).y; }
    Buffer<Arrival>& arrivals(unsigned rise) { return flood_.arrivals_[(level_ + rise) & 3]; }

    // A spare row of tiles lies above the grid, and another below.
    [[nodiscard]] std::size_t tile_of(Point p) const {
        return (static_cast<std::size_t>(p.y) / 8 + 1) * across_ + static_cast<std::size_t>(p.x) / 8;
    }
    [[nodiscard]] Point corner_of(std::size_t tile) const {
        const auto index = static_cast<std::uint32_t>(tile);
        const auto across = static_cast<std::uint32_t>(across_);
        return {static_cast<std::int32_t>(index % across * 8), static_cast<std::int32_t>(index / across * 8) - 8};
    }
    [[nodiscard]] Point first_point(std::size_t tile, TileBits cells) const {
        return corner_of(tile) + Point{std::countr_zero(cells) % 8, std::countr_zero(cells) / 8};
    }
    [[nodiscard]] TileBits open_cells(std::size_t tile) const {
        return tile < across_ ? 0 : gather_tile(flood_.layout_, search_.usable().bytes(), corner_of(tile));
    }
    [[nodiscard]] TileBits goal_cells(std::size_t tile) const {
        return gather_tile(flood_.layout_, search_.goals.marks(), corner_of(tile));
    }

    Flood& flood_;
    Tile* tiles_;
    std::size_t across_;
    const Search& search_;
    Box box_;
    Observer observer_;
    std::int64_t level_ = 0;
    std::optional<Point> goal_;
};

Flood::Flood(const Layout& layout)
    : layout_(layout),
      tiles_across_(layout.stride() / 8),
      tiles_(tiles_across_ * (static_cast<std::size_t>(layout.height() + 7) / 8 + 2) + 1) {}

Polyline Flood::run(const Search& search) {
    for (const std::uint32_t tile : loaded_) tiles_[tile] = {};
    loaded_.clear();
    progress_ = {};
    for (Buffer<Arrival>& level : arrivals_) level.clear();
    if (search.recorder != nullptr) return Run<Recorder>(*this, search, *search.recorder).find_path();
    return run_on(search.processor, [&] { return Run<Silent>(*this, search, {}).find_path(); });
}

}  // namespace mazepath::detail::search::flood
