// Floors, links, heights and keys, as the command reads and prints them.
#include <gtest/gtest.h>

#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

class OtherMoves : public testing::Test {
protected:
    OtherMoves() {
        sandbox.write("floors.txt", "Ground floor\nS.#\n#.#\n\n\nUpper floor\n##E\n#..\n\n");
        sandbox.write("row.txt", "S.#.E\n");
    }

    [[nodiscard]] std::string output(const std::string& line) const {
        const Outcome outcome = sandbox.run(line);
        EXPECT_EQ(outcome.exit, 0) << line << '\n' << outcome.err;
        return outcome.out;
    }
    void expect_refusal(const std::string& line, std::string_view cause) const {
        const Outcome outcome = sandbox.run(line);
        EXPECT_EQ(outcome.exit, 2) << line;
        EXPECT_PRED2(contains, outcome.err, cause);
    }

    Sandbox sandbox;
};

TEST_F(OtherMoves, EveryOutputGainsAFloor) {
    EXPECT_PRED2(contains, output("mazepath solve floors.txt --floors --json --path-form turns"),
                 R"("path": [[0, 0, 0], [1, 0, 0], [1, 1, 0], [1, 1, 1], [2, 1, 1], [2, 0, 1]])");
    EXPECT_EQ(output("mazepath field floors.txt --floors --csv"), "0,1,inf\ninf,2,inf\n\ninf,inf,5\ninf,3,4\n");
    EXPECT_PRED2(contains, output("mazepath field floors.txt --floors --flow --json"),
                 "[null, [0, 0, -1], [-1, 0, 0]]]]}");
    EXPECT_EQ(output("mazepath field floors.txt --floors --reached --start 1,1,1 --max-cost 0"),
              "x,y,z,cost\n1,1,1,0\n");
    EXPECT_EQ(sandbox.run("printf '1,1,0,1,1,1\\n0,0,0,0,0,2\\n1,1,2,2\\n' | mazepath batch floors.txt - --floors").out,
              "sx,sy,sz,gx,gy,gz,status,cost,steps,path\n1,1,0,1,1,1,found,1,1,\"1,1,0 1,1,1\"\n"
              "0,0,0,0,0,2,blocked,,,\"\"\n,,,,,,invalid,,,\n");
    EXPECT_PRED2(contains, output("mazepath info floors.txt --floors --moves 4"), "2, under 4 moves");
}

TEST_F(OtherMoves, AVoxelMapMatchesItsScenario) {
    sandbox.write("a.3dmap", "voxel 3 3 3\n1 1 1\n");
    sandbox.write("a.3dscen", "version 1\na.3dmap\n0 0 0 2 2 2 4.82842712 1.39\n");
    EXPECT_PRED2(contains, sandbox.run("mazepath batch a.3dmap a.3dscen").err, "1 of 1 lengths match");
    expect_refusal("echo '1 1 3' | cat a.3dmap - | mazepath info -", "line 3: the voxel 1,1,3 is outside");
    expect_refusal("echo 'voxel 9000 9000 9000' | mazepath info -", "past the limit");
}

TEST_F(OtherMoves, LinksAndTurnsServeThinWalls) {
    sandbox.write("thin.txt", "+--+--+--+\n|S       |\n+  +--+--+\n|     |E |\n+--+--+--+\n");
    sandbox.write("links.csv", "1,1,2,1\n");
    const std::string solve = "mazepath solve thin.txt --links links.csv --letters --json ";
    EXPECT_PRED2(contains, output(solve), R"("cost": 3, "steps": 3)");
    EXPECT_PRED2(contains, output(solve + "--turn-cost 10"), R"("cost": 13, "steps": 3)");
    EXPECT_PRED2(contains, output(solve), R"("leaps": [3], "letters": "DR*")");
    EXPECT_EQ(output("mazepath field thin.txt --links links.csv --flow --csv"), ",left,left\nup,left,left\n");
}

