// solve and classic, run as a user runs them.
#include <gtest/gtest.h>

#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

class Solve : public testing::Test {
protected:
    void SetUp() override { box.write("maze.txt", "0 0 1\n1 0 1\n1 0 0\n"); }

    void expect_prints(const std::string& line, std::string_view part, int exit = 0) const {
        const Outcome outcome = box.run(line);
        EXPECT_EQ(outcome.exit, exit) << line << '\n' << outcome.err;
        EXPECT_TRUE(contains(outcome.out, part)) << line << '\n' << outcome.out;
    }

    void expect_refusal(const std::string& line, std::string_view part) const {
        const Outcome outcome = box.run(line);
        EXPECT_EQ(outcome.exit, 2) << line;
        EXPECT_EQ(outcome.out, "") << line;
        EXPECT_TRUE(contains(outcome.err, part)) << line << '\n' << outcome.err;
        EXPECT_EQ(outcome.err.find('\n') + 1, outcome.err.size()) << "not one message: " << outcome.err;
    }

    Sandbox box;
};

TEST_F(Solve, PrintsALineAtAnyAngle) {
    box.write("hook.txt", "....\n###.\n....\n");
    const std::string solve = "mazepath solve hook.txt --moves any --start 0,0 ";
    expect_prints(solve + "--goal 0,2 --json",
                  R"("path": [[0, 0], [2.5, 0.5], [2.5, 1.5], [0, 2]], "algorithm": "astar")");
    expect_prints(solve + "--goal 0,2", "3 segments, cost 6.099019514.\nLine: 0,0 2.5,0.5 2.5,1.5 0,2\n");
    expect_prints(solve + "--goal 0,2 --no-path --algorithm astar", "3 segments");
    expect_prints(solve + "--goal 0,2", "S ••••\n██████••\nG ••••\n");
    expect_prints(solve + "--goal 2,0 --row-col --json", "[[0, 0], [0.5, 2.5], [1.5, 2.5], [2, 0]]");
    expect_prints(solve + "--goal 0,2 -o line.geojson && cat line.geojson",
                  "[[0.5, -0.5], [3, -1], [3, -2], [0.5, -2.5]]");
    expect_prints(solve + "--goal 0,2 -o line.html && cat line.html", R"("line":[0,0,2.5,0.5,2.5,1.5,0,2])");
    expect_prints("echo 0,0,0,2 | mazepath batch hook.txt - --moves any", R"(,3,"0,0 2.5,0.5 2.5,1.5 0,2")");
    box.write("touching.txt", ".#\n#.\n");
    expect_prints("mazepath solve touching.txt --moves any", "with --moves 8 and --cut-corners always", 1);
}

TEST_F(Solve, RefusesByNameWhatALineAtAnyAngleCannotDo) {
    for (const std::string option : {"--smooth", "--nearest", "--letters", "--unit 2", "--wrap x", "--turn-cost 1",
                                     "--cut-corners always", "--algorithm jps"}) {
        expect_refusal("mazepath solve maze.txt --moves any " + option, option.substr(0, option.find(' ')));
    }
    expect_refusal("mazepath routes maze.txt --moves any", "--moves any does not work with a list of routes");
    expect_refusal(
        "mazepath index maze.txt --moves any -o any.index > log && mazepath solve maze.txt --index any.index",
        "--moves any and not --moves 4");
}

TEST_F(Solve, PrintsJson) {
    expect_prints(
        "mazepath solve - --json < maze.txt",
        R"({"status": "found", "cost": 4, "steps": 4, "length": 4, "exact": true, "start": [0, 0], "goal": [2, 2], )"
        R"("path": [[0, 0], [1, 0], [1, 1], [1, 2], [2, 2]], "algorithm": "flood", "expanded": 5, "seconds": )");
    expect_prints("mazepath solve maze.txt --json --path-form turns", R"("path": [[0, 0], [1, 0], [1, 2], [2, 2]])");
    expect_prints("mazepath solve maze.txt --json --no-path --smooth --cut-corners always",
                  R"([2, 2], "waypoints": [[0, 0], [2, 2]])");
    expect_prints("mazepath solve maze.txt --json --goal bottom", R"("goal": [1, 2])");
}

TEST_F(Solve, PrintsASummaryWithoutColourInAPipe) {
    expect_prints("mazepath solve maze.txt", "Shortest path from 0,0 to 2,2: 4 steps.");
    EXPECT_FALSE(contains(box.run("mazepath solve maze.txt").out, "\x1b"));
    expect_prints("mazepath solve maze.txt --algorithm backtrack", "Step numbers:");
}

TEST_F(Solve, HelpLeadsWithWhatANewcomerNeeds) {
    const std::string help = box.run("mazepath solve --help").out;
    const std::string lead = help.substr(0, help.find("Reading the map:"));
    for (const char* flag : {"--start", "--goal", "--moves", "--output"}) EXPECT_PRED2(contains, lead, flag);
    EXPECT_FALSE(contains(lead, "--inflate"));
    EXPECT_PRED2(contains, help, "Examples:");
    EXPECT_PRED2(contains, help, "  --turn-cost");
    EXPECT_FALSE(contains(box.run("mazepath index --help").out, "  --turn-cost")) << "an index refuses it";
}

TEST_F(Solve, EveryHelpTextIsASentence) {
    for (const std::string command : {"", "solve", "batch", "table", "index", "field", "routes", "generate", "info"}) {
        // An option's line, with its help on the same line and no full stop at the end.
        EXPECT_EQ(box.run("mazepath " + command + " --help | grep -E '^  [^ ].*  .*[^.]$'").out, "") << command;
    }
}

