// batch, run as a user runs it.
#include <gtest/gtest.h>

#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

constexpr const char* level = "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n";

TEST(BatchCommand, ABadQueryKeepsItsPlaceAndStopsNothing) {
    const Sandbox box;
    box.write("level.map", level);
    box.write("trips.csv", "sx,sy,gx,gy\n0,0,1,0\n0,0,2,0\n0,0,one,0\n0,0,3,0\n0,0,9,9\n");
    const Outcome outcome = box.run("mazepath batch level.map trips.csv");
    EXPECT_EQ(outcome.out,
              "sx,sy,gx,gy,status,cost,steps,path\n0,0,1,0,found,1,1,\"0,0 1,0\"\n0,0,2,0,blocked,,,\"\"\n"
              ",,,,invalid,,,\n0,0,3,0,no_path,,,\"\"\n0,0,9,9,blocked,,,\"\"\n");
    EXPECT_TRUE(contains(outcome.err, "trips.csv: line 4")) << outcome.err;
    EXPECT_EQ(outcome.exit, 2);
}

TEST(BatchCommand, AFaultyFirstQueryIsNoTitle) {
    const Sandbox box;
    box.write("level.map", level);
    const Outcome outcome = box.run("printf '(0,0),(1,0)\\n0,0,1,1\\n' | mazepath batch level.map -");
    EXPECT_TRUE(contains(outcome.out, "path\n,,,,invalid,,,\n0,0,1,1,found")) << outcome.out;
    EXPECT_EQ(outcome.exit, 2);
}

TEST(BatchCommand, ComparesAScenarioWithItsPublishedLengths) {
    const Sandbox box;
    box.write("level.map", level);
    box.write("level.scen", "version 1\n0 x.map 4 2 0 0 1 1 1.41\n0 x.map 4 2 0 0 3 0 0\n0 x.map 4 2 0 0 1 1 2\n");
    for (const std::string index : {"", " --index level.index"}) {
        const Outcome outcome = box.run(
            "mazepath index level.map -o level.index >/dev/null && "
            "mazepath batch level.map level.scen --json --no-path" +
            index);
        EXPECT_EQ(outcome.exit, 0);
        EXPECT_TRUE(outcome.out.starts_with(
            R"({"status": "found", "cost": 1.4142135623730951, "steps": 1, "length": 1.4142135623730951, )"
            R"("exact": true, "start": [0, 0], "goal": [1, 1], "alg)"));
        EXPECT_TRUE(
            contains(outcome.err, "2 of 3 lengths match the published ones; the first that differs is on line 4"));
    }
    box.write("other.scen", "version 1\n0 x.map 9 9 0 0 1 1 1.41\n");
    const Outcome other = box.run("mazepath batch level.map other.scen");
    EXPECT_EQ(other.exit, 2);
    EXPECT_TRUE(contains(other.err, "other.scen: line 2")) << other.err;
}

TEST(BatchCommand, ThreadsChangeNothing) {
    const Sandbox box;
    std::string trips;
    for (int i = 0; i < 3000; ++i) trips += std::to_string(i % 41) + ",1," + std::to_string(i % 37) + ",19\n";
    box.write("trips.csv", trips);
    const Outcome one = box.run(
        "mazepath generate --loops 0.3 -o maze.txt >/dev/null && mazepath batch maze.txt trips.csv --threads 1");
    EXPECT_TRUE(contains(one.err, "3000 queries")) << one.err;
    EXPECT_TRUE(one.out == box.run("mazepath batch maze.txt - --threads 5 < trips.csv").out);
}

TEST(BatchCommand, AnInterruptLeavesWholeLines) {
    const Sandbox box;
    box.write("level.map", level);
    const Outcome outcome = box.run(
        "yes 0,0,1,1 | mazepath batch level.map - > out.csv & "
        "until [ -s out.csv ]; do sleep 0.01; done; kill -TERM $!; wait $!");
    EXPECT_EQ(outcome.exit, 130);
    const std::string out = box.read("out.csv");
    EXPECT_TRUE(out.ends_with("\"0,0 1,1\"\n") || out.ends_with("path\n"));
}

}  // namespace
}  // namespace mazepath::test
