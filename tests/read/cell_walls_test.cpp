// A generated maze is written with each cell's walls, in each format, and must read back the same.
#include <array>
#include <functional>

#include "mazepath/generate.hpp"
#include "texts.hpp"

namespace mazepath::test {
namespace {

// North, east, south and west.
using Bits4 = std::array<int, 4>;

struct CellMaze {
    CellMaze(int width, int height, std::uint64_t seed)
        : size{width, height}, grid(generate({.width = 2 * width + 1, .height = 2 * height + 1, .seed = seed})) {}

    [[nodiscard]] int code(Point cell, const Bits4& bits = {1, 2, 4, 8}, bool set_is_wall = true) const {
        constexpr std::array<Point, 4> sides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
        int sum = 0;
        for (int i = 0; i < 4; ++i) {
            if (grid.is_open(Point{2 * cell.x + 1, 2 * cell.y + 1} + sides.at(i)) != set_is_wall) sum += bits.at(i);
        }
        return sum;
    }

    [[nodiscard]] std::string rows(const std::function<std::string(Point)>& cell, const std::string& before = "",
                                   const std::string& after = "\n") const {
        std::string text;
        for (Point p; p.y < size.y; ++p.y) {
            text += before;
            for (p.x = 0; p.x < size.x; ++p.x) text += cell(p);
            text += after;
        }
        return text;
    }

    [[nodiscard]] std::string hex() const {
        return rows([this](Point p) { return std::string(1, "0123456789ABCDEF"[code(p)]); });
    }

    [[nodiscard]] std::string sides(Point p, const std::array<const char*, 4>& names, bool true_is_wall) const {
        std::string text;
        for (int i = 0; i < 4; ++i) {
            const bool is_set = (code(p, {1, 2, 4, 8}, true_is_wall) >> i & 1) != 0;
            text += std::string(i > 0 ? ", \"" : "\"") + names.at(i) + "\": " + (is_set ? "true" : "false");
        }
        return text;
    }

    Point size;
    Grid grid;
};

TEST(WallBits, EveryOrderAndSenseInEveryForm) {
    Bits4 bits{1, 2, 4, 8};
    std::uint64_t seed = 0;
    do {
        for (const bool sense : {true, false}) {
            ++seed;
            const CellMaze maze(4 + static_cast<int>(seed % 5), 4 + static_cast<int>(seed % 3), seed);
            const auto hex = [&](Point p) { return std::string(1, "0123456789abcdef"[maze.code(p, bits, sense)]); };
            const auto number = [&](Point p) { return std::to_string(maze.code(p, bits, sense)) + ","; };
            for (const std::string& text :
                 {maze.rows(hex), "My maze\n" + maze.rows(number), "m = [" + maze.rows(number, "[", "],\n") + "]"}) {
                EXPECT_NO_THROW(EXPECT_EQ(read_text(text).grid, maze.grid) << text) << text;
            }
        }
    } while (std::ranges::next_permutation(bits).found);
}

TEST(WallBits, EndsAndASolutionMayFollow) {
    const CellMaze maze(6, 4, 1);
    const Map map = read_text(maze.hex() + "\n1,0\n5,3\nEESSWN\n");
    EXPECT_TRUE(map.frame.thin_walls);
    EXPECT_EQ(map.starts, (Points{{1, 0}}));
    EXPECT_EQ(map.goals, (Points{{5, 3}}));
    EXPECT_EQ(read_text(maze.hex() + "ENTRY=0,1\nEXIT=3,5\nPATH=ES\n").goals, map.goals);
    EXPECT_TRUE(is_refused(maze.hex() + "\n1,0\n", {"no goal"}));
}

TEST(WallBits, ASlipIsNamedAndCostsAreNoRemedy) {
    std::string text = CellMaze(6, 4, 1).hex();
    text[9] = text[9] == 'F' ? '0' : 'F';
    EXPECT_TRUE(is_refused(text, {"disagree"}));
    EXPECT_FALSE(is_refused(text, {"--costs"}));
    text[23] = 'z';
    EXPECT_TRUE(is_refused(text, {"line 4", "'z'"}));
}

TEST(WallBits, RandomCostsAreNone) {
    Random random(4);
    for (int i = 0; i < 300; ++i) {
        const CellMaze shape(between(random, 3, 9), between(random, 3, 9), 1);
        const std::string text = shape.rows([&](Point) { return std::to_string(between(random, 1, 15)) + " "; });
        EXPECT_TRUE(is_refused(text, {"--costs"})) << text;
    }
}

TEST(Pyamaze, CountsRowsAndColumnsFromOne) {
    const CellMaze maze(5, 3, 2);
    const auto line = [&](Point p) {
        std::string text = "\"(" + std::to_string(p.y + 1) + ", " + std::to_string(p.x + 1) + ")\"";
        for (int i = 0; i < 4; ++i) text += "," + std::to_string(maze.code(p, {4, 1, 8, 2}, false) >> i & 1);
        return text + "\r\n";
    };
    const std::string text = "  cell  ,E,W,N,S\r\n" + maze.rows(line, "", "");
    EXPECT_EQ(read_text(text).grid, maze.grid);
    EXPECT_TRUE(is_refused(text.substr(0, text.rfind("\"(")), {"cut off"}));
}

TEST(Pyamaze, FindsItsColumnsByNameAfterATripThroughPandas) {
    const std::string text =
        ",W,E,cell,N,S\n0,0.0,1.0,\"(1, 1)\",0.0,1.0\n1,1.0,0.0,\"(1, 2)\",0.0,1.0\n"
        "2,0.0,0.0,\"(2, 1)\",1.0,0.0\n3,0.0,0.0,\"(2, 2)\",1.0,0.0\n";
    EXPECT_EQ(read_text(text).grid, drawn({"#####", "#...#", "#.#.#", "#.#.#", "#####"}));
}

TEST(JsonCells, TheBorderShowsWhetherTrueIsAWall) {
    const CellMaze maze(5, 3, 3);
    for (const bool sense : {true, false}) {
        const auto nested = [&](Point p) {
            return "{" + maze.sides(p, {"top", "right", "bottom", "left"}, sense) + "},";
        };
        const auto placed = [&](Point p) {
            return R"({"row": )" + std::to_string(p.y) + R"(, "col": )" + std::to_string(p.x) + R"(, "walls": {)" +
                   maze.sides(p, {"north", "east", "south", "west"}, sense) + "}},";
        };
        EXPECT_EQ(read_text("[" + maze.rows(nested, "[", "],") + "]").grid, maze.grid);
        EXPECT_EQ(read_text(R"({"cells": [)" + maze.rows(placed) + "]}").grid, maze.grid);
    }
}

TEST(Micromouse, ColumnsRunFromTheBottomLeft) {
    const CellMaze maze(16, 16, 4);
    std::string bytes;
    for (int i = 0; i < 256; ++i) bytes += static_cast<char>(maze.code({i / 16, 15 - i % 16}));
    const Map map = read_text(bytes);
    EXPECT_EQ(map.grid, maze.grid);
    EXPECT_EQ(map.starts, (Points{{0, 15}}));
    EXPECT_EQ(map.goals.size(), 4U);
}

}  // namespace
}  // namespace mazepath::test
