// The manual's examples of options and of C++ do what it says.
#include <gtest/gtest.h>

#include <fstream>

#include "mazepath/files.hpp"
#include "mazepath/mazepath.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

void expect_cost(const std::string& example, const std::string& expected) {
    const Outcome outcome = Sandbox().run("cd '" MAZEPATH_SOURCE_DIR "/examples' && mazepath " + example + " --json");
    const std::string key = R"("cost": )";
    ASSERT_TRUE(contains(outcome.out, key)) << example << '\n' << outcome.err;
    const std::string cost = outcome.out.substr(outcome.out.find(key) + key.size());
    if (expected.starts_with("none")) {
        EXPECT_TRUE(cost.starts_with("null")) << example;
    } else {
        EXPECT_NEAR(std::stod(cost), std::stod(expected), 0.0005) << example;
    }
}

TEST(Manual, EachOptionsExampleHasItsCost) {
    std::ifstream page(MAZEPATH_SOURCE_DIR "/docs/command.md");
    int examples = 0;
    for (std::string line; std::getline(page, line);) {
        const std::size_t start = line.find(" | `solve ");
        if (start == std::string::npos) continue;
        const std::size_t end = line.find("` | ", start);
        expect_cost(line.substr(start + 4, end - start - 4), line.substr(end + 4));
        ++examples;
    }
    EXPECT_GE(examples, 14);
}

TEST(Manual, TheRasterPagesCommandsWriteTheirFiles) {
    const Sandbox sandbox;
    std::filesystem::copy_file(MAZEPATH_SOURCE_DIR "/examples/valley.tif", sandbox.path("valley.tif"));
    std::ifstream page(MAZEPATH_SOURCE_DIR "/docs/rasters.md");
    for (std::string line; std::getline(page, line);) {
        if (!line.starts_with("mazepath ")) continue;
        EXPECT_EQ(sandbox.run(line).exit, 0) << line;
    }
    EXPECT_EQ(sandbox.count_files(), 6);
    EXPECT_PRED2(contains, sandbox.read("path.geojson"), "[[500255, 5100405], ");
}

TEST(Manual, TheCommandsForGamesAndRobotsSucceed) {
    int commands = 0;
    for (const std::string name : {"games", "robots"}) {
        std::ifstream page(MAZEPATH_SOURCE_DIR "/docs/" + name + ".md");
        for (std::string line; std::getline(page, line);) {
            if (!line.starts_with("mazepath ") && !line.starts_with("printf ")) continue;
            EXPECT_EQ(Sandbox().run("cd '" MAZEPATH_SOURCE_DIR "/examples' && " + line).exit, 0) << line;
            ++commands;
        }
    }
    EXPECT_EQ(commands, 6);
}

TEST(Manual, EachRecipePrintsItsLines) {
    const Sandbox sandbox;
    std::filesystem::copy(MAZEPATH_SOURCE_DIR "/examples/recipes", sandbox.path(""));
    std::ifstream page(MAZEPATH_SOURCE_DIR "/docs/recipes.md");
    int checked = 0;
    std::string printed;
    for (std::string line; std::getline(page, line);) {
        if (line == "```" || line.starts_with("$ ")) {
            printed = line == "```" ? "" : '\n' + sandbox.run(line.substr(2)).out;
        } else if (!printed.empty()) {
            EXPECT_PRED2(contains, printed, '\n' + line + '\n');
            ++checked;
        }
    }
    EXPECT_GE(checked, 16);
}

TEST(Manual, TheReadmesCppFindsItsPath) {
#include "README.inc"
    EXPECT_EQ(result.steps, 57);
}

TEST(Manual, TheLibraryPageSolvesItsFile) {
    std::filesystem::current_path(MAZEPATH_SOURCE_DIR);
#include "docs/library.inc"
    EXPECT_EQ(result.steps, 15);
    EXPECT_EQ(other.steps, 17);
}

}  // namespace
}  // namespace mazepath::test
