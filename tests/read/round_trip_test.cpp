// A random grid, written in each kind of text, reads back the same.
#include <array>
#include <limits>

#include "texts.hpp"

namespace mazepath::test {
namespace {

struct Spelling {
    std::string wall;
    std::string floor;
    std::string between{};
    std::string before_row{};
    std::string after_row = "\n";
    std::string before{};
    std::string after{};
};

std::string write(const Grid& grid, const Spelling& spelling) {
    std::string text = spelling.before;
    for (int y = 0; y < grid.height(); ++y) {
        text += spelling.before_row;
        for (int x = 0; x < grid.width(); ++x) {
            text += (x > 0 ? spelling.between : "") + (grid.is_open({x, y}) ? spelling.floor : spelling.wall);
        }
        text += spelling.after_row;
    }
    return text + spelling.after;
}

std::vector<Spelling> line_spellings() {
    return {{"1", "0"},
            {"1", "0", " "},
            {"1", "0", "  ", " ", " \r\n"},
            {"1", "0", "\t", "", "\r"},
            {"1", "0", ",", "", ",\r\r\n"},
            {"1", "0", ", "},
            {"1,0", "0,0", ";"},
            {"\"1\"", "\"0\"", ","},
            {"1.000e+00", "0.000e+00", " "},
            {"TRUE", "FALSE", ","},
            {"#", "."},
            {"X", "O", "", "    ", "  \n"},
            {"*", "-", " "},
            {"#", ".", ","},
            {"█", "."},
            {"⬛\ufe0f", "⬜\ufe0f"}};
}

std::vector<Spelling> array_spellings() {
    return {{"1", "0", ", ", "  { ", " },  // a row\n", "#include <stdio.h>\nint maze[][70] =\n{\n", "};\n"},
            {"1", "0", ",", "[", "],", "[", "]"},
            {"True", "False", ", ", "(", ",),\n", "maze = [  # it's 1 [wall]\n", "]\n"},
            {"1.", "0.", " ", " [", "]\n", "[", "]\n"},
            {"1", "0", ",\n  ", "[", "],\n", "np.array([", "], dtype=uint8)"},
            {"'#'", "' '", ", ", "{", "},\n", "char[][] m = {", "};"},
            {R"("\u2588")", "\".\"", ", ", "[", "],", R"({"name": "a", "cells": [)", "]}"},
            {"#", " ", "", "\"", "\",\n", "level = [\n", "]\n"},
            {"1", "0", ", ", "vec![", "],", "let m = vec![", "];"}};
}

// Widths about a word's, and the narrow ones that look like a header.
Grid any_grid(Random& random, int least_width) {
    constexpr std::array<int, 9> widths{1, 2, 3, 4, 8, 17, 63, 64, 65};
    const int width = std::max(least_width, widths[between(random, 0, 8)]);
    Grid grid = random_grid(random, width, between(random, 1, 6), 40);
    grid.set_open(random_point(random, grid), true);
    return grid;
}

TEST(RoundTrip, Lines) {
    Random random(1);
    for (const Spelling& spelling : line_spellings()) {
        for (int round = 0; round < 60; ++round) {
            const Grid grid = any_grid(random, spelling.between.empty() ? 1 : 2);
            const std::string text = write(grid, spelling);
            SCOPED_TRACE(text);
            EXPECT_NO_THROW(ASSERT_EQ(read_text(text).grid, grid));
        }
    }
}

TEST(RoundTrip, LinesUnderTitlesAndHeaders) {
    Random random(2);
    for (Spelling spelling : line_spellings()) {
        for (int round = 0; round < 60; ++round) {
            const Grid grid = any_grid(random, 2);
            const std::string w = std::to_string(grid.width());
            const std::string h = std::to_string(grid.height());
            const std::array<std::string, 4> sizes{"", (h + " ").append(w), (w + " ").append(h), (h + "\n").append(w)};
            spelling.before = std::string(round % 3 == 0 ? "\xef\xbb\xbf" : "") + (round % 5 < 2 ? "Level 3\n" : "") +
                              sizes[round % 4] + "\n";
            const std::string text = write(grid, spelling);
            SCOPED_TRACE(text);
            EXPECT_NO_THROW(ASSERT_EQ(read_text(text).grid, grid));
        }
    }
}

TEST(RoundTrip, Arrays) {
    Random random(3);
    for (const Spelling& spelling : array_spellings()) {
        for (int round = 0; round < 60; ++round) {
            const Grid grid = any_grid(random, 2);
            const std::string text = write(grid, spelling);
            SCOPED_TRACE(text);
            EXPECT_NO_THROW(ASSERT_EQ(read_text(text).grid, grid));
        }
    }
}

TEST(RoundTrip, FilesLongerAndWiderThanTheLookAhead) {
    Random random(4);
    std::vector<Spelling> spellings = line_spellings();
    spellings.push_back(array_spellings()[1]);
    for (const Grid& grid : {random_grid(random, 70'001, 3, 40), random_grid(random, 37, 2'000, 40)}) {
        for (const Spelling& spelling : spellings) {
            EXPECT_TRUE(read_text(write(grid, spelling)).grid == grid) << spelling.wall << spelling.between;
        }
    }
}

TEST(RoundTrip, WalledMazesWithTrimmedSpaces) {
    Random random(5);
    for (int round = 0; round < 200; ++round) {
        Grid grid = random_grid(random, between(random, 5, 70), between(random, 5, 9), 40);
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; x < grid.width(); ++x) {
                if (y == 0 || y == grid.height() - 1 || (x == 0 && y != 2)) grid.set_open({x, y}, false);
            }
        }
        std::string text = write(grid, {"#", " ", round % 2 == 0 ? "" : " "});
        while (contains(text, " \n")) text.erase(text.find(" \n"), 1);
        if (contains(text, "\n\n")) continue;
        ASSERT_EQ(read_text(text).grid, grid) << text;
    }
}

