#include "search/handover.hpp"

#include <algorithm>

#include "search/flood/lattice.hpp"
#include "search/sweep/sweep.hpp"

namespace mazepath::detail::search {
namespace {

// Rough times in nanoseconds, from `scripts/bench mazes`. Only their ratios matter.
constexpr double fill_time = 30;
constexpr double rectangle_time = 80;
constexpr double lattice_time_a_cell = 0.8;
constexpr double open_post_time = 100;
constexpr double scan_time_a_cell = 0.03;

}  // namespace

// `lattice` reads the whole map first, so it waits until that is a small share of the work done.
std::uint64_t Handover::switch_threshold() const {
    if (search_.terrain.is_weighted()) return search_.landmarks != nullptr ? 128 : 512;
    return (1024 + search_.usable().size() / 1024) / (algorithm_ == Algorithm::flood ? 1 : 8);
}

Successor Handover::choose(std::uint64_t fills) {
    if (search_.terrain.is_weighted()) return on_costs();
    if (starts_at_goal()) return Successor::none;
    // Estimates aim at the box around the goals, and say little if it is large.
    if (search_.goals.box().extent() > 2 * Box::around(search_.starts).extent() + 16) {
        return is_worth_reversing() ? Successor::reversed : Successor::none;
    }
    return algorithm_ == Algorithm::flood ? after_flood(fills) : after_jps();
}

// Where landmarks are rounded to far more than a step costs, A* expands the same cells over and over.
Successor Handover::on_costs() const {
    if (may_sweep_ && sweep::Sweep::serves(search_.terrain)) return Successor::sweep;
    const bool is_misled =
        search_.landmarks != nullptr && search_.budget.count() - first_count_ > search_.usable().size() / 16;
    return is_misled ? Successor::without_landmarks : Successor::none;
}

Successor Handover::after_flood(std::uint64_t fills) {
    const flood::Survey& map = survey();
    const auto cells = static_cast<double>(search_.usable().size());
    const double lattice = cells * lattice_time_a_cell + map.open_posts * open_post_time;
    const double rectangles = cells * scan_time_a_cell + map.rectangles * rectangle_time;
    const double spent = static_cast<double>(fills) * fill_time;
    const double flood = spent * map.open_cells / static_cast<double>(search_.budget.count() - first_count_);
    // Each is the time for the whole map. The goal may be near, so a successor waits until it would cost little more.
    if (std::min(lattice, rectangles) > std::min(flood, 64 * spent)) return Successor::none;
    return lattice < rectangles ? Successor::lattice : Successor::rectangles;
}

Successor Handover::after_jps() {
    has_diagonals_ = has_diagonals_ || search_.terrain.cuts_corners() || survey().open_posts > 0 ||
                     !flood::posts_are_walls(search_.usable(), first_room());
    if (!has_diagonals_) return Successor::lattice;
    // Among many small obstacles a jump spans only a cell or two, and takes as long as several steps.
    return survey().rectangles > survey().open_cells / 8 ? Successor::bucket_astar : Successor::none;
}

std::int64_t Handover::rectangle_limit() {
    return static_cast<std::int64_t>(4 * survey().rectangles) + static_cast<std::int64_t>(4 * switch_threshold());
}

// Each goal is some work as a start.
bool Handover::is_worth_reversing() const {
    const std::uint64_t goals = search_.goals.points().size();
    return search_.budget.count() - first_count_ > (algorithm_ == Algorithm::flood ? 4 * goals : goals / 16);
}

bool Handover::starts_at_goal() const {
    return std::ranges::any_of(search_.starts,
                               [&](Point start) { return search_.goals.contains(search_.usable().cell(start)); });
}

const flood::Survey& Handover::survey() {
    if (!survey_) survey_ = flood::survey(search_.usable(), search_.processor);
    return *survey_;
}

}  // namespace mazepath::detail::search
