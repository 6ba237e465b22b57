// Every line of a file is accounted for: it is read, or the summary or a message says why it is not.
#include "texts.hpp"

namespace mazepath::test {
namespace {

bool has_note(const Map& map, std::string_view words) {
    return std::ranges::any_of(map.notes, [&](const std::string& note) { return contains(note, words); });
}

testing::AssertionResult lacks_ends(const std::string& text, Words words, const ReadOptions& options = {}) {
    const Map map = read_text(text, options);
    Query query;
    return refuses([&] { return find_ends(map, query); }, words);
}

TEST(AsciiRaster, NoDataIsAWall) {
    const ReadOptions costs{.costs = true};
    const std::string esri = "NCOLS 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 30\n";
    const Grid expected = drawn({"2#3", "456"});
    EXPECT_EQ(read_text(esri + "NODATA_value 255\n2 255 3\n4 5 6\n", costs).grid, expected);
    EXPECT_EQ(read_text(esri + "2 -9999 3 4\n5 6\n", costs).grid, expected);
    EXPECT_EQ(read_text(esri + "nodata_value 3.4028235e38\n2 3.402823e38 3\n4 5 6\n", costs).grid, expected);
    EXPECT_EQ(read_text("north: 2\nsouth: 0\neast: 3\nwest: 0\nrows: 2\ncols: 3\n2 * 3\n4 5 6\n", costs).grid,
              expected);
    EXPECT_TRUE(is_refused(esri + "2 1 3\n4 5\n", {"cut off"}, costs));
    EXPECT_TRUE(is_refused(esri + "2 1 3\n4 5 6 7\n", {"line 7", "past the header's size"}, costs));
}

TEST(ForeignFormats, AreRefusedByName) {
    using namespace std::string_literals;
    for (const auto& [text, name] : std::initializer_list<std::pair<std::string, const char*>>{
             {R"({"__header__": {"app": "LDtk"}, "px": [[0, 1, 0], [1, 0, 0]]})", "LDtk"},
             {R"({"tiledversion": "1.10", "layers": [{"data": [0, 1, 0]}]})", "Tiled"},
             {"<?xml version='1.0'?>\n<map tilewidth=\"8\">\n0,1,0\n0,0,0\n</map>", "Tiled"},
             {R"({"type": "Polygon", "coordinates": [[0, 1, 0], [1, 1, 0]]})", "GeoJSON"},
             {"<maze>\n0 1 0\n0 0 0\n</maze>", "XML"},
             {"PK\3\4\0\0arr_0.npy"s, ".npz"}}) {
        EXPECT_TRUE(is_refused(text, {name}));
        EXPECT_TRUE(is_refused(text, {name}, {.costs = true}));
    }
}

TEST(Titles, ALineWithARowsShapeIsNone) {
    for (const char* first : {"#DIV/0!,2,3", "?,?,?", "1,n/a,x2", "--,--,1"}) {
        EXPECT_TRUE(is_refused(first + std::string("\n1,2,3\n4,5,6\n"), {"line 1"}, {.costs = true})) << first;
    }
}

TEST(Titles, NumbersAboveSymbolsAreNoRow) {
    for (const char* first : {"3 5 1", "5x3 2", "01234"}) {
        EXPECT_EQ(read_text(first + std::string("\nS.#..\n..#..\n..#.E\n"), {.wall = "#"}).grid,
                  drawn({"..#..", "..#..", "..#.."}))
            << first;
    }
}

TEST(Titles, EndsInThemAreNotIgnored) { EXPECT_TRUE(lacks_ends("Start: 0, 1\n0 0 0\n0 0 0\n", {"'Start: 0, 1'"})); }

TEST(Padding, MakesNoGapInTheOuterWall) {
    EXPECT_TRUE(lacks_ends("#######\n#    #\n#     #\n#    #\n#######\n", {"no gap"}));
    Query query;
    find_ends(read_text("# ###\n#   #\n#\n#####\n"), query);
    EXPECT_EQ(query.goals, (Points{{4, 2}}));
}

TEST(Symbols, OneDigitAndSpaces) {
    EXPECT_EQ(read_text("00000\n  0 0\n0    \n00000\n", {.wall = "0"}).grid,
              drawn({"#####", "..#.#", "#....", "#####"}));
}

TEST(Symbols, TwoThatOccurOnceAreTheEnds) {
    for (const char* text : {"#P.\n#.K", "#🐭.\n#.🧀", "1 3 0\n1 0 2", "#@ \n# $"}) {
        const Map map = read_text(text);
        EXPECT_EQ(map.starts, (Points{{1, 0}})) << text;
        EXPECT_EQ(map.goals, (Points{{2, 1}})) << text;
    }
    EXPECT_TRUE(is_refused("#@.\n#~$", {"line 1: '@'"}));
    EXPECT_TRUE(is_refused("#@.\n#.@", {"line 1: '@'"}));
}

TEST(Blocks, OfEqualSizeAreNotJoined) {
    for (const char* text : {"0 0 1\n1 0 0\n\n0 0 1\n1 0 0\n", "..#\n#..\n\n..#\n#..\n"})
        EXPECT_TRUE(is_refused(text, {"2 blocks", "--floors"})) << text;
}

TEST(CodeEnds, AreTakenAroundAStringOfSeveralLines) {
    const Map map = read_text("start = (0, 1)\nm = `\n...#\n#...\n`\ngoal = (1, 2)");
    EXPECT_EQ(map.starts, (Points{{1, 0}}));
    EXPECT_EQ(map.goals, (Points{{2, 1}}));
}

TEST(CodeEnds, AreTakenIfTheyHaveOneReading) {
    const std::string maze = "m = [[1, 0, 0], [1, 0, 0]]\n";
    for (const char* ends :
         {"entrance = (0, 1)\nexit = (1, 2)", "source = [1, 0]\ndestination = [2, 1]",
          "entry = {row: 0, col: 1}\ntarget = {y: 1, x: 2}", "start_x = 1; start_y = 0; goalX = 2; goalY = 1"}) {
        const Map map = read_text(maze + ends);
        EXPECT_EQ(map.starts, (Points{{1, 0}})) << ends;
        EXPECT_EQ(map.goals, (Points{{2, 1}})) << ends;
    }
    EXPECT_TRUE(lacks_ends("m = [[0, 0, 0], [0, 0, 0]]\nentrance = [0, 1]", {"'entrance'", "--start"}));
}

TEST(Json, OnlyTheMazeIsRead) {
    const std::string other = R"({"scores": [[5, 6, 7], [8, 9, 10]], )";
    EXPECT_EQ(read_text(other + R"("maze": [[0, 0, 1], [1, 0, 0]]})").grid, drawn({"..#", "#.."}));
    EXPECT_TRUE(is_refused(other + R"("ids": [1, 2, 3, 4, 5, 6]})", {"plainly the maze"}, {.costs = true}));
}

TEST(Remedies, CostsAreSuggestedOnlyIfTheyRead) {
    EXPECT_TRUE(is_refused("0 12 0\n0 0 0\n", {"add --costs"}));
    EXPECT_FALSE(is_refused("0 12 0\n0 0\n", {"add --costs"}));
}

TEST(Summary, SaysHowItCounted) { EXPECT_TRUE(has_note(read_text("2 4\n1 0\n0 3\n#...\n..#.\n"), "counted from 0")); }

TEST(Limits, AFewBytesMakeNoHugeMaze) {
    std::string ragged;
    for (int x = 0; x < 10'000; ++x) ragged += "+-";
    ragged += "+\n";
    for (int y = 0; y < 10'000; ++y) ragged += "|\n+\n";
    EXPECT_TRUE(is_refused(ragged, {"past the limit"}));
}

// Gives its text again and again.
class Endless : public std::streambuf {
public:
    explicit Endless(std::string text) : text_(std::move(text)) {}

protected:
    int_type underflow() override {
        setg(text_.data(), text_.data(), text_.data() + text_.size());
        return traits_type::to_int_type(text_[0]);
    }

private:
    std::string text_;
};

TEST(Limits, EndlessBlankLinesEnd) {
    Endless blanks(std::string(4095, ' ') + '\n');
    std::istream input(&blanks);
    EXPECT_TRUE(refuses([&] { return read_map(input); }, {"32 MiB"}));
}

}  // namespace
}  // namespace mazepath::test
