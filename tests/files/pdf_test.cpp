// Pages of a PDF, and the resolution at which they are drawn.
#include <gtest/gtest.h>

#include "mazepath/files.hpp"
#include "mazepath/generate.hpp"
#include "mazepath/solver.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

Grid printed_maze() { return generate({.width = 21, .height = 21, .seed = 5}); }

// The second of two pages has the maze, with each cell `side` points wide and a margin of ten cells.
std::string pdf_of_maze(double side) {
    std::string drawing = std::to_string(side) + " 0 0 " + std::to_string(side) + " 0 0 cm\n";
    const Grid maze = printed_maze();
    for (Point p; p.y < 21; ++p.y) {
        for (p.x = 0; p.x < 21; ++p.x) {
            if (!maze.is_open(p)) drawing += std::to_string(10 + p.x) + ' ' + std::to_string(30 - p.y) + " 1 1 re\n";
        }
    }
    drawing += "f\n";
    const std::string page =
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 " + std::to_string(41 * side) + ' ' + std::to_string(41 * side) + ']';
    const std::vector<std::string> objects{
        "<</Type/Catalog/Pages 2 0 R>>", "<</Type/Pages/Count 2/Kids[3 0 R 4 0 R]>>", page + ">>",
        page + "/Contents 5 0 R>>",
        "<</Length " + std::to_string(drawing.size()) + ">>stream\n" + drawing + "endstream"};
    std::string file = "%PDF-1.4\n";
    std::string places = "xref\n0 6\n0000000000 65535 f \n";
    for (std::size_t i = 0; i < objects.size(); ++i) {
        places += std::to_string(10'000'000'000 + file.size()).substr(1) + " 00000 n \n";
        file += std::to_string(i + 1) + " 0 obj\n" + objects[i] + "\nendobj\n";
    }
    return file + places + "trailer<</Size 6/Root 1 0 R>>\nstartxref\n" + std::to_string(file.size()) + "\n%%EOF\n";
}

TEST(Pdf, APageIsDrawnAsFinelyAsItsWallsNeed) {
    const Sandbox box;
    const Grid maze = printed_maze();
    const double steps = Solver(maze).find_path({1, 0}, {19, 20}).cost;
    for (const auto& [side, scale] : {std::pair{6.0, 1}, {1.5, 2}, {0.75, 4}}) {
        box.write("maze.pdf", pdf_of_maze(side));
        const Map map = read_map(box.path("maze.pdf"), {.page = 2});
        const double cell = side * scale * 96 / 72;
        EXPECT_EQ(map.size().x, 41 * cell);
        EXPECT_EQ(map.notes.back(), "page 2 of 2 is drawn at " + std::to_string(96 * scale) + " pixels an inch");
        EXPECT_NEAR(MapSolver(map).find_path({}).cost / (steps * cell), 0.85, 0.15);
    }
}

TEST(Pdf, MistakesAreNamed) {
    const Sandbox box;
    box.write("maze.pdf", pdf_of_maze(6));
    box.write("cut.pdf", pdf_of_maze(6).substr(0, 2000));
    box.write("maze.txt", "S.E");
    std::string damaged = pdf_of_maze(6);
    box.write("bad.pdf", damaged.replace(damaged.find(" 1 1 re"), 4, 4, ' '));
    EXPECT_PRED2(contains, box.run("mazepath solve bad.pdf --page 2").err, "Too few");
    EXPECT_PRED2(contains, box.run("mazepath solve maze.pdf --page 3").err, "has 2 pages");
    EXPECT_PRED2(contains, box.run("mazepath solve cut.pdf --page 2").err, "cut off");
    EXPECT_PRED2(contains, box.run("mazepath solve maze.txt --page 2").err, "--page");
}

}  // namespace
}  // namespace mazepath::test
