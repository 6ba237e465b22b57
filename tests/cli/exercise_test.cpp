// What a course's exercise asks for, and the file that the page saves.
#include <gtest/gtest.h>

#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

class Exercise : public testing::Test {
protected:
    void SetUp() override { sandbox_.write("maze", "S...\n.#..\n...G\n"); }

    void expect(const std::string& words, const std::string& said, int exit = 0) const {
        const Outcome outcome = sandbox_.run("mazepath " + words);
        EXPECT_PRED2(contains, outcome.out + outcome.err, said) << words;
        EXPECT_EQ(outcome.exit, exit) << words;
    }
    void write(const std::string& name, const std::string& text) const { sandbox_.write(name, text); }

private:
    Sandbox sandbox_;
};

TEST_F(Exercise, PlainDfsFollowsTheDirectionsAndClaimsNoShortestPath) {
    expect("solve maze --algorithm plain-dfs --letters",
           "need not be the shortest, from 0,0 to 3,2: 9 steps.\nLetters: DDRRUURDD");
    expect("solve maze --algorithm plain-dfs --directions rdlu --letters --json", R"("exact": false)");
    expect("solve maze --algorithm bfs --directions RDLU --letters", "Letters: RRRDD");
    expect("solve maze --algorithm bfs --letters", "Letters: DDRRR");
    expect("solve maze --algorithm dfs --directions RRLU", "takes each of U, D, L and R once", 2);
    expect("solve maze --directions RDLU", "--directions needs --algorithm bfs|", 2);
    expect("solve maze --algorithm plain-dfs --max-cost 5", "does not work with --max-cost", 2);
}

TEST_F(Exercise, PointsAreTypedAndPrintedAsTheExerciseCountsThem) {
    const std::string both = " --row-col --from-one";
    expect("solve maze --start 1,3 --goal 2,4 --avoid 1,4 --json" + both, R"("path": [[1, 3], [2, 3], [2, 4]])");
    expect("solve maze --from-one", "from 1,1 to 4,3");
    expect("solve maze --row-col", "from 0,0 to 2,3");
    expect("solve maze --start 0,1" + both, "0,1 is outside the map; a point is row then column, from 1,1 to 3,4", 2);
    expect("solve maze --start 2,2" + both, "the start 2,2 is on a wall", 2);
    expect("info maze" + both, "Goal     3,4");
    expect("routes maze --start 1,3 --goal 1,4" + both, "cost 1: 1,3 1,4");
    expect("field maze --start 1,3 --max-cost 1 --reached --flow --json" + both, R"([[1, 2], [1, 3], [1, 4], [2, 3]])");
    expect("field maze --start 1,3 --max-cost 1 --reached --flow --json" + both, R"([[0, 1], null, [0, -1], [-1, 0]])");
}

TEST_F(Exercise, TablesAreCountedTheSameWayUnlessTheirColumnsHaveNames) {
    write("bare", "1,3,1,4\n");
    write("named", "sx,sy,gx,gy\n3,1,4,1\n");
    for (const std::string table : {"bare", "named"}) {
        expect("batch maze " + table + " --row-col --from-one",
               "srow,scol,grow,gcol,status,cost,steps,path\n1,3,1,4,found,1,1,\"1,3 1,4\"");
    }
    write("link", "1,1,3,4\n");
    expect("solve maze --links link --row-col --from-one", "1 step.");
    write("floors", "S.\n\n.G\n");
    expect("solve floors --floors --row-col --from-one", "from 1,1,1 to 1,2,2");
}

TEST_F(Exercise, AHeadersEndsMayBeCountedFromOne) {
    write("judge", "3 3\n1 2\n3 3\n0 0 0\n0 1 0\n0 0 0\n");
    expect("solve judge", "counted from 0 an end is then on a wall or outside", 2);
    expect("solve judge --from-one", "with the row or the column first", 2);
    expect("solve judge --from-one --row-col", "from 1,2 to 3,3: 3 steps");
}

TEST_F(Exercise, SlidesAndRunsCountCellsBetweenThinWalls) {
    write("thin", "+--+--+--+\n|S  G     \n+  +  +  +\n|     |  |\n+--+--+--+\n");
    expect("solve thin --slide --letters", "Letters: DRU");
    expect("solve thin --slide --goal 2,0", "2 steps");
    expect("solve thin --run 1,1 --goal 2,0 --letters", "Letters: DRUR");
    expect("solve thin --run 2,2", "No path", 1);
    for (const std::string limits : {"0,2", "3,2", "1.5,2", "1,2,3"})
        expect("solve maze --run " + limits, "--run takes two whole numbers", 2);
}

constexpr const char* saved = "mazepath maze 1\ncells 4,2\n....\n.#..\nstart 0,1\ngoal 3,1\n";

TEST_F(Exercise, ASavedMazeHasItsRulesUnlessOthersAreGiven) {
    write("saved", saved + std::string("turn_cost 10\ncosts\n1,1,1,1\n1,#,1,7\nend\n"));
    expect("solve saved", "5 steps, cost 31.");
    expect("solve saved --turn-cost 0", "5 steps, cost 11.");
    expect("field saved --flow", "flow", 2);
    write("linked", saved + std::string("link 0,0 3,0 0.5\nmoves 8\nend\n"));
    expect("solve linked", "3 steps, cost 2.5.");
}

TEST_F(Exercise, ASavedMazeThatIsDamagedIsRefused) {
    for (const auto& [rest, said] : {std::pair{"", "cut off"},
                                     {"costs\n1,1,1,1\nend\n", "line 9: this row has 1 cost"},
                                     {"goal 9,9\nend\n", "outside the map"},
                                     {"world\nend\n", "'world' is not a line"},
                                     {"slide\nslide\nend\n", "stated twice"},
                                     {"end\nslide\n", "goes on after"}}) {
        write("bad", saved + std::string(rest));
        expect("solve bad", said, 2);
    }
    write("later", "mazepath maze 2\n");
    expect("solve later", "a later format", 2);
}

}  // namespace
}  // namespace mazepath::test
