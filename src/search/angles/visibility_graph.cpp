#include "search/angles/visibility_graph.hpp"

#include <algorithm>

#include "search/state/fast_paths.hpp"

namespace mazepath::detail::search::angles {
namespace {

constexpr std::size_t most_kept_corners = 1U << 21U;
constexpr std::size_t most_kept_edges = 1U << 21U;
constexpr std::int32_t tile_side = 32;

std::size_t tile_of(const Bits& open, Point cell) {
    return static_cast<std::size_t>(cell.y / tile_side) * (open.width() / tile_side + 1) + cell.x / tile_side;
}

}  // namespace

VisibilityGraph::VisibilityGraph(const Bits& open, Ruler ruler)
    : open_(open), ruler_(ruler), scanner_(open), corners_(1), slots_(1024), fans_(1) {}

void VisibilityGraph::patch(Point cell) {
    if (fans_.size() == 1) return;
    list_new_fans();
    std::erase_if(fans_in_tile_[tile_of(open_, cell)], [&](std::uint32_t number) {
        const Fan& fan = fans_[number];
        std::uint32_t& current = corners_[fan.turn / 2].fans[fan.turn % 2];
        if (current == number && fan.cells.contains(cell)) current = 0;
        return current != number;
    });
    note_fast_path(FastPath::kept_scan);
}

MAZEPATH_NOINLINE bool VisibilityGraph::trim() {
    if (corners_.size() <= most_kept_corners) return false;
    corners_ = std::vector<Corner>(1);
    slots_ = std::vector<std::uint32_t>(1024);
    forget_fans();
    return true;
}

MAZEPATH_NOINLINE std::span<const Edge> VisibilityGraph::edges_from(Point centre, Horizon& horizon, Box& seen) {
    begin_list();
    seen = {cell_at(centre), cell_at(centre)};
    for (const Point quadrant : {Point{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
        scanner_.scan(
            centre, quadrant, {}, [&](const Cone& cone) { return horizon.admits(scanner_, centre, quadrant, cone); },
            [&](Point corner) { add_edge(centre, corner); });
        include_scanned(centre, quadrant, seen);
    }
    return std::span(edges_).subspan(kept_edges_);
}

MAZEPATH_NOINLINE std::span<const Edge> VisibilityGraph::scan(Turn turn, Point arrival, Horizon& horizon) {
    begin_list();
    const bool toward_row = is_toward_row(turn);
    const Point corner = at(turn / 2);
    const bool extends = &fan_of(turn) != fans_.data();
    Fan fan = extends ? fan_of(turn) : Fan{.cells = {cell_at(corner) - Point{1, 1}, cell_at(corner)}};
    for (std::uint32_t i = 0; i < fan.count; ++i) edges_.push_back(edges_[fan.first + i]);

    const Point quadrant = quadrant_of_turn(wall_of(open_, corner), toward_row);
    const auto add = [&](Point found) { add_edge(corner, found); };
    const auto is_wanted = [&](const Cone& cone) { return horizon.admits(scanner_, corner, quadrant, cone); };
    const Point along_wall = toward_row ? Point{1, 0} : Point{0, 1};
    if (!extends) scanner_.follow(corner, mirrored(along_wall, quadrant), add);
    const auto mark = std::ssize(edges_);
    const std::optional<Point> needless =
        horizon.behind != nullptr && !extends
            ? needless_slope(open_, *horizon.behind, corner, quadrant, along_wall, arrival)
            : std::nullopt;
    const Point after = fan.count > 0 ? edges_.back().slope : needless.value_or(along_wall);
    scanner_.scan_turn(corner, quadrant, toward_row, after, arrival, is_wanted, add);
    if (toward_row) std::reverse(edges_.begin() + mark, edges_.end());
    const Point across_wall{along_wall.y, along_wall.x};
    if (cross(arrival, across_wall) == 0) scanner_.follow(corner, mirrored(across_wall, quadrant), add);

    const std::span<const Edge> edges = std::span(edges_).subspan(kept_edges_);
    if (needless) note_fast_path(FastPath::bypass);
    if (horizon.has_cut || needless) return edges;
    include_scanned(corner, quadrant, fan.cells);
    fans_.push_back({.opening = edges.empty() ? arrival : edges.front().slope,
                     .first = static_cast<std::uint32_t>(kept_edges_),
                     .count = static_cast<std::uint32_t>(edges.size()),
                     .reach = arrival,
                     .cells = fan.cells,
                     .turn = turn});
    corners_[turn / 2].fans[turn % 2] = static_cast<std::uint32_t>(fans_.size() - 1);
    kept_edges_ = edges_.size();
    return edges;
}

void VisibilityGraph::list_new_fans() {
    const Point size{open_.width(), open_.height()};
    fans_in_tile_.resize(tile_of(open_, size) + 1);
    for (; listed_fans_ < fans_.size(); ++listed_fans_) {
        const Box cells = fans_[listed_fans_].cells.within(size);
        for (std::int32_t y = cells.low.y / tile_side * tile_side; y <= cells.high.y; y += tile_side) {
            for (std::size_t tile = tile_of(open_, {cells.low.x, y}); tile <= tile_of(open_, {cells.high.x, y});
                 ++tile, ++listings_)
                fans_in_tile_[tile].push_back(static_cast<std::uint32_t>(listed_fans_));
        }
    }
}

void VisibilityGraph::forget_fans() {
    for (Corner& corner : corners_) corner.fans = {};
    fans_.resize(1);
    fans_in_tile_.clear();
    listed_fans_ = 1;
    kept_edges_ = listings_ = 0;
}

void VisibilityGraph::include_scanned(Point origin, Point quadrant, Box& cells) {
    const Point furthest = cell_at(origin) + mirrored(scanner_.take_extent(), quadrant);
    cells.include({furthest, furthest});
}

void VisibilityGraph::begin_list() {
    // An edge takes the memory of about four listings.
    if (kept_edges_ + fans_.size() + listings_ / 4 > most_kept_edges) forget_fans();
    edges_.resize(kept_edges_);
    scanner_.restart();
}

MAZEPATH_NOINLINE MAZEPATH_FLATTEN void VisibilityGraph::add_edge(Point from, Point to) {
    const Turn turn = 2 * number_of(to) + (turns_toward_row(wall_of(open_, to), to - from) ? 1 : 0);
    edges_.push_back({ruler_(to - from), slope_of(to - from), turn});
}

std::uint32_t VisibilityGraph::number_of(Point corner) {
    if (2 * corners_.size() > slots_.size()) {
        slots_ = std::vector<std::uint32_t>(4 * slots_.size());
        for (std::uint32_t number = 1; number < corners_.size(); ++number) slot_of(at(number)) = number;
    }
    std::uint32_t& slot = slot_of(corner);
    if (slot == 0) {
        corners_.push_back({corner, {}});
        slot = static_cast<std::uint32_t>(corners_.size() - 1);
    }
    return slot;
}

std::uint32_t& VisibilityGraph::slot_of(Point corner) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = std::hash<Point>()(corner) & mask;
    while (slots_[slot] != 0 && at(slots_[slot]) != corner) slot = (slot + 1) & mask;
    return slots_[slot];
}

}  // namespace mazepath::detail::search::angles
