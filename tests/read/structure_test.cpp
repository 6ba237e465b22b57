// Walls and marks that are told by a maze's shape, and the decoration around it.
#include "mazepath/generate.hpp"
#include "texts.hpp"

namespace mazepath::test {
namespace {

// `cells` gives the text of a wall, of the floor, and of the marks at `marks`.
std::string spelled(const Grid& grid, const std::vector<std::string>& cells, const Points& marks = {},
                    const std::string& between = "") {
    std::string text;
    for (Point p; p.y < grid.height(); ++p.y) {
        for (p.x = 0; p.x < grid.width(); ++p.x) {
            const std::size_t mark = std::ranges::find(marks, p) - marks.begin();
            text += cells.at(mark < marks.size() ? std::min(2 + mark, cells.size() - 1)
                                                 : static_cast<std::size_t>(grid.is_open(p)));
            text += p.x + 1 < grid.width() ? between : "\n";
        }
    }
    return text;
}

Grid maze_with_gaps(std::uint64_t seed) {
    return generate(
        {.width = 9 + 2 * static_cast<int>(seed % 9), .height = 9 + 2 * static_cast<int>(seed % 4), .seed = seed});
}

Grid closed_maze(std::uint64_t seed) {
    Grid maze = maze_with_gaps(seed);
    for (int x = 0; x < maze.width(); ++x) {
        for (const int y : {0, maze.height() - 1}) maze.set_open({x, y}, false);
    }
    return maze;
}

testing::AssertionResult is_in_doubt(const std::string& text, Words words) {
    const Map map = read_text(text);
    Query query;
    return refuses([&] { return find_ends(map, query); }, words);
}

TEST(Structure, TheWallIsWhatFormsTheOuterWall) {
    const std::vector<std::vector<std::string>> pairs{{"8", "1"}, {"2", "0"}, {"0", "1"}, {"W", "_"},
                                                      {"w", "c"}, {"0", " "}, {"O", "."}, {"墙", "路"},
                                                      {"#", "*"}, {"@", " "}, {"1", "2"}, {"+", " "}};
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        const Grid maze = maze_with_gaps(seed);
        for (const std::vector<std::string>& cells : pairs) {
            for (const std::string between : {"", " ", ","}) {
                if (cells[1] == " " && !between.empty()) continue;
                const std::string text = "Level 3\n" + spelled(maze, cells, {}, between);
                EXPECT_NO_THROW(EXPECT_EQ(read_text(text).grid, maze) << text) << text;
            }
        }
        EXPECT_EQ(read_text(spelled(maze, {"-1", "255"}, {}, " ")).grid, maze);
        EXPECT_EQ(read_text(spelled(maze, {"X", ""}, {}, ",")).grid, maze);
    }
}

TEST(Structure, RareSymbolsMarkTheEnds) {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        const Grid maze = closed_maze(seed);
        const Points marks{{1, 1}, {maze.width() - 2, maze.height() - 2}, {3, maze.height() - 2}};
        for (const std::vector<std::string>& cells :
             {std::vector<std::string>{"8", "1", "3", "2"}, {"0", "1", "i", "f"}, {"W", " ", "S", "$"}}) {
            const std::string text = spelled(maze, cells, marks);
            const Map map = read_text(text);
            EXPECT_EQ(map.grid, maze) << text;
            EXPECT_EQ(map.starts, Points{marks[0]}) << text;
            EXPECT_EQ(map.goals, (Points{marks[2], marks[1]})) << text;
        }
    }
}

TEST(Structure, OneRareSymbolSuppliesOnlyAMissingEnd) {
    EXPECT_EQ(read_text("xxxxx\n    x\nx x y\nxxxxx\n").goals, (Points{{4, 2}}));
    const Map twice = read_text("1111111\n1200001\n1012001\n1000001\n1111111\n");
    EXPECT_EQ(twice.starts, (Points{{1, 1}}));
    EXPECT_EQ(twice.goals, (Points{{3, 2}}));
    EXPECT_TRUE(is_refused("xxxxx\n    x\nx y  \nxxxxx\n", {"line 3", "'y'", "--wall"}));
    EXPECT_TRUE(is_refused("#+#####\n#+++  #\n#  +  #\n#  +  #\n#  +  #\n#  +  #\n###+###\n", {"'+'", "--wall"}));
}

