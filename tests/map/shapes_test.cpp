// The cells that points, lines and polygons touch, and the lines that paths become.
#include "mazepath/detail/shapes.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "support/grids.hpp"

namespace mazepath::test {
namespace {

using detail::Line;
using detail::Shape;

// Positions are columns and rows, unless `transform` says otherwise.
Map placed_map(int width, int height, std::array<double, 6> transform = {0, 1, 0, 0, 0, 1}, bool degrees = false) {
    return {.grid = Grid(width, height), .frame = {.world = World::from_transform(transform, height, degrees)}};
}

Grid touched(const Map& map, Shape shape, const detail::Reprojection& to_map = {}) {
    Grid grid = map.grid;
    for (const Place cell : detail::cells_touched({std::move(shape)}, map, to_map)) grid.set_open(cell.flat(), false);
    return grid;
}

// Clips the segment to the cell, one axis at a time.
bool enters_cell(Position a, Position b, Point cell) {
    double first = 0;
    double last = 1;
    for (const auto& [from, gap] : {std::pair{a.x - cell.x, b.x - a.x}, {a.y - cell.y, b.y - a.y}}) {
        first = std::max(first, std::min(-from / gap, (1 - from) / gap));
        last = std::min(last, std::max(-from / gap, (1 - from) / gap));
    }
    return first <= last;
}

bool holds_centre(const std::vector<Line>& rings, Point cell) {
    bool is_inside = false;
    for (const Line& ring : rings) {
        for (std::size_t i = 1; i < ring.size(); ++i) {
            const auto [a, b] = std::pair(ring[i - 1], ring[i]);
            const double share = (cell.x + 0.5 - a.x) / (b.x - a.x);
            if (share >= 0 && share < 1 && a.y + share * (b.y - a.y) < cell.y + 0.5) is_inside = !is_inside;
        }
    }
    return is_inside;
}

TEST(Shapes, RandomLinesAndPolygonsTouchTheCellsThatTheyEnter) {
    Random random(1);
    std::uniform_real_distribution<double> coordinate(-4, 16);
    const Map map = placed_map(12, 9);
    for (int round = 0; round < 400; ++round) {
        Shape shape{round % 2 == 0 ? Shape::Kind::lines : Shape::Kind::polygon};
        shape.parts.resize(between(random, 1, 2));
        for (Line& part : shape.parts) {
            for (int left = between(random, 3, 5); left > 0; --left)
                part.push_back({coordinate(random), coordinate(random)});
            part.push_back(part.front());
        }
        Grid expected = map.grid;
        detail::each_place(map.size(), [&](Place cell) {
            bool is_touched = shape.kind == Shape::Kind::polygon && holds_centre(shape.parts, cell.flat());
            for (const Line& part : shape.parts) {
                for (std::size_t i = 1; i < part.size(); ++i)
                    is_touched |= enters_cell(part[i - 1], part[i], cell.flat());
            }
            expected.set_open(cell.flat(), !is_touched);
        });
        ASSERT_EQ(touched(map, shape), expected) << round;
    }
}

TEST(Shapes, APolygonOnTheCellsBordersTakesOnlyItsOwnCellsAndALineTakesBothSides) {
    const Map map = placed_map(4, 3);
    const Line square{{1, 1}, {3 + 1e-8, 1}, {3, 2}, {1, 2}};
    EXPECT_EQ(touched(map, {Shape::Kind::polygon, {square}}), drawn({"....", ".##.", "...."}));
    EXPECT_EQ(touched(map, {Shape::Kind::lines, {{{2, 0.5}, {2, 1.5}}}}), drawn({".##.", ".##.", "...."}));
    // No diagonal step slips through a diagonal line.
    EXPECT_EQ(touched(map, {Shape::Kind::lines, {{{0.5, 0.5}, {2.5, 2.5}}}}), drawn({"##..", "###.", ".##."}));
    EXPECT_EQ(touched(map, {Shape::Kind::points, {{{1, 1}, {9, 1}}}}), drawn({"....", ".#..", "...."}));
}

TEST(Shapes, ALongitudeCountsAtEveryTurnAroundTheGlobe) {
    const Map east = placed_map(8, 1, {0, 45, 0, 45, 0, -45}, true);
    EXPECT_EQ(touched(east, {Shape::Kind::lines, {{{-50, 9}, {10, 9}}}}), drawn({"#.....##"}));
    EXPECT_EQ(touched(east, {Shape::Kind::points, {{{-100, 9}}}}), drawn({".....#.."}));
    const Shape over_the_seam{Shape::Kind::lines, {{{170, 9}, {-170, 9}}}};
    EXPECT_EQ(touched(east, over_the_seam), drawn({"########"}));
    EXPECT_EQ(touched(east, over_the_seam, [](std::span<Position> /*positions*/) {}), drawn({"...##..."}));
}

TEST(Shapes, APathIsCutAtTheAntimeridianOrAtTheRastersEdge) {
    const Map east = placed_map(8, 2, {0, 45, 0, 45, 0, -45}, true);
    const auto numbers_of = [&](const std::vector<Vertex>& cells, const detail::Reprojection& to_degrees) {
        std::vector<std::vector<double>> parts;
        for (const Line& line : detail::lines_through(cells, east, to_degrees)) {
            parts.emplace_back();
            for (const Position position : line) parts.back().insert(parts.back().end(), {position.x, position.y});
        }
        return parts;
    };
    const detail::Reprojection same = [](std::span<Position> /*positions*/) {};
    using Parts = std::vector<std::vector<double>>;
    EXPECT_EQ(numbers_of({{3, 0}, {4, 1}}, same), (Parts{{157.5, 22.5, 180, 0}, {-180, 0, -157.5, -22.5}}));
    EXPECT_EQ(numbers_of({{0, 0}, {7, 0}}, same), (Parts{{22.5, 22.5, -22.5, 22.5}}));
    EXPECT_EQ(numbers_of({{0, 0}, {7, 0}}, {}), (Parts{{22.5, 22.5, 0, 22.5}, {360, 22.5, 337.5, 22.5}}));
}

}  // namespace
}  // namespace mazepath::test
