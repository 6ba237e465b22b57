// mazepath info, run as a user would.
#include <gtest/gtest.h>

#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

TEST(Info, SaysHowAFileWasRead) {
    const Sandbox box;
    box.write("maze.csv", "The \"first\" level\n0;1;0\n0;1;0\n");
    const Outcome text = box.run("mazepath info maze.csv");
    EXPECT_EQ(text.exit, 0);
    for (const char* part : {"3x2", "Regions  2", "Goal     2,1", "corners", "semicolons", "1 is a wall"}) {
        EXPECT_TRUE(contains(text.out, part)) << text.out << " lacks " << part;
    }
    EXPECT_TRUE(
        box.run("cat maze.csv | mazepath info - --json")
            .out.starts_with(
                R"({"format": "table", "title": "The \"first\" level", "width": 3, "height": 2, "thin_walls": false, )"
                R"("walls": 2, "costs": false, "moves": 4, "regions": 2, "starts": [[0, 0]], "goals": [[2, 1]], )"));
}

TEST(Info, SaysWhyThereAreNoEnds) {
    const Sandbox box;
    box.write("shut.txt", "###\n#.#\n###\n");
    const Outcome outcome = box.run("mazepath info shut.txt");
    EXPECT_EQ(outcome.exit, 0);
    EXPECT_TRUE(contains(outcome.out, "the outer wall has no gap")) << outcome.out;
    EXPECT_EQ(box.run("mazepath info shut.txt --start 5,5").exit, 2);
}

TEST(Info, CountsThinWallsAndCells) {
    const Sandbox box;
    box.write("thin.txt", "+--+--+\n|  |  |\n+--+--+\n");
    const std::string json = box.run("mazepath info thin.txt --json").out;
    EXPECT_TRUE(contains(json, R"("width": 2, "height": 1, "thin_walls": true, "walls": 7,)")) << json;
}

TEST(Info, DrawsWhatItSawAndLeavesNothingAfterARefusal) {
    const Sandbox box;
    box.write("ragged.txt", "0 0 0\n0 0\n");
    const Outcome refused = box.run("mazepath info ragged.txt -o seen.png");
    EXPECT_EQ(refused.exit, 2);
    EXPECT_TRUE(contains(refused.err, "ragged.txt: line 2: ")) << refused.err;
    EXPECT_FALSE(std::filesystem::exists(box.path("seen.png")));
    box.write("maze.txt", "S#\n.E\n");
    EXPECT_EQ(box.run("mazepath info maze.txt -o seen.png").exit, 0);
    EXPECT_TRUE(box.read("seen.png").starts_with("\x89PNG"));
}

TEST(Info, ListsEachGapWithItsFloor) {
    const Sandbox box;
    box.write("a.txt", "###\n..#\n###\n\n###\n...\n###\n\n###\n..#\n###\n");
    EXPECT_PRED2(contains, box.run("mazepath info a.txt --floors").out, "at 0,1,0 0,1,1 0,1,2 2,1,1;");
}

}  // namespace
}  // namespace mazepath::test