TEST(Structure, AnInvertedWallIsNoEnd) {
    const Map map = read_text("221 1 1 0\n2 2 5 3\n", {.wall = "0", .invert = true});
    EXPECT_EQ(map.starts, Points{});
    EXPECT_EQ(map.goals, Points{});
    EXPECT_EQ(read_text("%%%%%\n%P .%\n%%%%%\n", {.invert = true}).goals, Points{});
}

TEST(Structure, TheSummarySaysWhatWasTaken) {
    const Map map = read_text(spelled(closed_maze(1), {"8", "1", "3", "2"}, {{1, 1}, {3, 3}}, " "));
    EXPECT_EQ(map.notes, (std::vector<std::string>{"cells are separated by spaces", "8 is a wall", "1 is open",
                                                   "3 marks the start", "2 marks the goal"}));
}

TEST(Structure, AFieldWithObstaclesKeepsItsReading) {
    Random random(1);
    for (int round = 0; round < 600; ++round) {
        Grid field = random_grid(random, between(random, 5, 30), between(random, 5, 30), between(random, 5, 40));
        for (Point p; p.y < field.height() && round % 2 == 0; ++p.y) {
            for (p.x = 0; p.x < field.width(); ++p.x) {
                if (std::min({p.x, p.y, field.width() - 1 - p.x, field.height() - 1 - p.y}) == 0)
                    field.set_open(p, true);
            }
        }
        ASSERT_EQ(read_text(spelled(field, {"1", "0"})).grid, field);
    }
    for (const char* text :
         {"00100\n00100\n00100\n00100\n00100\n", "0000000\n0011100\n0111110\n0111110\n0111110\n0011100\n0000000\n"})
        EXPECT_EQ(read_text(text).report.doubt_about_ends, "") << text;
}

TEST(Structure, AMazeWithAMarginOrWithoutAnOuterWallKeepsItsReading) {
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        const Grid maze = closed_maze(seed);
        for (const int margin : {-1, 1, 2}) {
            Grid moved(maze.width() + 2 * margin, maze.height() + 2 * margin);
            for (Point p; p.y < moved.height(); ++p.y) {
                for (p.x = 0; p.x < moved.width(); ++p.x) {
                    moved.set_open(
                        p, !maze.contains(p - Point{margin, margin}) || maze.is_open(p - Point{margin, margin}));
                }
            }
            const Points marks{{1 + margin, 1 + margin}, {5 + margin, 5 + margin}};
            ASSERT_EQ(read_text(spelled(moved, {"1", "0"})).grid, moved);
            ASSERT_EQ(read_text(spelled(moved, {"1", "0", "S", "E"}, marks)).grid, moved);
        }
    }
}

TEST(Structure, TheOptionsAndTheGivenEndsDecide) {
    const Grid maze = maze_with_gaps(3);
    const std::string text = spelled(maze, {"0", "1"});
    EXPECT_EQ(read_text(text, {.invert = true}).grid, maze);
    EXPECT_EQ(read_text(text, {.wall = "0"}).grid, maze);
    EXPECT_TRUE(read_text(text, {.wall = "1"}).grid.is_open({0, 0}));
    EXPECT_TRUE(read_text(text, {.ends = {{0, 0}, {0, 4}}}).grid.is_open({0, 0}));
}

TEST(Structure, ADoubtfulReadingNamesTheChoice) {
    EXPECT_TRUE(is_in_doubt("1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1\n", {"1 may be the wall", "--wall 0"}));
    EXPECT_TRUE(is_in_doubt("ooooooo\n@###ooo\nooo#o#%\nooo###o\nooooooo\n", {"'#' may be the wall", "--invert"}));
    EXPECT_TRUE(is_refused("*#*****\n***##**\n##**#**\n*******\n", {"'*' and '#'", "--wall"}));
    EXPECT_TRUE(is_in_doubt("0000000\n0S11110\n0001110\n0111110\n0111110\n01111E0\n0000000\n", {"--wall 0"}));
    EXPECT_TRUE(is_refused("1 1 1 2 1\n2 2 1 2 1\n1 1 1 1 1\n1 2 2 2 1\n1 1 1 1 1\n", {"2 is neither", "--wall"}));
    EXPECT_TRUE(is_refused("0 12 0\n0 0 15\n", {"--costs"}));
    EXPECT_TRUE(is_refused("444444\n410104\n411014\n401114\n444444\n", {"--wall"}));
}

