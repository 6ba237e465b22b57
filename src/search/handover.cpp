#include "search/handover.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "map/spread.hpp"
#include "search/flood/lattice.hpp"
#include "search/sweep/sweep.hpp"

namespace mazepath::detail::search {
namespace {

// Rough times in nanoseconds, from `scripts/bench mazes`. Only their ratios matter.
constexpr double fill_time = 30;
constexpr double rectangle_time = 80;
constexpr double lattice_time_an_open_cell = 1.5;
constexpr double scan_time_a_cell = 0.03;

Survey count_sample(const Bits& usable) {
    constexpr std::uint64_t even_columns = 0x5555555555555555;
    // By the parity of the row, and then of the column.
    std::array<std::int32_t, 4> open{};
    std::int32_t new_edges = 0;
    std::int32_t cells = 0;
    for (std::uint64_t i = 0; i < 128; ++i) {
        const Point spot = spread_point(usable, i);
        // Pairs of rows, so that both parities get the same share.
        for (const std::int32_t y : {spot.y, spot.y + 1}) {
            const Point first{spot.x / 48 * 48, y};
            const std::int32_t count = std::min(48, usable.width() - first.x);
            const std::uint64_t inside = (std::uint64_t{1} << count) - 1;
            const std::uint64_t row = usable.window(usable.cell(first) - 1);
            const std::uint64_t above = usable.window(usable.cell(first) - 1 - usable.stride());
            open[y % 2 == 0 ? 0 : 2] += std::popcount(row >> 1U & inside & even_columns);
            open[y % 2 == 0 ? 1 : 3] += std::popcount(row >> 1U & inside & ~even_columns);
            new_edges += std::popcount((row ^ row >> 1U) & ~(above ^ above >> 1U) & inside);
            cells += count;
        }
    }
    const double scale = static_cast<double>(usable.width()) * usable.height() / cells;
    const auto posts = static_cast<std::int32_t>(std::ranges::min_element(open) - open.begin());
    // A rectangle starts with one new edge or two.
    return {.open_cells = scale * (open[0] + open[1] + open[2] + open[3]),
            .rectangles = scale * new_edges / 1.5,
            .first_post = {posts % 2, posts / 2},
            .has_open_posts = open[posts] > 0};
}

}  // namespace

// `lattice` reads the whole map first, so it waits until that is a small share of the work done.
std::uint64_t Handover::switch_threshold() const {
    if (search_.terrain.is_weighted()) return search_.landmarks != nullptr ? 128 : 512;
    return (1024 + search_.usable().size() / 1024) / (algorithm_ == Algorithm::flood ? 1 : 8);
}

std::optional<FastPath> Handover::choose(flood::Flood::Progress flood) {
    if (search_.terrain.is_weighted()) return on_costs();
    if (starts_at_goal()) return std::nullopt;
    // Estimates aim at the box around the goals, and say little if it is large.
    if (search_.goals.box().extent() > 2 * Box::around(search_.starts).extent() + 16) {
        return is_worth_reversing() ? std::optional(FastPath::reversed) : std::nullopt;
    }
    return algorithm_ == Algorithm::flood ? after_flood(flood) : after_jps();
}

// Where landmarks are rounded to far more than a step costs, A* expands the same cells over and over.
std::optional<FastPath> Handover::on_costs() const {
    if (may_sweep_ && sweep::may_sweep(search_.terrain.costs().range(), to_place(search_.terrain.size())))
        return FastPath::tile_sweep;
    const bool is_misled =
        search_.landmarks != nullptr && search_.budget.count() - first_count_ > search_.usable().size() / 16;
    return is_misled ? std::optional(FastPath::without_landmarks) : std::nullopt;
}

std::optional<FastPath> Handover::after_flood(flood::Flood::Progress flood) {
    const Survey& map = survey();
    // Each estimate is the time for the whole map.
    const double scan = static_cast<double>(search_.usable().size()) * scan_time_a_cell;
    const double lattice = 3 * scan + map.open_cells * lattice_time_an_open_cell;
    const double rectangles = scan + map.rectangles * rectangle_time;
    const double spent = static_cast<double>(flood.fills) * fill_time;
    const double whole_flood = spent * map.open_cells / static_cast<double>(search_.budget.count() - first_count_);
    // The goal may be near, so another search waits until it would cost little more.
    if (std::min(lattice, rectangles) > std::min(whole_flood, 64 * spent)) return std::nullopt;
    if (rectangles < lattice) return FastPath::rectangles;
    // Unlike the others, `lattice` does not aim at the goal. It pays only if the detour so far suggests that `flood`
    // will need much of the map.
    const double likely = std::min(spent * static_cast<double>(flood.detour), whole_flood) / 3;
    return lattice < likely ? std::optional(FastPath::lattice) : std::nullopt;
}

std::optional<FastPath> Handover::after_jps() {
    has_diagonals_ = has_diagonals_ || search_.terrain.cuts_corners() || survey().has_open_posts ||
                     flood::has_open_cells(search_.usable(), first_post());
    if (!has_diagonals_) return FastPath::lattice;
    // Among many small obstacles a jump spans only a cell or two, and takes as long as several steps.
    return survey().rectangles > survey().open_cells / 8 ? std::optional(FastPath::bucket_astar) : std::nullopt;
}

std::int64_t Handover::rectangle_limit() {
    return static_cast<std::int64_t>(4 * survey().rectangles) + static_cast<std::int64_t>(4 * switch_threshold());
}

// Reversing makes each goal a start, which takes some work.
bool Handover::is_worth_reversing() const {
    const std::uint64_t goals = search_.goals.points().size();
    return search_.budget.count() - first_count_ > (algorithm_ == Algorithm::flood ? 4 * goals : goals / 16);
}

bool Handover::starts_at_goal() const {
    return std::ranges::any_of(search_.starts,
                               [&](Point start) { return search_.goals.contains(search_.usable().cell(start)); });
}

const Survey& Handover::survey() {
    if (!survey_) survey_ = run_on(search_.processor, [&] { return count_sample(search_.usable()); });
    return *survey_;
}

}  // namespace mazepath::detail::search
