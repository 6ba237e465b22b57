// The command as a game's tools and a robot use it.
#include <gtest/gtest.h>

#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

class AgentCommands : public testing::Test {
protected:
    AgentCommands() {
        box.write("room.pgm", "P5 8 5 255\n" + std::string(40, '\xfe'));
        box.write("room.yaml",
                  "image: room.pgm\nresolution: 0.5\norigin: [-1, 2, 0]\nnegate: 0\noccupied_thresh: "
                  "0.65\nfree_thresh: 0.2\n");
        box.write("yard.txt", "....#.\n....#.\n");
    }

    [[nodiscard]] std::string printed(const std::string& line) const {
        const Outcome outcome = box.run(line);
        return outcome.out + outcome.err;
    }

    Sandbox box;
};

TEST_F(AgentCommands, ASquareRobotIsGivenInMetresAndReportedByItsCentre) {
    const std::string answer =
        printed("mazepath solve room.yaml --world --unit 0.9 --start=-0.5,2.5 --goal 0.5,2.5 --poses 0.5 --json");
    EXPECT_PRED2(contains, answer, R"("path": [[0, 3], [1, 3], [2, 3]])");
    EXPECT_PRED2(contains, answer,
                 R"("path_m": [[-0.5, 2.5], [0, 2.5], [0.5, 2.5]], "poses": [[-0.5, 2.5, 0], [0, 2.5, 0], )");
    EXPECT_PRED2(contains, printed("mazepath info room.yaml"), "Ends     a robot's map marks no ends; give --start");
}

TEST_F(AgentCommands, ALevelIsAskedByNamesAndSaysWhatItUsed) {
    box.write("a.tmx", R"(<map width="4" height="2" tilewidth="8" tileheight="8">
        <layer name="a,b"><data encoding="csv">0,1,0,0,0,0,0,0</data></layer>
        <layer name="Sky"><data encoding="csv">1,1,1,1,0,0,0,0</data></layer>
        <objectgroup name="Doors"><object x="24" y="8" width="8" height="8"/></objectgroup>
        <objectgroup name="Marks"><object name="npc.1" x="1" y="1"/><object name="x" type="exit" x="25" y="1"/></objectgroup></map>)");
    EXPECT_PRED2(
        contains, printed("mazepath solve a.tmx --layer a,b --layer Doors --start npc.1 --goal EXIT --world"),
        "all tiles of the layer 'a,b' are walls; all objects of the layer 'Doors' are walls; no walls come from 'Sky', "
        "'Marks'.\nThe path goes from 'npc.1' to 'x'.\nShortest path from 4,4 to 28,4 px: 5 steps, cost 40");
    EXPECT_PRED2(contains, printed("mazepath solve a.tmx --layer 1 --start hero --goal x"),
                 "give one of 'exit', 'npc.1', 'x'");
    EXPECT_PRED2(
        contains, printed("mazepath info a.tmx --json"),
        R"({"name": "Marks", "kind": "objects", "walls": false}], "tile_names": [], "object_names": ["exit", "npc.1", "x"])");
}

// Each answer is read before the next line is written, so a batch that waited for more would never end.
TEST_F(AgentCommands, ABatchAnswersEachLineAsItArrives) {
    box.write("talk.sh", R"(mkfifo in out
        timeout --foreground 60 mazepath batch yard.txt in --no-path >out 2>/dev/null &
        exec 4<out 3>in
        read -r line <&4 && echo "$line"
        printf '0,0,3,1\r\n\r\n0,0' >&3 && read -r line <&4 && echo "$line"
        printf ',5,0\n' >&3 && read -r line <&4 && echo "$line"
        kill $! && wait $!
        echo "$?")");
    EXPECT_EQ(printed("bash talk.sh"), "sx,sy,gx,gy,status,cost,steps\n0,0,3,1,found,4,4\n0,0,5,0,no_path,,\n130\n");
}

TEST_F(AgentCommands, ATableHasARowForEachStart) {
    box.write("points.csv", "name;Y;X\ngate;0;0\nwell;1;3\nshed;0;5\n");
    EXPECT_EQ(printed("mazepath table yard.txt points.csv"), "0,4,\n4,0,\n,,0\n");
    EXPECT_EQ(printed("mazepath index yard.txt -o i >/dev/null && mazepath table yard.txt points.csv --index i --json"),
              "{\"cost\": [[0, 4, null], [4, 0, null], [null, null, 0]]}\n");
    EXPECT_PRED2(contains, printed("printf '0,0\\n4,1\\n' | mazepath table yard.txt -"), "standard input: line 2: ");
    EXPECT_EQ(printed("printf '0,0\\n4,1\\n' | mazepath table yard.txt - --snap"), "0,4\n4,0\n");
    EXPECT_PRED2(contains, printed("printf '0,0\\n1,x\\n' | mazepath table yard.txt -"), "line 2: 'x' is not a number");
    EXPECT_PRED2(contains, printed("yes 0,0 | mazepath table yard.txt -"), "past the limit of 10000");
}

