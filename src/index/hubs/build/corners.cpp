// Finds the corners, and joins them into a subgoal graph (Uras, Koenig and Hernández, 2013).
//
// Pulled taut, a shortest path touches only corners that are tangent to it. So two corners are joined only if both are
// tangent to the path between them, and the parallelogram that all such paths fill holds no wall and no third tangent
// corner. An edge may therefore be walked trunk first from either end.
#include "index/hubs/build/corners.hpp"

#include <algorithm>
#include <atomic>
#include <bit>

#include "index/hubs/legs.hpp"

namespace mazepath::detail::index::hubs::build {
namespace {

constexpr std::array<Sector, 4> quarters{{{{1, 0}, {0, 1}}, {{1, 0}, {0, -1}}, {{-1, 0}, {0, 1}}, {{-1, 0}, {0, -1}}}};
constexpr std::array<Sector, 8> eighths{{{{1, 1}, {1, 0}},
                                         {{1, 1}, {0, 1}},
                                         {{1, -1}, {1, 0}},
                                         {{1, -1}, {0, -1}},
                                         {{-1, 1}, {-1, 0}},
                                         {{-1, 1}, {0, 1}},
                                         {{-1, -1}, {-1, 0}},
                                         {{-1, -1}, {0, -1}}}};

// Counts the consecutive clear cells after `from`, up to `limit`. Returns the count and the cell after them.
std::pair<std::int32_t, Point> clear_run(const Bits& clear, Point from, Point step, std::int32_t limit) {
    const Cell offset = clear.offset(step);
    std::int32_t run = 0;
    for (Cell cell = clear.cell(from) + offset; run < limit && clear.test(cell); cell += offset) ++run;
    return {run, from + Point{step.x * (run + 1), step.y * (run + 1)}};
}

void find_in_sector(const Corners& corners, Point from, Sector sector, std::vector<Point>& found) {
    const Bits& clear = corners.clear(sector);
    std::int32_t limit = clear_run(clear, from, sector.branch, std::numeric_limits<std::int32_t>::max()).first;
    for (Point fork = from; can_step(corners.usable(), fork, sector.trunk);) {
        fork = fork + sector.trunk;
        if (!clear.test(fork)) return found.push_back(fork);
        const auto [run, end] = clear_run(clear, fork, sector.branch, limit);
        if (run < limit && corners.usable().test(end)) found.push_back(end);
        limit = run;
    }
}

// The neighbours to the right of a corner, or straight below it. The other arcs are found from their other end.
std::vector<Arc> forward_arcs(const Corners& corners, Point from) {
    std::vector<Point> found;
    for (const Point step : {Point{1, 0}, Point{0, 1}}) {
        Point end = from + step;
        while (corners.is_clear(end)) end = end + step;
        if (corners.usable().test(end)) found.push_back(end);
    }
    for (const Sector sector : corners.sectors()) {
        if (sector.trunk.x > 0 && !corners.clear(sector).test(from)) find_in_sector(corners, from, sector, found);
    }
    std::vector<Arc> arcs;
    for (const Point to : found) {
        const std::uint32_t number = corners.number(to);
        if (std::ranges::find(arcs, number, &Arc::to) != arcs.end()) continue;
        arcs.push_back({.length = open_length(from, to, corners.moves()), .to = number, .via = 0});
    }
    return arcs;
}

}  // namespace

Corners::Corners(const Bits& usable, Moves moves) : usable_(usable), moves_(moves), clear_{usable, usable} {
    constexpr std::int32_t window = 56;
    for (std::int32_t y = 0; y < usable.height(); ++y) {
        row_starts_.push_back(static_cast<std::uint32_t>(points_.size()));
        for (std::int32_t x = 0; x < usable.width(); x += window) {
            const auto at = [&](int dx, int dy) { return usable.window(usable.cell({x + dx, y + dy})); };
            const std::uint64_t here = at(0, 0) & ((std::uint64_t{1} << std::min(window, usable.width() - x)) - 1);
            const auto wall_at = [&](int dx, int dy) { return here & at(dx, 0) & at(0, dy) & ~at(dx, dy); };
            const std::array<std::uint64_t, 2> tangent{wall_at(1, -1) | wall_at(-1, 1),
                                                       wall_at(1, 1) | wall_at(-1, -1)};
            for (std::uint64_t rest = tangent[0] | tangent[1]; rest != 0; rest &= rest - 1) {
                const int bit = std::countr_zero(rest);
                points_.push_back({x + bit, y});
                for (const int slope : {0, 1}) clear_[slope].set(points_.back(), (tangent[slope] >> bit & 1U) == 0);
            }
        }
    }
    row_starts_.push_back(static_cast<std::uint32_t>(points_.size()));
}

std::span<const Sector> Corners::sectors() const {
    return moves_ == Moves::four ? std::span<const Sector>(quarters) : eighths;
}

std::uint32_t Corners::number(Point corner) const {
    const auto found = std::ranges::lower_bound(points_.begin() + row_starts_[corner.y],
                                                points_.begin() + row_starts_[corner.y + 1], corner.x, {}, &Point::x);
    return static_cast<std::uint32_t>(found - points_.begin());
}

std::optional<Graph> join_corners(const Corners& corners, std::uint64_t max_edges, BuildThreads& workers) {
    Graph graph(corners.points().size());
    std::atomic<std::uint64_t> edges = 0;
    workers.for_each(graph.size(), 256, [&](unsigned, std::size_t corner) {
        if (edges > max_edges) return;
        graph[corner] = forward_arcs(corners, corners.points()[corner]);
        edges += graph[corner].size();
    });
    if (edges > max_edges) return std::nullopt;

    std::vector<std::size_t> forward_counts(graph.size());
    std::ranges::transform(graph, forward_counts.begin(), &std::vector<Arc>::size);
    for (std::uint32_t from = 0; from < graph.size(); ++from) {
        for (const Arc arc : std::span(graph[from]).first(forward_counts[from])) {
            graph[arc.to].push_back({.length = arc.length, .to = from, .via = 0});
        }
    }
    return graph;
}

}  // namespace mazepath::detail::index::hubs::build
