// Pictures of mazes that are painted with a known answer.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "mazepath/generate.hpp"
#include "mazepath/read.hpp"
#include "mazepath/solver.hpp"
#include "picture/pixels.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {

using detail::picture::Colour;

inline constexpr Colour black{0, 0, 0, 255};
inline constexpr Colour white{255, 255, 255, 255};

inline Image painted(Point size, const std::function<Colour(Point)>& colour_at) {
    Image image{.width = size.x, .height = size.y, .channels = 4};
    for (Point p; p.y < size.y; ++p.y) {
        for (p.x = 0; p.x < size.x; ++p.x) {
            const Colour colour = colour_at(p);
            image.pixels.insert(image.pixels.end(), colour.begin(), colour.end());
        }
    }
    return image;
}

// A maze of 8 by 7 cells, with a gap at the top left and one at the bottom right.
struct Drawing {
    int wall = 2;
    int corridor = 10;
    int margin = 20;
    Grid maze = generate({.width = 17, .height = 15, .seed = 3});

    [[nodiscard]] int pitch() const { return wall + corridor; }
    [[nodiscard]] Point size() const { return {8 * pitch() + wall + 2 * margin, 7 * pitch() + wall + 2 * margin}; }
    [[nodiscard]] Point centre(int column, int row) const {
        return {margin + column * pitch() + wall + corridor / 2, margin + row * pitch() + wall + corridor / 2};
    }
    [[nodiscard]] Point cell(Point p) const {
        const auto along = [&](int v) { return v < 0 ? -1 : v / pitch() * 2 + (v % pitch() < wall ? 0 : 1); };
        return {along(p.x - margin), along(p.y - margin)};
    }
    [[nodiscard]] bool is_wall(Point p) const { return maze.contains(cell(p)) && !maze.is_open(cell(p)); }
    [[nodiscard]] Colour plain(Point p) const { return is_wall(p) ? black : white; }

    // The true cost between two pixels, without leaving the maze.
    [[nodiscard]] double cost(Point start, Point goal) const {
        Grid inside(size().x, size().y);
        for (Point p; p.y < size().y; ++p.y) {
            for (p.x = 0; p.x < size().x; ++p.x) inside.set_open(p, maze.is_open(cell(p)));
        }
        return Oracle(inside, {}).cost(start, goal);
    }
};

inline Result solve(const Map& map, Query query = {}) {
    find_ends(map, query);
    return Solver(map.grid).find_path(query.starts.at(0), query.goals.at(0));
}

inline void expect_solved(const Drawing& drawing, const std::function<Colour(Point)>& colour_at) {
    const Result result = solve(read_picture(painted(drawing.size(), colour_at)));
    ASSERT_TRUE(result.found());
    EXPECT_EQ(drawing.cell(result.start).y, 0);
    EXPECT_EQ(drawing.cell(result.goal).y, 14);
    EXPECT_EQ(result.cost, drawing.cost(result.start, result.goal));
}

inline std::string refusal(const Image& image, const ReadOptions& options = {}) {
    try {
        return "read as a " + read_picture(image, options).format;
    } catch (const InputError& error) {
        return error.what();
    }
}

}  // namespace mazepath::test