TEST_F(AgentCommands, UnderWorldEverythingIsInMetresOrNamesItsUnit) {
    const std::string solve = "mazepath solve room.yaml --world --start=-0.9,2.1 --goal 1.1,3.6 ";
    EXPECT_PRED2(contains, printed(solve + "--smooth --json"), R"("length": 2.5, "exact": true,)");
    EXPECT_PRED2(contains, printed(solve), "to 1.250,3.750 m: 4 steps, cost 2.621320344, length 2.621 m.");
    EXPECT_PRED2(contains, printed(solve + "--max-cost 2.6"), "No path costs 2.6 or less.");
    EXPECT_EQ(box.run(solve + "--max-cost 2.63").exit, 0);
    EXPECT_PRED2(contains, printed(solve + "--inflate 0.2,1"), "warning: --inflate reaches no usable cell");
    EXPECT_PRED2(contains, printed(solve + "--radius 0.6"), "the start -0.9,2.1 m is within 0.6 m of a wall");
    EXPECT_PRED2(contains, printed(solve + "--radius 0.6 --snap"), "from -0.250,2.750 to");
    EXPECT_PRED2(contains, printed(solve + "--radius 0.6 --snap --json"), R"("snap_distance": 0.7071)");
    EXPECT_PRED2(contains, printed(solve + "--radius 0.6 --snap-within 0.5"),
                 "the start -0.9,2.1 m is not usable, and no usable cell is within 0.5 of it");
    EXPECT_PRED2(contains, printed(solve + "--via 9,9"), "the stop 9,9 m is outside the map");
    EXPECT_PRED2(contains, printed(solve + "--avoid 0.2,3.2 --via 0.3,3.3"), "the stop 0.3,3.3 m is in --avoid");
    EXPECT_PRED2(contains, printed("echo -0.9,2.1,0.1,2.2 | mazepath batch room.yaml - --world --no-path"),
                 "sx,sy,gx,gy,status,cost,steps,length,sx_m,sy_m,gx_m,gy_m\n0,4,2,4,found,1,2,1,-0.9,2.1,0.1,2.2\n");
    EXPECT_PRED2(contains, printed("mazepath info room.yaml"), "a resolution of 0.5 by 0.5 m");
    EXPECT_PRED2(contains, printed("mazepath info room.yaml"), "Origin   -1,2 m");
}

TEST_F(AgentCommands, StopsAreNumberedAndAvoidedCellsAreDrawnAsWalls) {
    const std::string solve =
        "mazepath solve yard.txt --start 0,0 --goal 0,1 --via 3,1 --via 3,0 --avoid 5,0 --any-order";
    EXPECT_PRED2(contains, printed(solve), "S ••••1 ████\nG ••••2 ██\n");
    EXPECT_PRED2(contains, printed(solve + " --json"), R"("order": [1, 0])");
    EXPECT_PRED2(contains, printed(solve + " -o - --format svg"), ">2</text>");
}

TEST_F(AgentCommands, NumbersAreDrawnOnTheTilesAsTheyArePriced) {
    box.write("tiles.csv", "1,1,3\n");
    const std::string map = " tiles.csv --tile-costs 1=1,3=wall --start 0,0 ";
    EXPECT_PRED2(contains, printed("mazepath field" + map + "--start 1,0 --sources"), " 0 1██\n");
    EXPECT_PRED2(contains, printed("mazepath solve" + map + "--goal 1,0 --algorithm backtrack"), "numbers:\n 0 1██\n");
}

TEST_F(AgentCommands, ARowOfTilesIsNeverAHeader) {
    EXPECT_PRED2(contains,
                 printed(R"(printf '2,2\n1,1\n1,1\n' | mazepath field - --tile-costs else=1 --start 0,0 --csv)"),
                 "0,1\n1,2\n2,3\n");
    EXPECT_PRED2(contains, printed(R"(printf '2\n1\n1\n' | mazepath field - --tile-costs 1-2=1 --start 0,0 --csv)"),
                 "0\n1\n2\n");
}

TEST_F(AgentCommands, CommentsAboveASmallTableOfTilesAreSkipped) {
    box.write("tiles.csv", "# Exported: 2018-01-17\n# Source: the editor\n1,2,3\n1,7,4\n2,1,1\n");
    EXPECT_PRED2(contains, printed("mazepath field tiles.csv --tile-costs 7=wall,else=2 --start 0,0 --csv"), "0,2,4\n");
}

TEST_F(AgentCommands, TurnsAreDrawnAsTheJumpsThatTheyStandFor) {
    const std::string solve = "echo .#.#. | mazepath solve - --start 0,0 --goal 4,0 --offset 2,0 --path-form turns";
    EXPECT_PRED2(contains, printed(solve), "S ██••██G");
}

TEST_F(AgentCommands, ARangeRefusesCostsThatOverflow) {
    const std::string field = "echo 1e308,1e308,1e308 | mazepath field - --costs --start 0,0 --reached --moves ";
    for (const char* moves : {"8", "16"}) EXPECT_EQ(box.run(field + moves).exit, 2) << moves;
}

}  // namespace
}  // namespace mazepath::test