TEST(RoundTrip, Costs) {
    Random random(6);
    for (int round = 0; round < 200; ++round) {
        Grid grid(between(random, 2, 9), between(random, 1, 6));
        const bool has_commas = round % 2 == 0;
        const std::array<std::string, 4> walls{"nan", "-1", "inf", "NA"};
        std::string text;
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; x < grid.width(); ++x) {
                const int quarters = between(random, -10, 60);
                grid.set_cost({x, y}, quarters / 4.0);
                std::string cell = quarters < 0 ? walls[-quarters % 4] : std::to_string(quarters / 4.0);
                if (has_commas) std::ranges::replace(cell, '.', ',');
                text += cell + (x + 1 == grid.width() ? '\n' : ";,\t "[round % 4]);
            }
        }
        SCOPED_TRACE(text);
        EXPECT_NO_THROW(ASSERT_EQ(read_text(text, {.costs = true}).grid, grid));
    }
}

struct Pen {
    std::string post;
    std::string flat;
    std::string upright;
    int across;
    int lines;
};

std::string draw(const Grid& grid, const Pen& pen) {
    std::string text;
    for (int y = 0; y < grid.height(); ++y) {
        std::string line;
        for (int x = 0; x < grid.width(); ++x) {
            const std::array<std::string, 4> walls{pen.post, pen.flat, pen.upright, ""};
            const std::string symbol = grid.is_open({x, y}) ? " " : walls[y % 2 * 2 + x % 2];
            for (int i = 0; i < (x % 2 == 0 ? 1 : pen.across); ++i) line += symbol;
        }
        line.erase(line.find_last_not_of(' ') + 1);
        for (int i = 0; i < (y % 2 == 0 ? 1 : pen.lines); ++i) text += line + '\n';
    }
    return text;
}

TEST(RoundTrip, ThinWalls) {
    const std::array<Pen, 5> pens{{{"+", "-", "|", 2, 1},
                                   {"o", "-", "|", 3, 1},
                                   {"+", "-", "|", 1, 1},
                                   {"┼", "─", "│", 3, 1},
                                   {"+", "=", "|", 4, 2}}};
    Random random(7);
    for (int round = 0; round < 300; ++round) {
        Grid grid = random_grid(random, 2 * between(random, 1, 34) + 1, 2 * between(random, 1, 5) + 1, 50);
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = y % 2; x < grid.width(); x += 2) grid.set_open({x, y}, y % 2 == 1);
        }
        grid.set_open({0, 1}, false);
        const std::string text = draw(grid, pens[round % pens.size()]);
        SCOPED_TRACE(text);
        EXPECT_NO_THROW(ASSERT_EQ(read_text(text).grid, grid));
    }
}

TEST(RoundTrip, EveryCutOfAFileIsReadOrRefused) {
    Random random(8);
    const Grid grid = random_grid(random, 5, 4, 40);
    for (const Spelling& spelling : array_spellings()) {
        const std::string text = write(grid, spelling);
        for (std::size_t size = 0; size < text.size(); ++size) {
            try {
                const Map map = read_text(text.substr(0, size));
                // What is left of a cut-off array may be the whole maze, or too little to be an array at all.
                EXPECT_TRUE(map.grid == grid || map.format != "pasted array") << text.substr(0, size);
            } catch (const InputError&) {
                continue;
            }
        }
    }
}

}  // namespace
}  // namespace mazepath::test