TEST(Decoration, IsSkippedAndReported) {
    for (const Grid& maze : {maze_with_gaps(2), generate({.width = 301, .height = 301})}) {
        for (const std::string between : {"", " "}) {
            const std::string text = spelled(maze, {"1", "0"}, {}, between);
            for (const std::string closing : {"*", "0\n\n", "=====\n", "$\n", "-1\n"}) {
                const Map map = read_text(text + closing);
                EXPECT_TRUE(map.grid == maze) << closing;
                EXPECT_PRED2(contains, map.notes.back(), "closing line");
            }
            for (const std::string ending : {"$", "^M$"}) {
                std::string shown;
                for (const char c : text) shown += c == '\n' ? ending + c : std::string(1, c);
                EXPECT_TRUE(read_text(shown).grid == maze) << ending;
            }
        }
    }
    EXPECT_EQ(read_text("+--+--+$\n|     |$\n+--+--+$\n").size(), (Place{2, 1, 1}));
    EXPECT_TRUE(is_refused("0 0 0\n0 1 0\n0 1 0\n0", {"line 4", "1 cell"}));
    for (const char* text :
         {"....\n....\n....\n####\n", "S  # \n## # \n ### \n #   \n", "0100\n0101\n0001\n0100\n----\n",
          "-------\n# ###\n#   #\n#   #\n### #\n-------\n", "m = [$\n[0,1],$\n[0,1],$\n[0,1],$\n[0,0]]$\n"})
        EXPECT_EQ(read_text(text).size().y, 4) << text;
}

TEST(Decoration, ARouteInThinWallsIsNoObstacle) {
    const std::string plain = "+   +---+---+\n|           |\n+---+---+   +\n|           |\n+---+---+   +\n";
    const std::string solved = "+ x +---+---+\n| x   x   x |\n+---+---+ x +\n|         x |\n+---+---+   +\n";
    for (const char symbol : {'x', 'X', 'o', '#', '*', '>', 'P'}) {
        std::string text = solved;
        std::ranges::replace(text, 'x', symbol);
        EXPECT_EQ(read_text(text).grid, read_text(plain).grid) << text;
        EXPECT_EQ(read_text(text).starts, Points{}) << text;
    }
    EXPECT_EQ(read_text("+   +---+\n| 1   2 |\n+---+   +\n|     3 |\n+---+   +\n").starts, Points{});
    EXPECT_TRUE(is_refused("+---+---+---+\n| X       X |\n+   +   +   +\n|     X     |\n+---+---+---+\n",
                           {"line 2", "'X'", "route"}));
}

TEST(CourseCode, RowsAndFlatLists) {
    for (const char* text :
         {R"(int d[4][2] = {{0,1},{1,0}}; char m[2][4] = {{"..#"}, {"#.."}};)", "int m[2][3] = {0,0,1, 1,0,0};",
          "#define R 2\n#define C 1 // inside\nint dx[] = {0, 1};\nint m[R][C + 2] = {0,0,\n1,1,\n0,0};",
          "#define C (3)\nint m[][C] = {0,0,1,1,0,0};", "int m[20][20] = {0,0,1,\n1,0,0};",
          "const int rows = 2, cols = 3;\nint m[rows * cols] = {0,0,1,1,0,0};",
          R"({"width": 3, "height": 2, "data": [0, 0, 1, 1, 0, 0]})"}) {
        EXPECT_NO_THROW(EXPECT_EQ(read_text(text).grid, drawn({"..#", "#.."})) << text) << text;
    }
    EXPECT_TRUE(is_refused("int m[2][3] = {0,0,1, 1,0};", {"where its rows end"}));
}