TEST_F(OtherMoves, HeightsMayBeNegativeOrMissingInAnyFormat) {
    sandbox.write(
        "h.asc",
        "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 10\nNODATA_value -99\n-5 -99 -5\n-5.5 -6 -5.5\n");
    sandbox.write("h.csv", "-5;;-5\n-5,5;-6;-5,5\n");
    std::ignore =
        output("gdal_translate -q h.asc h.tif && gdal_translate -q -a_nodata none -scale -99 0 1 1 h.asc flat.tif");
    for (const std::string heights : {"h.asc", "h.csv", "h.tif"}) {
        const std::string solve = "mazepath solve flat.tif --costs --start 0,0 --goal 2,0 --heights " + heights;
        EXPECT_PRED2(contains, output(solve + " --max-climb 0.5"), "4 steps");
        EXPECT_EQ(sandbox.run(solve + " --max-drop 0.4").exit, 1);
    }
    // 10 m down a slope of 5% is Tobler's best: 6 km/h.
    EXPECT_PRED2(contains,
                 output("mazepath solve flat.tif --costs --heights h.tif --hiking --world --start 5,15 --goal 5,5"),
                 "1 step, cost 6 s, length 10.000");
    expect_refusal("mazepath field flat.tif --costs --heights h.tif -o h.tif", "this is an input");
    expect_refusal(
        "gdal_translate -q -a_ullr 90 20 120 0 h.asc far.tif; mazepath solve flat.tif --costs --heights far.tif",
        "lie elsewhere");
}

TEST_F(OtherMoves, AnElevationModelAloneIsWalkedInMetres) {
    sandbox.write("dem.asc", "ncols 1\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 10\n2\n-3\n");
    const auto walk = [](const std::string& system, const std::string& name) {
        const std::string scale = name == "dem.tif" ? " -a_scale 0.1" : "";
        return "gdal_translate -q -a_srs " + system + scale + " dem.asc " + name + " && mazepath solve " + name +
               " --heights " + name + " --hiking --world --start 5,15 --goal 5,5";
    };
    EXPECT_PRED2(contains, output(walk("EPSG:32632", "dem.tif")), "1 step, cost 6 s, length 10.000");
}

TEST_F(OtherMoves, LongitudeAndLatitudeAreMeasuredAsByTheFlatSearch) {
    sandbox.write("costs.asc", "ncols 3\nnrows 3\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2 3\n4 1 2\n3 2 1\n");
    std::ignore = output("gdal_translate -q -a_srs EPSG:4326 -a_ullr 0 63 3 60 costs.asc degrees.tif");
    const auto path_line = [&](const std::string& more) {
        const std::string text =
            output("mazepath solve degrees.tif --costs --world --moves 8 --start 0.5,62.5 --goal 2.5,61.5" + more);
        return text.substr(text.find("Shortest"), text.find(" m.") - text.find("Shortest"));
    };
    EXPECT_EQ(path_line(" --wrap y --max-cost 1e7"), path_line(""));
}

TEST_F(OtherMoves, TooManyStatesEndAtTheLimit) {
    // Each set of keys has a table the size of the map, so this reaches the limit after few expansions.
    std::string maze(std::size_t{3001} * 3000, '#');
    for (std::size_t end = 3000; end < maze.size(); end += 3001) maze[end] = '\n';
    for (std::size_t key = 0; key < 26; ++key) maze.replace(2 * key, 1, 1, static_cast<char>('a' + key));
    sandbox.write("keys.txt", maze.replace(3001, 52, "@" + std::string(51, '.')));
    const Outcome outcome = sandbox.run("mazepath solve keys.txt --keys --goal keys --json");
    EXPECT_EQ(outcome.exit, 3);
    EXPECT_PRED2(contains, outcome.out, R"("status": "limit")");
    EXPECT_EQ(sandbox.run("mazepath field keys.txt --keys").exit, 3);
}