TEST_F(Solve, ExitStatusTellsTheOutcome) {
    expect_prints("mazepath solve maze.txt --max-cost 3 --json", R"("status": "no_path", "cost": null)", 1);
    expect_prints("mazepath solve maze.txt --max-expansions 2", "raise --max-expansions", 3);
    expect_prints("mazepath solve maze.txt --goal 2,0 --nearest --json", R"("status": "nearest", "cost": 1)");
}

TEST_F(Solve, RefusesBadInputWithOneMessage) {
    expect_refusal("mazepath solve maze.txt --start 2,0", "maze.txt: the start 2,0 is on a wall");
    expect_refusal("mazepath solve maze.txt --goal 3,0", "the goal 3,0 is outside");
    expect_refusal("mazepath solve maze.txt --goal middle", "border, centre or keys");
    expect_refusal("mazepath solve maze.txt --algorithm jps", "jps does not work with --moves 4");
    expect_refusal("mazepath solve maze.txt --algorithm best", "choose from auto");
    expect_refusal("mazepath solve maze.txt --radius 1", "lower --radius");
    expect_refusal("mazepath solve maze.txt --max-cost nan", "--max-cost takes a number");
    expect_refusal("mazepath solve maze.txt --moves 5", "--moves takes 4|8");
    expect_refusal("mazepath solve maze.txt --world", "--world needs a ROS map");
    expect_refusal("mazepath solve missing.txt", "missing.txt");
    expect_refusal("mazepath solve", "mazepath solve --help");
    expect_refusal("mazepath solve maze.txt > /dev/full", "standard output: cannot write");
}

TEST_F(Solve, SpeaksInMetresUnderWorld) {
    box.write("room.pgm", "P2 3 1 255 254 254 0");
    box.write(
        "room.yaml",
        "{image: room.pgm, resolution: 0.5, origin: [-1, -2, 0], negate: 0, occupied_thresh: 0.65, free_thresh: 0.2}");
    const std::string solve = "mazepath solve room.yaml --world --start -0.8,-1.8 --goal=";
    expect_prints(solve + "-0.3,-1.8", "from -0.750,-1.750 to -0.250,-1.750 m: 1 step, cost 0.5, length 0.500 m.");
    expect_refusal(solve + "0.2,-1.8", "the goal 0.2,-1.8 m is on an occupied or unknown cell");
    expect_refusal(solve + "9,9", "the goal 9,9 m is outside the map, whose corner cells are at -0.750,-1.750 and");
    expect_refusal(solve + "-0.3,-1.8 --radius 0.6", "the start -0.8,-1.8 m is within 0.6 m of a wall");
    expect_refusal("mazepath solve room.yaml --start 0,0 --goal 1,0 --radius 0.2", "for metres add --world");
}

TEST_F(Solve, AnswersFromAnIndexOfTheSameMapAndRules) {
    expect_prints("mazepath index maze.txt -o maze.index", "Wrote");
    expect_prints("mazepath solve maze.txt --index maze.index --json", R"([2, 2]], "algorithm": "index")");
    expect_prints("mazepath solve maze.txt --index maze.index --start 0,0 --start 1,1 --goal bottom --json",
                  R"("cost": 1,)");
    expect_prints("mazepath solve maze.txt --index maze.index --max-cost 3", "No path", 1);
    expect_refusal("mazepath solve maze.txt --index maze.index --moves 8", "--moves");
    expect_refusal("mazepath solve maze.txt --index maze.index --nearest", "--nearest does not work with --index");
}

TEST_F(Solve, AFailedWriteKeepsTheOldFileAndLeavesNoOther) {
    box.write("cost.csv", "old");
    expect_refusal("ulimit -f 8; mazepath generate --size 201x201 | mazepath field - -o cost.csv",
                   "cost.csv: cannot write");
    EXPECT_EQ(box.read("cost.csv"), "old");
    EXPECT_EQ(box.count_files(), 2U);
}

TEST_F(Solve, ClassicPrintsTheTextbookOutput) {
    EXPECT_EQ(box.run("echo '2 3  0 0 0  0 0 0' | mazepath classic").out, "[0, 0]\n[0, 1]\n[1, 1]\n[2, 1]\n");
    expect_prints("echo '1 3  0 7 0' | mazepath classic", "no way!\n");
    expect_refusal("echo '2 2  0 0 0' | mazepath classic", "standard input");
}

TEST_F(Solve, FieldComesInEachForm) {
    expect_prints("mazepath field maze.txt --max-cost 3 --json",
                  R"({"cost": [[0, 1, null], [null, 2, null], [null, 3, null]]})");
    expect_prints("mazepath field maze.txt --json --flow", R"("flow": [[null, [-1, 0], null], [null, [0, -1], null])");
    expect_prints("mazepath field maze.txt --start 0,0 --start 2,2 --csv", "0,1,inf\ninf,2,inf\ninf,1,0\n");
    expect_prints("mazepath field maze.txt --flow --csv", ",left,\n,up,\n,up,left\n");
    expect_prints("mazepath field maze.txt -o cost.npy && mazepath solve cost.npy --costs --json", R"("cost": 10,)");
    expect_refusal("mazepath field maze.txt -o cost.doc", "cost.doc");
}

}  // namespace
}  // namespace mazepath::test
