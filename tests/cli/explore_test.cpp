// The `generate` and `routes` commands, as a user runs them.
#include <gtest/gtest.h>

#include <algorithm>

#include "base/option_table.hpp"
#include "mazepath/generate.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

TEST(GenerateCommand, SolveReadsBackEveryStyleInEveryFormat) {
    const Sandbox sandbox;
    for (const std::string_view style : detail::option_info(Option::style).choices) {
        for (const std::string output : {"m.txt", "m.PNG", "m.map", "m.in --format classic"}) {
            const Outcome outcome =
                sandbox.run("mazepath generate --size 30x21 --style " + std::string(style) + " -o " + output +
                            " && mazepath solve --json " + output.substr(0, output.find(' ')));
            EXPECT_TRUE(contains(outcome.out, R"("status": "found")")) << style << ' ' << output << outcome.err;
        }
    }
}

TEST(GenerateCommand, PrintsWithoutAFile) {
    const Sandbox sandbox;
    EXPECT_EQ(sandbox.run("mazepath generate --size 5x3").out, "#.###\n#...#\n###.#\n");
    EXPECT_EQ(sandbox.run("mazepath generate --size 2x1 --format classic | mazepath classic").out, "[0, 0]\n[1, 0]\n");
}

TEST(GenerateCommand, RefusesBadInputAndLeavesNoFile) {
    const Sandbox sandbox;
    const std::size_t files = sandbox.count_files();
    for (const auto& [arguments, cause] : {std::pair{"-o m.gif", "unknown extension"},
                                           {"--size 2x9 -o m.txt", "at least 3"},
                                           {"--size 99999x99999 -o m.txt", "past the limit"},
                                           {"--size 41 -o m.txt", "a width and a height"},
                                           {"--loops 10 -o m.txt", "from 0 to 1"},
                                           {"--density 0.3 -o m.txt", "--style rubble"},
                                           {"-o missing/m.txt", "cannot write"}}) {
        const Outcome outcome = sandbox.run(std::string("mazepath generate ") + arguments);
        EXPECT_EQ(outcome.exit, 2) << arguments;
        EXPECT_TRUE(contains(outcome.err, cause)) << outcome.err;
    }
    EXPECT_EQ(sandbox.count_files(), files);
}

TEST(RoutesCommand, MarksTheShortestAmongAll) {
    const Sandbox sandbox;
    sandbox.write("m.txt", "S.E\n.#.\n...\n");
    EXPECT_EQ(sandbox.run("mazepath routes m.txt").out, "cost 2: 0,0 1,0 2,0\n");
    EXPECT_EQ(sandbox.run("mazepath routes m.txt --all").out,
              "cost 2, shortest: 0,0 1,0 2,0\ncost 6: 0,0 0,1 0,2 1,2 2,2 2,1 2,0\n");
    const std::string json = sandbox.run("mazepath routes m.txt --all --json").out;
    EXPECT_LT(json.find(R"("shortest": true)"), json.find('\n'));
    EXPECT_TRUE(contains(json, R"("shortest": false)"));
    EXPECT_EQ(sandbox.run("mazepath routes m.txt --all --count --json").out,
              "{\"status\": \"found\", \"count\": \"2\"}\n");
    EXPECT_EQ(sandbox.run("mazepath routes m.txt --max-cost 1").exit, 1);
}

TEST(RoutesCommand, CountsTheCellsOfAThinWallMaze) {
    const Sandbox sandbox;
    sandbox.write("m.txt", "+--+--+\n|     |\n+  +  +\n|     |\n+--+--+\n");
    EXPECT_EQ(sandbox.run("mazepath routes m.txt --start 0,0 --goal 1,0 --all").out,
              "cost 1, shortest: 0,0 1,0\ncost 3: 0,0 0,1 1,1 1,0\n");
    EXPECT_EQ(sandbox.run("mazepath routes m.txt --start 0,0 --goal bottom --all --count").out, "2\n");
}

TEST(RoutesCommand, SaysWhichLimitStoppedIt) {
    const Sandbox sandbox;
    sandbox.write("m.txt", "S..\n...\n..E\n");
    const Outcome listed = sandbox.run("mazepath routes m.txt --limit 5");
    EXPECT_EQ(listed.exit, 3);
    EXPECT_EQ(std::ranges::count(listed.out, '\n'), 5);
    EXPECT_TRUE(contains(listed.err, "raise --limit"));
    EXPECT_EQ(sandbox.run("mazepath routes m.txt --limit 6").exit, 0);

    const Outcome counted = sandbox.run("mazepath routes m.txt --all --count --max-expansions 5 --json");
    EXPECT_EQ(counted.exit, 3);
    EXPECT_EQ(counted.out, "{\"status\": \"limit\", \"count\": null, \"at_least\": \"1\"}\n");
    EXPECT_TRUE(contains(counted.err, "raise --max-expansions"));
}

TEST(RoutesCommand, EndsOnCtrlC) {
    const Sandbox sandbox;
    const Outcome outcome = sandbox.run(
        "mazepath generate --loops 1 | timeout --preserve-status -s INT -k 20 0.5 mazepath routes - --all --count "
        "--max-expansions 999999999999");
    EXPECT_EQ(outcome.exit, 130);
}

}  // namespace
}  // namespace mazepath::test