TEST_F(OtherMoves, AMissingPathNamesItsLikelyCause) {
    EXPECT_PRED2(contains, sandbox.run("mazepath solve floors.txt --floors --moves 8").out, "--moves 6");
    EXPECT_PRED2(contains, sandbox.run("printf '1 0 1\\n1 1 1\\n1 0 1\\n' | mazepath solve -").out,
                 "swapped, as --invert does");
    EXPECT_PRED2(contains, sandbox.run("echo 'a@#@b' | mazepath solve - --keys --goal keys").out, "one agent");
    EXPECT_PRED2(contains, sandbox.run("echo '2 2' | mazepath field - --tile-costs 2=wall --start 0,0").err,
                 "every cell is a wall");
    expect_refusal("echo abcde | mazepath solve row.txt --heights -", "'a' is not a height");
}

TEST_F(OtherMoves, BadInputNamesItsLineAndCause) {
    expect_refusal(R"(printf '..\n..\n\n..\n' | mazepath solve - --floors)", "line 4: floor 1 ends after 1 row");
    expect_refusal(R"(printf '..\n\n...\n' | mazepath solve - --floors)", "line 3: this row has 3 cells");
    expect_refusal("echo 1,2,3 > h.csv; mazepath solve row.txt --heights h.csv",
                   "h.csv: the heights are of size 3x1, and the map is 5x1");
    const auto with_links = [](const std::string& rows) {
        return "printf '" + rows + "' > l.csv; mazepath solve row.txt --links l.csv";
    };
    expect_refusal(with_links("1,0,3,0\\n1,0,9,0\\n"), "l.csv: line 2: the link's end 9,0 is outside");
    expect_refusal(with_links("sx,sy,gx,gy,cost\\n1,0,3,0,-1\\n"), "line 2: the link's cost is negative");
    expect_refusal(with_links("1,0,0,3,0,0\\n"), "line 1: this line has 6 fields");
    expect_refusal(with_links("sx,sy,sz,gx,gy,gz\\n1,0,0,3,0,1\\n"), "line 2: the link names a floor");
    expect_refusal(with_links("sx,sy,gx,gy\\n1,0,3,0\\n") + " --floors",
                   "line 1: on a map with floors a point has three");
    expect_refusal("mazepath solve row.txt --start 0,0,0", "three coordinates");
    expect_refusal("mazepath solve floors.txt --floors --goal 0,0", "two coordinates");
    expect_refusal("mazepath solve floors.txt --floors --start 2,0,0", "the start 2,0,0 is on a wall");
}

TEST_F(OtherMoves, WhatIsNotServedIsNamed) {
    for (const auto& [options, cause] : std::vector<std::array<std::string, 2>>{
             {"--moves hex --smooth", "--smooth does not work with --moves hex"},
             {"--wrap x --algorithm jps --moves 8", "--algorithm jps does not work with --wrap"},
             {"--moves 8 --break 1", "--break does not work with --moves 8"},
             {"--moves knight --turn-cost 1", "--turn-cost"},
             {"--offset 1,0 --cell-size 2,2", "--cell-size does not work with --offset"},
             {"--moves 8 --diagonal-cost 3", "from 1 to 2"},
             {"--moves 26", "no floors"},
             {"--hiking", "--hiking needs --heights"},
             {"--heading up", "needs --turn-cost"},
             {"--moves 8 --letters", "--letters does not work with --moves 8"},
             {"--goal keys", "needs --keys"},
             {"--moves hex --wrap y", "even number of rows"},
             {"--floors --moves 18 --cut-corners one-wall", "one-wall"}}) {
        expect_refusal("mazepath solve row.txt " + options, cause);
    }
    expect_refusal("mazepath routes row.txt --wrap x", "--wrap does not work with a list of routes");
    expect_refusal("mazepath index floors.txt --floors -o a.index",
                   "building an index does not work with a map with floors");
    expect_refusal("mazepath field row.txt --turn-cost 1 --flow", "no flow");
    expect_refusal("mazepath field floors.txt --floors -o a.tif", "cannot hold floors");
}

}  // namespace
}  // namespace mazepath::test
