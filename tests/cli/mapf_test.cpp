// mapf, run as a user runs it.
#include <gtest/gtest.h>

#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

class MapfCommand : public testing::Test {
public:
    MapfCommand() {
        box.write("siding.txt", ".....\n##.##\n");
        box.write("trips.csv", "sx,sy,gx,gy\n0,0,4,0\n\n4,0,0,0\n");
    }

    Sandbox box;
};

TEST_F(MapfCommand, PrintsThePlanAsTextOrJson) {
    const Outcome text = box.run("mazepath mapf siding.txt trips.csv --exact");
    EXPECT_EQ(text.exit, 0);
    EXPECT_TRUE(contains(text.out, "Agent 1: 4,0 ")) << text.out;
    EXPECT_TRUE(contains(text.out, "arrives at tick 6. The arrival times add up to 11, and no plan has less.\n"));
    const Outcome json = box.run("mazepath mapf siding.txt - --agents 1 --json < trips.csv");
    EXPECT_TRUE(
        json.out.starts_with(R"({"status": "found", "cost": 4, "makespan": 4, "lower_bound": 4, "exact": true)"));
    EXPECT_TRUE(json.out.ends_with("\"paths\": [[[0, 0], [1, 0], [2, 0], [3, 0], [4, 0]]]}\n")) << json.out;
    EXPECT_TRUE(contains(box.run("mazepath mapf siding.txt trips.csv --agents 3").err, "trips.csv has only 2 trips"));
}

TEST_F(MapfCommand, WritesAPageOrAPictureButNeverOverItsInput) {
    ASSERT_EQ(
        box.run("for kind in html png svg; do mazepath mapf siding.txt trips.csv -o plan.$kind || exit; done").exit, 0);
    EXPECT_TRUE(box.read("plan.html").starts_with("<!doctype html>"));
    EXPECT_TRUE(box.read("plan.png").starts_with("\x89PNG"));
    EXPECT_TRUE(contains(box.read("plan.svg"), "<svg"));
    EXPECT_EQ(box.run("mazepath mapf siding.txt trips.csv -o trips.csv --format svg").exit, 2);
    EXPECT_TRUE(box.read("trips.csv").starts_with("sx"));
}

TEST_F(MapfCommand, NamesTheLineOfABadTrip) {
    for (const auto& [line, message] : std::vector<std::pair<std::string, std::string>>{
             {"0,0,3,0", "the agent on line 5: the start 0,0 is also that of the agent on line 2"},
             {"1,0,0,1", "the agent on line 5: the goal 0,1 is on a wall"},
             {"1,0,x,1", "line 5"}}) {
        const Outcome outcome =
            box.run("(cat trips.csv; echo " + line + ") > bad.csv; mazepath mapf siding.txt bad.csv");
        EXPECT_EQ(outcome.exit, 2);
        EXPECT_TRUE(outcome.err.starts_with("mazepath: bad.csv: " + message)) << outcome.err;
    }
    EXPECT_EQ(box.run("mazepath mapf siding.txt /dev/null").exit, 2);
}

TEST_F(MapfCommand, SaysWhyThereIsNoPlan) {
    box.write("corridor.txt", ".....\n#####\n");
    const Outcome stuck = box.run("mazepath mapf corridor.txt trips.csv --json -o plan.png");
    EXPECT_EQ(stuck.exit, 1);
    EXPECT_TRUE(stuck.out.starts_with(R"({"status": "no_path", "cost": null)"));
    EXPECT_TRUE(contains(stuck.err, "the agent on line 2 and the other agent")) << stuck.err;
    EXPECT_FALSE(std::filesystem::exists(box.path("plan.png")));
    const Outcome limit = box.run("mazepath mapf siding.txt trips.csv --max-mb 0.001");
    EXPECT_EQ(limit.exit, 3);
    EXPECT_TRUE(contains(limit.out, "raise --max-mb")) << limit.out;
}

// No plan for so many agents reaches the lower bound, so the search would go on for the whole hour.
TEST_F(MapfCommand, GivesTheBestPlanSoFarOnCtrlC) {
    std::string yard;
    std::string trips;
    for (int cell = 0; cell < 100; ++cell) yard += cell % 10 == 9 ? ".\n" : ".";
    const auto place = [](int cell) { return std::to_string(cell % 10) + ',' + std::to_string(cell / 10); };
    for (int cell = 0; cell < 70; ++cell) trips += place(cell) + ',' + place(99 - cell) + '\n';
    box.write("yard.txt", yard);
    box.write("trips.csv", trips);
    const Outcome outcome = box.run(
        "timeout --foreground --preserve-status -s INT 3 mazepath mapf yard.txt trips.csv --seconds 3600 --json");
    EXPECT_EQ(outcome.exit, 0) << outcome.err;
    EXPECT_TRUE(outcome.out.starts_with(R"({"status": "found", "cost": )")) << outcome.out;
}

}  // namespace
}  // namespace mazepath::test
