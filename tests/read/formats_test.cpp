// Pasted arrays, thin-wall drawings, Moving AI maps, .npy and the classic exercise's input.
#include <bit>

#include "texts.hpp"

namespace mazepath::test {
namespace {

TEST(PastedArray, IsFoundAmongOtherCode) {
    for (const char* text :
         {"dirs = [(0, 1), (1, 0)]\nmaze = [[0, 0, 1], [1, 0, 0]]\nprint(len(maze))\n",
          "int dx[] = {0, 1, 0};\n/* [[9,9,9]] */ int m[2][3] = {{0,0,1},{1,0,0}};", "[0, 0, 1]\n[1, 0, 0]\n",
          "m = [0 0 1; 1 0 0];", "int m[6] = {0, 0, 1,\n1, 0, 0};", "[[., ., #], [#, ., .]]",
          "[list('..#'), list('#..')]", "['0 0 1', '1 0 0']", "['001', '100']",
          "listOf(listOf(0, 0, 1), listOf(1, 0, 0))", "maze = \"\"\"\n..#\n#..\n\"\"\"\n", "\"..#\",\n\"#..\"\n"}) {
        EXPECT_NO_THROW(EXPECT_EQ(read_text(text).grid, drawn({"..#", "#.."})) << text) << text;
    }
    EXPECT_EQ(read_text(R"({"tags": ["easy", "small"], "rows": ["..#", "#.."]})").grid, drawn({"..#", "#.."}));
    EXPECT_EQ(read_text(R"([["n/a", "2"], ["3.0", "4.0"]])", {.costs = true}).grid, drawn({"#2", "34"}));
    EXPECT_EQ(read_text("[[2, null, 3.0f], [np.inf, None, 4]]", {.costs = true}).grid, drawn({"2#3", "##4"}));
}

TEST(PastedArray, RowsComeAsEachLanguageWritesThem) {
    for (const char* text :
         {"int[][] m = new int[][] {new int[] {0, 0, 1}, new int[]{1, 0, 0}};",
          R"(char[][] m = {"..#".toCharArray(), "#..".toCharArray()};)",
          "m = []\r\nm.append([0, 0, 1])\r\nm.append([1, 0, 0])\r\nprint(m)",
          "def f():\n  '''Solves\n  a maze.'''\n  m = '''\\\r\n  ..#\r\n  #..\r\n  '''\n  d = [(0, 1), (1, 0)]",
          "const m = `..#\n#..`.split('');", "auto m = R\"(\n0 0 1\n1 0 0\n)\";",
          "Try this:\n```\n..#\n#..\n```\nThanks"}) {
        EXPECT_NO_THROW(EXPECT_EQ(read_text(text).grid, drawn({"..#", "#.."})) << text) << text;
    }
    EXPECT_EQ(read_text(R"(char *m = "..#\n" "#..\n" "##.\n";)").grid, drawn({"..#", "#..", "##."}));
    EXPECT_TRUE(is_refused("import os\nm = '''\n0 0 1\n1 0\n'''", {"line 4"}));
}

TEST(PastedArray, Refusals) {
    EXPECT_TRUE(is_refused("[[0, 0, 1],\n[1, 0]]", {"line 2", "2 cells"}));
    EXPECT_TRUE(is_refused("[[0, 0, 1],\n[1, 0, 0]", {"line 2", "cut off"}));
    EXPECT_TRUE(is_refused("[[0 0 1 ... 0]]", {"'...'", "numpy.save"}));
    EXPECT_TRUE(is_refused("[[[0, 0, 1]], [[1, 0, 0]]]", {"two dimensions"}));
    EXPECT_TRUE(is_refused(std::string(100'000, '['), {"two dimensions"}));
    EXPECT_TRUE(is_refused("a = [[0, 0, 1]]\nb = [[1, 0, 0]]", {"line 2", "second array"}));
    EXPECT_TRUE(is_refused(R"({"width": 2, "data": [0, 1, 0, 0]})", {"rows end"}));
}

TEST(PastedArray, CodeThatChangesTheCellsIsRefused) {
    for (const std::string maze :
         {"maze = [[0, 0, 1], [1, 0, 0]]\n", "maze: list[list[int]] = np.array([[0, 0, 1], [1, 0, 0]])\n",
          "static int maze[2][3] = {{0, 0, 1}, {1, 0, 0}};\n", "std::vector<Row> maze{{0, 0, 1}, {1, 0, 0}};\n",
          "maze = [0 0 1; 1 0 0];\n", "maze = [[13, 5, 3], [13, 5, 6]]\n"}) {
        for (const char* change : {"maze[0][1] = 1",
                                   "maze[0, 1:] = 1",
                                   "maze[maze == 0]=1",
                                   "maze[0][1] ^= 1;",
                                   "maze[0][1]++;",
                                   "maze(1, 2) = 1;",
                                   "self.maze[0][1] = 1",
                                   "maze.at(0).at(1) = 1;",
                                   "maze[n // 2][0] = 1",
                                   "for r, c in walls: maze[r][c] = 1",
                                   "maze[0].fill(1)",
                                   "maze.append(wall)",
                                   "del maze[0]",
                                   "np.fill_diagonal(maze, 1)",
                                   "maze = 1 - maze",
                                   "maze = maze[::-1]",
                                   "maze = maze.T",
                                   "a = np.array(maze); a[0, 1] = 1",
                                   "for row in maze: row[1] = 1",
                                   "row = maze[0]; row[1] = 1"}) {
            EXPECT_TRUE(is_refused(maze + change, {"line 2", "changes the cells"})) << maze << change;
        }
    }
    for (const char* text : {"m = [[0, 0, 1], [1, 0, 0]]\nm.forEach(row => row[1] = 1)",
                             "m = [[0, 0, 1], [1, 0, 0]]\ndef shut(g, r):\n  g[r][1] = 1\nshut(m, 0)",
                             "void shut(int g[][3]) { g[0][1] = 1; }\nint m[2][3] = {{0, 0, 1}, {1, 0, 0}};\nshut(m);",
                             "m = np.array([[0, 0, 1], [1, 0, 0]]).T", "m = 1 - np.array([[0, 0, 1], [1, 0, 0]])",
                             "def shut(r, c):\n  m[r][c] = 1\nm = [[0, 0, 1], [1, 0, 0]]\nshut(0, 1)",
                             "m = []\nm.append([0, 0, 1])\nm.append([1, 0, 0])\nm[0][1] = 1",
                             "text = `\n..#\n#..\n`\nm = [list(row) for row in text.split()]\nm[0][1] = '#'",
                             "m = [[{n: 1, e: 1, s: 0, w: 1}],\n[{n: 0, e: 1, s: 1, w: 1}]];\nm[0][0].s = 1;"}) {
        EXPECT_TRUE(is_refused(text, {"changes the cells"})) << text;
    }
}

TEST(PastedArray, CodeThatOnlyReadsTheCellsIsSkipped) {
    for (const char* code : {"if maze[0][1] == 1 or maze[1][1] != 0 or maze[0][0] <= 1: print(maze[0], end='')",
                             "seen = [[False for _ in row] for row in maze]\nseen[0][0] = True", "cost[maze[0][1]] = 1",
                             "def go(g, seen): seen[0][0] = 1\ngo(maze, seen)", "maze = np.array(maze, dtype=int)",
                             "self.maze = maze\nself.seen[0][0] = 1", "def solve(maze=None): pass",
                             "for row in maze: print(row)\nrow += 1", "queue.append(maze[0][0])", "# maze[0][1] = 1",
                             "seen = np.zeros_like(maze)\nseen[0, 0] = 1", "if (maze[r][c] == 0) path[r][c] = 1;"}) {
        const std::string text = std::string("maze = [[0, 0, 1], [1, 0, 0]]\n") + code;
        EXPECT_NO_THROW(EXPECT_EQ(read_text(text).grid, drawn({"..#", "#.."})) << code) << code;
    }
}

TEST(PastedArray, EndsInTheCodeAreNeitherGuessedNorIgnored) {
    const Map map = read_text(R"({"start": [0, 1], "grid": [[0, 0, 1], [0, 0, 0]]})");
    Query query;
    EXPECT_TRUE(refuses([&] { return find_ends(map, query); }, {"'start'", "--start"}));
    const std::string maze = "m = [[0, 0, 1], [0, 0, 0]]\n";
    EXPECT_EQ(read_text(maze + "start = (0, 0)\nend = (1, 1)").goals, (Points{{1, 1}}));
    EXPECT_NE(read_text(maze + "start = (0, 0)\nend = (1, 0)").report.doubt_about_ends, "");
    EXPECT_NE(read_text(maze + "start = (1, 1)\nend = (2, 2)").report.doubt_about_ends, "");
}

TEST(ThinWalls, MarksCountCells) {
    const Map map = read_text("Contest\n  o---o---o\n  | G   G |\n  o   o---o\n  | S |   |\n  o---o---o\n\n");
    EXPECT_TRUE(map.frame.thin_walls);
    EXPECT_EQ(map.grid, drawn({"#####", "#...#", "#.###", "#.#.#", "#####"}));
    EXPECT_EQ(map.starts, (Points{{0, 1}}));
    EXPECT_EQ(map.goals, (Points{{0, 0}, {1, 0}}));
    EXPECT_EQ(read_text(".---.---.\n| S   G |\n.---.---.\n").goals, (Points{{1, 0}}));
    const Map in_gaps = read_text("+--+--+\nS     |\n+--+ E+\n");
    EXPECT_EQ(in_gaps.starts, (Points{{0, 0}}));
    EXPECT_EQ(in_gaps.goals, (Points{{1, 0}}));
}

TEST(ThinWalls, BoxDrawingWithJoinedLines) {
    const Grid expected = drawn({"#.#####", "#.#...#", "#.#.#.#", "#...#.#", "#####.#"});
    EXPECT_EQ(read_text("╷   ┌───────┐\n│   │       │\n│   ╵   ╷   │\n│       │   │\n└───────┘   ╵\n").grid, expected);
    EXPECT_EQ(read_text("╷ ┌───┐\n│ ╵ ╷ │\n└───┘ ╵\n").grid, expected);
}

TEST(ThinWalls, Refusals) {
    EXPECT_TRUE(is_refused("+  ---+\n|     |\n+-----+\n", {"line 1", "between two posts"}));
    EXPECT_TRUE(is_refused("+--+--+\n|     |\n+--+  +\n|     |\n", {"cut off"}));
    EXPECT_TRUE(is_refused("+--+--+\n|   | |\n+--+--+\n", {"evenly", "--wall"}));
    EXPECT_TRUE(is_refused("+--+--+\n| ?   |\n+--+--+\n", {"line 2", "'?'"}));
    EXPECT_TRUE(is_refused("+--+\n|  |\n+--+\n", {"--invert"}, {.invert = true}));
}

TEST(MovingAi, TerrainIsNoEnd) {
    const Map map = read_text("type octile\r\nheight 2\r\nwidth 5\r\nmap\r\n.GS@O\r\ntwgs.\r\n");
    EXPECT_EQ(map.grid, drawn({"...##", "##..."}));
    EXPECT_EQ(map.moves, Moves::eight);
    EXPECT_TRUE(map.starts.empty() && map.goals.empty() && !map.report.corners_are_ends);
}

TEST(MovingAi, Refusals) {
    const std::string header = "type octile\nheight 2\nwidth 3\nmap\n";
    EXPECT_TRUE(is_refused("type octile-corner\nheight 1\nwidth 1\nmap\n.\n", {"line 1", "octile-corner"}));
    EXPECT_TRUE(is_refused("type octile\nheight 2000000000\nwidth 2000000000\nmap\n..\n", {"line 3", "limit"}));
    EXPECT_TRUE(is_refused(header + "...\n", {"cut off"}));
    EXPECT_TRUE(is_refused(header + "...\n..\n", {"line 6", "2 cells"}));
    EXPECT_TRUE(is_refused(header + "...\n...\n...\n", {"line 7", "height"}));
    EXPECT_TRUE(is_refused(header + "...\n.?.\n", {"line 6", "'?'"}));
    EXPECT_TRUE(is_refused("version 1\n0\ta.map\t3\t2\t0\t0\t1\t1\t1.41\n", {"scenario"}));
}

std::string npy(const std::string& type, bool by_columns, const std::string& shape, const std::string& data) {
    const std::string header = "{'descr': '" + type + "', 'fortran_order': " + (by_columns ? "True" : "False") +
                               ", 'shape': (" + shape + "), }\n";
    return std::string("\x93NUMPY\1") + '\0' + static_cast<char>(header.size()) + '\0' + header + data;
}

std::string bytes_of(std::uint64_t bits, const std::string& type) {
    std::string bytes;
    for (int i = 0; i < type[2] - '0'; ++i) bytes += static_cast<char>(bits >> (8 * i));
    if (type[0] == '>') std::ranges::reverse(bytes);
    return bytes;
}

TEST(Npy, EachTypeAndOrderReadsBack) {
    const std::vector<std::pair<std::string, std::uint64_t>> ones{{"|b1", 1},
                                                                  {"|i1", 1},
                                                                  {"<u2", 1},
                                                                  {">i4", 1},
                                                                  {"<i8", 1},
                                                                  {">f2", 0x3c00},
                                                                  {"<f4", std::bit_cast<std::uint32_t>(1.0F)},
                                                                  {">f8", std::bit_cast<std::uint64_t>(1.0)}};
    Random random(1);
    for (const auto& [type, one] : ones) {
        for (const bool by_columns : {false, true}) {
            const Grid grid = random_grid(random, 65, 3, 40);
            std::string data;
            for (int i = 0; i < 65 * 3; ++i) {
                data +=
                    bytes_of(grid.is_open(by_columns ? Point{i / 3, i % 3} : Point{i % 65, i / 65}) ? 0 : one, type);
            }
            EXPECT_EQ(read_text(npy(type, by_columns, "3, 65", data)).grid, grid) << type;
        }
    }
}

TEST(Npy, CostsAndSymbols) {
    EXPECT_EQ(read_text(npy("|i1", true, "2, 3", "\2\3\xff\4\5\6"), {.costs = true}).grid, drawn({"2#5", "346"}));
    EXPECT_EQ(read_text(npy("|u1", false, "1, 1", "\xff"), {.costs = true}).grid.cost({0, 0}), 255);
    EXPECT_EQ(read_text(npy("|S1", true, "2, 2", "#S.E")).starts, (Points{{0, 1}}));
    EXPECT_THROW(read_text(npy("|b1", false, "1, 1", "\1"), {.costs = true}), InputError);
}

TEST(Npy, Refusals) {
    const std::string whole = npy("|u1", false, "2, 2", "\1\1\1\1");
    for (std::size_t size = 6; size < whole.size(); ++size) EXPECT_TRUE(is_refused(whole.substr(0, size), {"cut off"}));
    EXPECT_TRUE(is_refused(whole + whole, {"goes on"}));
    EXPECT_TRUE(is_refused(npy("|u1", false, "40000, 40000", "\1"), {"cut off"}));
    EXPECT_TRUE(is_refused(npy("|u1", false, "99999999999999999999, 2", ""), {"limit"}));
    EXPECT_TRUE(is_refused(npy("|u1", false, "2, 2, 3, 1", ""), {"4 dimensions"}));
    EXPECT_TRUE(is_refused(npy("|O", false, "2, 2", ""), {"'|O'"}));
    EXPECT_TRUE(is_refused(npy("|u1", false, "1, 1", "\xff"), {"255", "--costs"}));
}

Grid classic(const std::string& text) {
    std::istringstream input(text);
    return read_classic(input);
}

TEST(ClassicInput, RowsComeFirstUnlessTheLinesShowOtherwise) {
    for (const char* text : {"2 3\n0 0 1\n7 0 0\n", "3 2\r\n0 0 1\r\n\r\n-1 0 0", "2 3 0 0 1 1 0 0",
                             "2\n3\n0\n0\n1\n1\n0\n0\n", "2 3\n0 0 1 1\n0 0\n"}) {
        EXPECT_EQ(classic(text), drawn({"..#", "#.."})) << text;
    }
    EXPECT_EQ(classic("3 1\n0 1 0\n"), drawn({".#."}));
    EXPECT_EQ(classic("3 1 0 1 0\n"), drawn({".", "#", "."}));
    EXPECT_EQ(classic("1 3\n0\n1\n0\n"), drawn({".", "#", "."}));
}

TEST(ClassicInput, Refusals) {
    const auto reading = [](const std::string& text) { return [text] { return classic(text); }; };
    EXPECT_TRUE(refuses(reading(""), {"empty"}));
    EXPECT_TRUE(refuses(reading("2 2\n0 0\n0"), {"line 3", "3 of its 4 cells"}));
    EXPECT_TRUE(refuses(reading("2 2\n0 0 0\n0 0 0"), {"line 3", "goes on"}));
    EXPECT_TRUE(refuses(reading("2 2\n0 x\n0 0"), {"line 2", "'x'"}));
    EXPECT_TRUE(refuses(reading("99999 99999\n0"), {"limit"}));
    EXPECT_TRUE(refuses(reading("-2 2\n0"), {"empty"}));
}

}  // namespace
}  // namespace mazepath::test