TEST(CourseCode, EndsByALetterAndAnAxis) {
    const std::string maze = "int m[3][3] = {{0,0,0},{0,0,0},{1,0,0}};\n";
    for (const char* ends :
         {"#define SX 1\n#define SY 0\n#define GX 2\n#define GY 1\n", "int si = 0, sj = 1, ei = 1, ej = 2;",
          "const int N = 3;\nint sr = 0, sc = N - 2, er = 1, ec = N-1;", "int sx = 1, sy = 0, tx = 2, ty = 1;",
          "#define N 3\n#define SX (1)\n#define SY 0\n#define EX N - 1\n#define EY 1\n",
          "int xs = 1, ys = 0, xe = 2, ye = 1;", "int sr = 0, sc = 1, fr = 1, fc = 2;",
          "const sx: number = 1, sy: number = 0, ex: number = 2, ey: number = 1;",
          "int sx = 0, sy = 1, ex = 1, ey = 2;\nint f() { return m[p->x + d[k][0]][p->y + d[k][1]]; }",
          "int sx = 0, sy = 1, ex = 1, ey = 2;\nbool free(int x, int y) { return !m[x][y] && ex != 7; }"}) {
        for (const std::string& text : {maze + ends, ends + ('\n' + maze)}) {
            const Map map = read_text(text);
            EXPECT_EQ(map.starts, (Points{{1, 0}})) << text;
            EXPECT_EQ(map.goals, (Points{{2, 1}})) << text;
        }
    }
    for (const char* ends : {"int sx = 0, sy = 0;\nsx = i;", "int sx = 1, sy = 0, dx = 2, dy = 1;",
                             "sx = 0\nsy = 1\nex = 1\ney = 2\nprint(m[x, y])"})
        EXPECT_TRUE(is_in_doubt(maze + ends, {"'sy'", "--start"})) << ends;
    for (const char* other : {"int sc = 2;", "int sx = 0, sy = 0, ex = 0, ey = 0;", "int sx = 640, sy = 480;"}) {
        const Map map = read_text(maze + other);
        EXPECT_EQ(map.starts, Points{}) << other;
        EXPECT_EQ(map.report.doubt_about_ends, "") << other;
    }
}

TEST(CourseCode, ASearchMayMarkTheCellsThatItVisits) {
    const std::string maze = "#define SEEN 2\nint m[2][3] = {{0,0,1},{1,0,0}};\n";
    for (const char* search :
         {"m[i][j] = 2;", "m[i][j] = SEEN; go(i); m[p.x][p.y] = 0;", "m[x][y] = '*';", "m[x][y] = -1;"})
        EXPECT_NO_THROW(EXPECT_EQ(read_text(maze + search).grid, drawn({"..#", "#.."})) << search) << search;
    for (const char* change :
         {"m[i][j] = 1;", "m[i][j] = 0;", "m[i][j] = 2; m[r][c] = 1;", "m[0][1] = 2;", "m[i][j] = k;", "m[i][j] += 2;"})
        EXPECT_TRUE(is_refused(maze + change, {"line 3", "changes the cells"})) << change;
    EXPECT_TRUE(is_refused(maze + "m[i][j] = 2;", {"changes the cells"}, {.costs = true}));
    EXPECT_TRUE(is_refused("m = [[0, 0, 0], [0, 0, 0]]\nfor r, c in walls: m[r][c] = 1", {"changes the cells"}));
}

TEST(Structure, PackedOnesThatJoinTheCornersBelowAHeaderMayBeOpen) {
    for (const char* text : {"4 6\n101111\n101010\n101011\n111011\n", "4 5\n11111\n10001\n10101\n11011\n"})
        EXPECT_EQ(read_text(text).report.doubt_about_ends, "1 may be the wall, or may be open") << text;
    EXPECT_EQ(read_text("4 6\n101111\n101010\n101011\n111011\n", {.wall = "0"}).report.doubt_about_ends, "");
    EXPECT_EQ(read_text("5 5\n10111\n10001\n11100\n10001\n11111\n").report.doubt_about_ends, "");
}

TEST(Structure, WithKeysALetterMayStillBeAnEndOrTheOuterWall) {
    const ReadOptions keys{.keys = true};
    const Map marked = read_text("a.S\n#A#\nE..\n", keys);
    EXPECT_EQ(marked.starts, (Points{{2, 0}}));
    EXPECT_EQ(marked.goals, (Points{{0, 2}}));
    EXPECT_EQ(marked.keys, "a   A    ");
    EXPECT_EQ(read_text("@.S.E.$\n", keys).keys, "  S E  ");
    EXPECT_FALSE(read_text("xxxxx\nx@x$x\nx.a.x\nxxxxx\n", keys).grid.is_open({2, 1}));
    EXPECT_EQ(read_text("@k#$\n#.#.\n#.#.\nKKKK\n", keys).grid.height(), 4);
    EXPECT_TRUE(is_refused("#######\n#é.@É$#\n#######\n", {"cannot be a key"}, keys));
}

}  // namespace
}  // namespace mazepath::test
