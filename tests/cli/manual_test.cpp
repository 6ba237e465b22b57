// The manual's commands and C++ examples do what it says.
#include <gtest/gtest.h>

#include <fstream>
#include <iostream>
#include <sstream>

#include "mazepath/files.hpp"
#include "mazepath/mazepath.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

namespace fs = std::filesystem;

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

struct Example {
    std::string command;
    std::vector<std::string> printed;
};

// The lines of a page's sh blocks that run the command, and each line after "$ " in its console blocks.
std::vector<Example> examples_of(const fs::path& path) {
    std::ifstream page(path);
    std::vector<Example> examples;
    std::string fence;
    for (std::string line; std::getline(page, line);) {
        if (line.starts_with("```")) {
            fence = line.substr(3);
        } else if (fence == "sh") {
            if (line.starts_with("scripts/run ")) line.replace(0, line.find(' '), "mazepath");
            if (line.starts_with("mazepath ") || contains(line, "| mazepath ")) examples.push_back({line, {}});
        } else if (fence == "console" && line.starts_with("$ ")) {
            examples.push_back({line.substr(2), {}});
        } else if (fence == "console") {
            examples.back().printed.push_back(line);
        }
    }
    return examples;
}

// Returns how many there are. They share a folder, so one may read what an earlier one wrote.
std::size_t run_examples(const fs::path& page) {
    const Sandbox sandbox;
    // A page's commands run in the checkout, or in a folder of examples that the page names.
    fs::copy(MAZEPATH_SOURCE_DIR "/examples", sandbox.path("examples"), fs::copy_options::recursive);
    fs::copy(MAZEPATH_SOURCE_DIR "/examples", sandbox.path(""), fs::copy_options::recursive);
    fs::copy(sandbox.path("examples/recipes"), sandbox.path(""));
    const std::vector<Example> examples = examples_of(page);
    for (const auto& [command, printed] : examples) {
        const Outcome outcome = sandbox.run(command);
        const bool finds_none = !printed.empty() && printed.back() == "No path.";
        EXPECT_EQ(outcome.exit, finds_none ? 1 : 0) << command << '\n' << outcome.err;
        for (const std::string& line : printed) {
            const std::string whole = '\n' + line + '\n';
            EXPECT_PRED2(contains, '\n' + outcome.out + outcome.err, whole.substr(0, whole.find("\"seconds\"")));
        }
    }
    return examples.size();
}

TEST(Manual, EachCommandSucceedsAndPrintsItsLines) {
    std::size_t count = run_examples(MAZEPATH_SOURCE_DIR "/README.md");
    for (const fs::path& page : fs::directory_iterator(MAZEPATH_SOURCE_DIR "/docs")) {
        if (page.extension() == ".md") count += run_examples(page);
    }
    EXPECT_GE(count, 45);
}

TEST(Manual, TheReadmesCppFindsItsPath) {
#include "README.inc"
    EXPECT_EQ(result.steps, 57);
}

TEST(Manual, TheIndexPageSavesAndLoads) {
    const Sandbox sandbox;
    fs::current_path(sandbox.path(""));
    const Grid grid(9, 9);
    const Point start{0, 0};
    const Point goal{8, 0};
    const std::vector<Point> robots{start, goal};
    const std::vector<Point> shelves{{0, 3}};
#include "docs/index.inc"
    EXPECT_EQ(cost, 8);
    EXPECT_EQ(cells.path.size(), 9);
    EXPECT_EQ(turns.path.size(), 2);
    EXPECT_EQ(table.front(), 3);
    EXPECT_EQ(loaded.distance(start, goal), 8);
    fs::current_path(MAZEPATH_SOURCE_DIR);
}

TEST(Manual, TheDrawingPageWritesEachForm) {
    fs::current_path(MAZEPATH_SOURCE_DIR);
    std::ostringstream png_file;
    std::ostringstream svg_file;
    std::ostringstream html_file;
#include "docs/drawing.inc"
    EXPECT_PRED2(contains, png_file.str(), "PNG");
    EXPECT_PRED2(contains, svg_file.str(), "My maze");
    EXPECT_PRED2(contains, html_file.str(), "My maze");
}

TEST(Manual, TheMapfPagePlansItsTrips) {
    fs::current_path(MAZEPATH_SOURCE_DIR);
#include "docs/mapf.inc"
    EXPECT_TRUE(plan.exact);
    // One agent waits for five ticks in a side aisle.
    EXPECT_EQ(plan.cost, 14 + 14 + 5);
}

TEST(Manual, TheLibraryPageSolvesItsFile) {
    fs::current_path(MAZEPATH_SOURCE_DIR);
#include "docs/library.inc"
    EXPECT_EQ(result.steps, 15);
    EXPECT_EQ(other.steps, 17);
}

}  // namespace
}  // namespace mazepath::test
