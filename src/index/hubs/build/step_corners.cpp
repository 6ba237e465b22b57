// The corners for four or eight moves form a subgoal graph (Uras, Koenig and Hernández, 2013).
//
// Pulled taut, a shortest path touches only corners that are tangent to it. So two corners are joined only if both are
// tangent to the path between them, and the parallelogram that all such paths fill holds no wall and no third tangent
// corner. An edge may therefore be walked trunk first from either end.
//
// Some shortest path from a cell takes trunk steps as early as it can, and leaves a branch only where a wall
// beside that branch ends (Harabor and Grastien, 2011). So a cell links to the first tangent corner on each
// trunk, and on each branch before it, unless the branch runs into a dead end with no such opening. That
// drops the many corners of a ragged wall that merely faces the cell. The cells are found backward, from
// each corner, in time proportional to their number.
#include <algorithm>
#include <array>

#include "index/hubs/build/corners.hpp"
#include "index/hubs/legs.hpp"

namespace mazepath::detail::index::hubs::build {
namespace {

// The range of directions between two kinds of step: an eighth of the compass, or a quarter with four moves.
struct Sector {
    Point trunk;
    Point branch;
};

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

// Whether a wall beside a branch ends at `from` or after it.
bool has_opening(const Bits& usable, Point from, Point branch) {
    const Point side{branch.y, branch.x};
    for (Point p = from; usable.test(p); p = p + branch) {
        if (usable.test(p + side) && !usable.test(p + side - branch)) return true;
        if (usable.test(p - side) && !usable.test(p - side - branch)) return true;
    }
    return false;
}

// A corner is a cell that has a wall diagonally next to it, and none on the two sides between. It is tangent to the
// sectors in which a path can brush past that wall:
//   # .
//   . c   c is tangent to paths that head up and right, or down and left.
class StepCorners final : public Corners {
public:
    StepCorners(const Bits& cells, Moves moves) : Corners(cells), moves_(moves), clear_{cells, cells} {
        find([](const auto& at) {
            const auto wall_at = [&](int dx, int dy) { return at(0, 0) & at(dx, 0) & at(0, dy) & ~at(dx, dy); };
            return wall_at(1, -1) | wall_at(-1, 1) | wall_at(1, 1) | wall_at(-1, -1);
        });
        for (const Point corner : points()) {
            for (const Point wall : {Point{1, -1}, {-1, 1}, {1, 1}, {-1, -1}}) {
                if (cells.test(corner + Point{wall.x, 0}) && cells.test(corner + Point{0, wall.y}) &&
                    !cells.test(corner + wall))
                    clear_.at(wall.x == wall.y ? 1 : 0).set(corner, false);
            }
        }
    }

    // The neighbours to the right of a corner, or straight below it.
    [[nodiscard]] std::vector<Arc> forward_arcs(Point corner) const override {
        std::vector<Point> found;
        for (const Point step : {Point{1, 0}, Point{0, 1}}) {
            Point end = corner + step;
            while (clear_[0].test(end) && clear_[1].test(end)) end = end + step;
            if (usable().test(end)) found.push_back(end);
        }
        for (const Sector sector : sectors()) {
            if (sector.trunk.x > 0 && !clear(sector).test(corner)) find_in_sector(corner, sector, found);
        }
        std::vector<Arc> arcs;
        for (const Point to : found) {
            if (std::ranges::find(arcs, number(to), &Arc::to) != arcs.end()) continue;
            arcs.push_back({.length = open_length(corner, to, moves_), .to = number(to), .via = 0});
        }
        return arcs;
    }

    void mark_cells(Point corner, CellMarks& marks) const override {
        for (const Sector sector : sectors()) {
            if (clear(sector).test(corner)) continue;
            mark_trunk(corner, sector, marks);
            if (!clear(sector).test(corner - sector.branch) || !has_opening(usable(), corner, sector.branch)) continue;
            for (Point fork = corner - sector.branch; clear(sector).test(fork); fork = fork - sector.branch)
                mark_trunk(fork, sector, marks);
        }
    }

private:
    [[nodiscard]] std::span<const Sector> sectors() const {
        return moves_ == Moves::four ? std::span<const Sector>(quarters) : eighths;
    }

    // The usable cells other than the corners that are tangent to `sector`.
    [[nodiscard]] const Bits& clear(Sector sector) const {
        const Point heading = sector.trunk + sector.branch;
        return clear_[heading.x * heading.y > 0 ? 0 : 1];
    }

    void find_in_sector(Point from, Sector sector, std::vector<Point>& found) const {
        const Bits& cells = clear(sector);
        std::int32_t limit = clear_run(cells, from, sector.branch, std::numeric_limits<std::int32_t>::max()).first;
        for (Point fork = from; can_step(usable(), fork, sector.trunk);) {
            fork = fork + sector.trunk;
            if (!cells.test(fork)) return found.push_back(fork);
            const auto [run, end] = clear_run(cells, fork, sector.branch, limit);
            if (run < limit && usable().test(end)) found.push_back(end);
            limit = run;
        }
    }

    // Marks the cells whose trunk arrives at `fork`.
    void mark_trunk(Point fork, Sector sector, CellMarks& marks) const {
        const Bits& cells = clear(sector);
        const Point back = Point{} - sector.trunk;
        for (Point p = fork;; p = p + back) {
            marks.add(p, std::uint64_t{1} << Tiles::bit(p));
            if (!cells.test(p + back) || !can_step(usable(), p, back)) return;
        }
    }

    Moves moves_;
    std::array<Bits, 2> clear_;
};

}  // namespace

std::unique_ptr<Corners> make_step_corners(const Bits& usable, Moves moves) {
    return std::make_unique<StepCorners>(usable, moves);
}

}  // namespace mazepath::detail::index::hubs::build
