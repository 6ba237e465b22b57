// The corners for lines at any angle form a visibility graph, of the edges that are tangent at both ends. A corner is
// held as the cell whose top-left corner it is, and a cell links to each corner that its centre sees along a tangent.
#include "index/hubs/build/corners.hpp"
#include "index/hubs/legs.hpp"
#include "search/angles/cone_scanner.hpp"

namespace mazepath::detail::index::hubs::build {
namespace {

namespace angles = search::angles;

// Marks the cells of a row from `first` to `last`.
void mark_run(std::int32_t y, std::int32_t first, std::int32_t last, CellMarks& marks) {
    for (std::int32_t x = first; x <= last; x = (x | 7) + 1) {
        const std::uint64_t run = (std::uint64_t{2} << (std::min(last, x | 7) - x)) - 1;
        marks.add({x, y}, run << Tiles::bit({x, y}));
    }
}

class LineCorners final : public Corners {
public:
    explicit LineCorners(const Bits& cells) : Corners(cells) {
        find([](const auto& at) {
            const std::uint64_t falling = at(0, 0) & at(-1, -1);
            const std::uint64_t rising = at(-1, 0) & at(0, -1);
            return (falling & (at(-1, 0) ^ at(0, -1))) | (rising & (at(0, 0) ^ at(-1, -1)));
        });
    }

    // The corners below a corner, or straight to its right.
    [[nodiscard]] std::vector<Arc> forward_arcs(Point corner) const override {
        const Point from = corner * 2;
        std::vector<Arc> arcs;
        const auto add = [&](Point to) { arcs.push_back({line_length(to - from), number(angles::cell_at(to)), 0}); };
        angles::Scanner scanner(usable());
        scanner.follow(from, {1, 0}, add);
        scanner.follow(from, {0, 1}, add);
        const Point wall = angles::wall_of(usable(), from);
        scanner.scan(from, angles::quadrant_of_turn(wall, wall.y < 0), {}, is_wanted, add);
        return arcs;
    }

    void mark_cells(Point corner, CellMarks& marks) const override {
        angles::Scanner scanner(usable());
        for (const bool toward_row : {false, true}) {
            const Point quadrant = angles::quadrant_of_turn(angles::wall_of(usable(), corner * 2), toward_row);
            const Point origin = angles::cell_at(corner * 2 + quadrant);
            // The centres that lie strictly between the cone's edges.
            const auto mark = [&](const angles::Cone& part, Point end) {
                for (std::int32_t row = part.row; row < end.y; ++row) {
                    const std::int64_t level = 2 * row + 1;
                    const std::int64_t first = (part.low.x * level / part.low.y + 1) / 2;
                    const std::int64_t past =
                        part.high.y == 0 ? end.x : (part.high.x * level + part.high.y - 1) / part.high.y / 2;
                    if (first >= std::min<std::int64_t>(past, end.x)) continue;
                    const auto near = static_cast<std::int32_t>(origin.x + first * quadrant.x);
                    const auto far =
                        static_cast<std::int32_t>(origin.x + (std::min<std::int64_t>(past, end.x) - 1) * quadrant.x);
                    mark_run(origin.y + row * quadrant.y, std::min(near, far), std::max(near, far), marks);
                }
            };
            scanner.scan(
                corner * 2, quadrant, {}, is_wanted, [](Point /*corner*/) {}, mark);
        }
    }

    // The wall must lie inside the bend.
    [[nodiscard]] bool may_turn(Point from, Point corner, Point to) const override {
        const Point wall = angles::wall_of(usable(), corner * 2);
        const bool is_clockwise = angles::cross(from - corner, wall) > 0;
        const std::int64_t bend = angles::cross(from - corner, to - corner);
        return is_clockwise == (angles::cross(wall, to - corner) > 0) && (is_clockwise ? bend : -bend) >= 0;
    }

private:
    static bool is_wanted(const angles::Cone& /*cone*/) { return true; }
};

}  // namespace

std::unique_ptr<Corners> make_line_corners(const Bits& usable) { return std::make_unique<LineCorners>(usable); }

}  // namespace mazepath::detail::index::hubs::build
