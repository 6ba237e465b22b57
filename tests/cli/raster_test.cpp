// Rasters in and out. GDAL's own tools write the inputs, and read the outputs.
#include <gtest/gtest.h>

#include "mazepath/files.hpp"
#include "support/grids.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

class Rasters : public testing::Test {
protected:
    // 20×18 cells of 10 m, so that tiles of 16 leave a rim. One cell has no data.
    Rasters() {
        std::string text = "ncols 20\nnrows 18\nxllcorner 500000\nyllcorner 5100000\ncellsize 10\nNODATA_value 7\n";
        for (int i = 0; i < 20 * 18; ++i)
            text += std::to_string(i == 21 ? 7 : 1 + i * i % 11 % 6) + (i % 20 == 19 ? "\n" : " ");
        sandbox.write("in.asc", text);
    }

    [[nodiscard]] std::string output(const std::string& line) const {
        const Outcome outcome = sandbox.run(line);
        EXPECT_EQ(outcome.exit, 0) << line << '\n' << outcome.err;
        return outcome.out;
    }
    void run(const std::string& line) const { std::ignore = output(line); }
    [[nodiscard]] Map read(const std::string& name) const { return read_map(sandbox.path(name), {.costs = true}); }
    void expect_refusal(const std::string& line, std::string_view cause) const {
        const Outcome outcome = sandbox.run(line);
        EXPECT_EQ(outcome.exit, 2) << line;
        EXPECT_PRED2(contains, outcome.err, cause);
    }
    // GDAL finds the cell by its longitude and latitude, and so must have understood the coordinate system too.
    [[nodiscard]] double value_at(const std::string& name, const std::string& place) const {
        return std::stod(output("gdallocationinfo -valonly -wgs84 " + name + " " + place));
    }

    Sandbox sandbox;
};

TEST_F(Rasters, EveryLayoutOfAGeoTiffGivesTheSameMap) {
    const Map expected = read("in.asc");
    EXPECT_EQ(expected.grid.count_open(), 20 * 18 - 1);
    for (const std::string options :
         {"-ot Byte -co NBITS=3", "-ot UInt16 -co NBITS=12",
          "-ot Int16 -co COMPRESS=LZW -co PREDICTOR=2 -co ENDIANNESS=BIG",
          "-ot UInt32 -co COMPRESS=PACKBITS -co BLOCKYSIZE=5",
          "-ot Float32 -co COMPRESS=DEFLATE -co PREDICTOR=3 -mo AREA_OR_POINT=Point",
          "-ot Float64 -co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16 -co COMPRESS=ZSTD -co BIGTIFF=YES",
          "-of COG -co OVERVIEW_COUNT=1", "-ot Byte -a_nodata none -mask mask --config GDAL_TIFF_INTERNAL_MASK YES"}) {
        run("gdal_translate -q -a_srs EPSG:32632 " + options + " in.asc in.tif");
        const Map map = read("in.tif");
        EXPECT_EQ(map.grid, expected.grid) << options;
        EXPECT_EQ(map.frame.world.value_or(World{}).transform(),
                  (std::array<double, 6>{500'000, 10, 0, 5'100'180, 0, -10}))
            << options;
    }
    EXPECT_EQ(output("mazepath field in.tif --costs --format tif -o - | cat"),
              output("mazepath field in.tif --costs -o out.tif >/dev/null && cat out.tif"));
    EXPECT_EQ(output("cat in.tif | mazepath field - --costs --csv"), output("mazepath field in.asc --costs --csv"));
}

TEST_F(Rasters, NoDataMayBeTheLargestFloatOrATileThatIsLeftOut) {
    run("gdalwarp -q -ot Float32 -dstnodata 3.4028234663852886e38 -te 500000 5100000 500700 5100180 -co TILED=YES "
        "-co BLOCKXSIZE=16 -co BLOCKYSIZE=16 -co SPARSE_OK=YES in.asc wide.tif");
    EXPECT_EQ(read("wide.tif").grid.width(), 70);
    EXPECT_EQ(read("wide.tif").grid.count_open(), 20 * 18 - 1);
}

TEST_F(Rasters, NoDataThatIsKeptElsewhereIsRefusedWithARemedyThatWorks) {
    for (const auto& [make, remedy] : std::vector<std::array<std::string, 2>>{
             {"gdal_translate -co PROFILE=GeoTIFF", "-of COG"},
             {"gdal_translate -ot Byte -a_nodata none -mask mask --config GDAL_TIFF_INTERNAL_MASK NO", "-of COG"},
             {"gdalwarp -dstalpha", "-mask 2 -of COG"}}) {
        run("rm -f in.tif* && " + make + " -q in.asc in.tif");
        expect_refusal("mazepath solve in.tif --costs", remedy);
        run("gdal_translate -q -b 1 " + remedy + " in.tif whole.tif");
        EXPECT_EQ(read("whole.tif").grid.count_open(), 20 * 18 - 1) << make;
    }
}

TEST_F(Rasters, AGreyPictureGivesItsSamplesAtFullDepth) {
    for (const std::string options : {"-ot UInt16 -of PNG", "-ot Byte -of PNG", "-ot Byte -of PNG -co NBITS=4"}) {
        run("gdal_translate -q " + options + " in.asc grey");
        EXPECT_EQ(read("grey").grid, read("in.asc").grid) << options;
    }
    sandbox.write("grey.pgm", "P2 3 1 1000 0 7 999");
    EXPECT_EQ(read("grey.pgm").grid, Grid(3, 1, std::vector{0.0, 7.0, 999.0}));
}

TEST_F(Rasters, FieldsAndPathsLandWhereTheRasterLies) {
    const std::string custom = "'+proj=tmerc +lon_0=9.5 +x_0=500000 +datum=WGS84'";
    for (const auto& [crs, name, format] : std::vector<std::array<std::string, 3>>{
             {"EPSG:32632", "a.tif", "-mo AREA_OR_POINT=Point"}, {custom, "b.tif", ""}, {"EPSG:32632", "c.asc", ""}}) {
        SCOPED_TRACE(name);
        run("gdal_translate -q -a_srs " + crs + " -a_ullr 500000 5100270 500200 5100000 " + format + " in.asc " + name);
        const std::string goal =
            output("echo 500025 5100262.5 | gdaltransform -output_xy -t_srs EPSG:4326 -s_srs " + crs);
        const std::string from = name + " --costs --world --start 500005,5100262.5";
        run("mazepath field " + from + " -o out.tif && mazepath field " + from + " -o out.asc");
        EXPECT_EQ(value_at("out.tif", goal), 20 + 50);
        EXPECT_EQ(value_at("out.asc", goal), 20 + 50);
        EXPECT_PRED2(contains, output("gdalinfo -stats out.tif"), "VALID_PERCENT=99.72");

        run("mazepath solve " + from + " --goal 500025,5100262.5 -o path.geojson");
        const std::string line =
            output("ogr2ogr -f CSV -lco GEOMETRY=AS_WKT -t_srs EPSG:4326 /vsistdout/ path.geojson");
        EXPECT_PRED2(contains, line, "," + goal.substr(0, 10));
        EXPECT_PRED2(contains, line, goal.substr(goal.find(' '), 11));
        EXPECT_PRED2(contains, sandbox.read("path.geojson"), R"("cost": 70, "steps": 2, "length": 20, "exact": true)");
    }
}

TEST_F(Rasters, ASystemWithNoCodeIsWrittenExactlyOrNotAtAll) {
    const auto solve_in = [](const std::string& system) {
        return "gdal_translate -q -a_srs '" + system + "' in.asc in.tif && " +
               "mazepath solve in.tif --costs --start 0,0 --goal 1,0 -o path.geojson";
    };
    for (const std::string system :
         {"+proj=tmerc +lon_0=9 +k=0.9996012717 +datum=WGS84", "+proj=utm +zone=32 +ellps=intl +towgs84=-87,-98,-121",
          "+proj=laea +lat_0=10 +lon_0=20 +datum=WGS84"}) {
        run(solve_in(system));
        const std::string goal =
            output("echo 500015 5100175 | gdaltransform -output_xy -t_srs EPSG:4326 -s_srs '" + system + "'");
        const std::string line =
            output("ogr2ogr -f CSV -lco GEOMETRY=AS_WKT -t_srs EPSG:4326 /vsistdout/ path.geojson");
        EXPECT_PRED2(contains, line, "," + goal.substr(0, 10)) << system;
        EXPECT_PRED2(contains, line, goal.substr(goal.find(' '), 11)) << system;
    }
    for (const std::string system :
         {"+proj=sterea +lat_0=52 +lon_0=5 +k=0.9999 +datum=WGS84", "+proj=tmerc +lon_0=9 +ellps=bessel +pm=ferro"})
        expect_refusal(solve_in(system), "cannot be written as text");
}

TEST_F(Rasters, APointBetweenCellsIsInTheOneThatGdalGives) {
    run("gdal_translate -q in.asc in.tif");
    EXPECT_PRED2(contains, output("gdallocationinfo -geoloc in.tif 500030 5100160"), "(3P,2L)");
    for (const std::string name : {"in.asc", "in.tif"})
        EXPECT_EQ(read(name).place_at({500'030, 5'100'160}), (Place{3, 2, 0}));
}

TEST_F(Rasters, LongitudeAndLatitudeAreMeasuredInMetres) {
    for (const std::string name : {"degrees.tif", "degrees.asc"}) {
        run("gdal_translate -q -a_srs EPSG:4326 -a_ullr 0 60.5 20 42.5 in.asc " + name);
        EXPECT_PRED2(contains,
                     output("mazepath solve " + name + " --costs --world --start 1.5,60 --goal 0.5,60 --json"),
                     R"("cost": 55800.0)");
    }
    run("gdal_translate -q -a_ullr 0 42.5 20 60.5 degrees.tif south_up.tif");
    for (const std::string name : {"out.tif", "out.asc"}) {
        run("mazepath field south_up.tif --costs --world --start 0.5,43 --flow -o " + name);
        EXPECT_EQ(value_at(name, "0.5 44"), 270);
    }
}

TEST_F(Rasters, WhatCannotBeServedIsNamed) {
    run("gdal_translate -q -b 1 -b 1 in.asc two.tif && gdal_translate -q in.asc in.tif && head -c 900 in.tif > "
        "cut.tif");
    sandbox.write("turned.vrt",
                  R"(<VRTDataset rasterXSize="2" rasterYSize="2"><GeoTransform>0,1,0.2,0,0.2,-1</GeoTransform>
        <VRTRasterBand dataType="Byte" band="1"/></VRTDataset>)");
    run("gdal_translate -q turned.vrt turned.tif");
    sandbox.write("red.ppm", "P3 2 1 255 255 0 0 255 0 0");
    expect_refusal("mazepath solve two.tif --costs", "has 2 bands");
    expect_refusal("mazepath solve red.ppm --costs", "several bands");
    expect_refusal("mazepath solve turned.tif --costs", "rotated or sheared");
    expect_refusal("mazepath solve cut.tif --costs", "cannot be decoded");
    expect_refusal("mazepath solve cut.tif", "For a raster of costs add --costs");
    expect_refusal("mazepath solve in.tif --costs --start 500015,5100165", "add --world");
    expect_refusal("mazepath solve in.tif --costs --start 1,1", "no data");
    expect_refusal("mazepath solve in.tif --costs --world --start 500015,5100165",
                   "the start 500015,5100165 is on a cell with no data");
    expect_refusal("mazepath solve in.tif --costs --world --start 3,4",
                   "corner cells are at 500005.000,5100005.000 and");
    expect_refusal("mazepath solve in.tif --costs --world --cell-size 2,2", "--cell-size");
    expect_refusal("mazepath field in.tif --costs -o /dev/full --format tif", "cannot write");
}

TEST_F(Rasters, AFieldGivesSourcesACorridorOrAList) {
    sandbox.write("row.csv", "1,2,3,nan,1\n");
    const std::string field = "mazepath field row.csv --costs --start 2,0 ";
    EXPECT_EQ(output(field + "--start 0,0 --sources --csv"), "1,0,0,,\n");
    EXPECT_PRED2(contains, output(field + "--start 0,0 --sources --json"), R"("source": [[1, 0, 0, null, null]])");
    EXPECT_EQ(output(field + "--corridor --goal 1,0 --csv"), "5,2,2,inf,inf\n");
    EXPECT_EQ(output(field + "--reached --max-cost 1 --cell-size 0.5,1 --flow"),
              "x,y,cost,flow\n1,0,1,right\n2,0,0,\n");
    expect_refusal(field + "--goal 1,0", "--corridor");
}

TEST_F(Rasters, RefusesWhatOnlyASidecarSays) {
    run("gdal_translate -q -ot Byte -of PNM in.asc no_data.pgm");
    expect_refusal("mazepath info no_data.pgm --costs", "no data are marked in the .aux.xml");
    run("gdal_translate -q in.asc moved.tif");
    sandbox.write("moved.tif.aux.xml", "<PAMDataset><GeoTransform>0, 1, 0, 0, 0, -1</GeoTransform></PAMDataset>");
    expect_refusal("mazepath info moved.tif --costs", "its place is in the .aux.xml");
    sandbox.write("moved.tif.aux.xml", "<PAMDataset><SRS>GEOGCS[]</SRS></PAMDataset>");
    expect_refusal("mazepath info moved.tif --costs", "its coordinate system is in the .aux.xml");
    run("gdal_translate -q -a_scale 0.1 -co PROFILE=GeoTIFF -a_nodata none in.asc tenths.tif");
    expect_refusal("mazepath info in.asc --costs --heights tenths.tif", "the scale of its heights");
    sandbox.write("in.asc.msk", "");
    expect_refusal("mazepath info in.asc --costs", "marked in the .msk");
}

TEST_F(Rasters, TheSidecarsOfAnOutputDescribeIt) {
    run("gdal_translate -q -a_srs EPSG:32633 in.asc east.tif; gdal_translate -q -a_srs EPSG:32632 in.asc west.tif");
    const std::string field = "mazepath field --costs --start 0,0 -o out.asc ";
    run(field + "east.tif");
    run(field + "west.tif");
    EXPECT_PRED2(contains, output("gdalinfo -stats out.asc"), "32N");
    run(field + "in.asc");
    EXPECT_EQ(output("ls out.*"), "out.asc\n");
    run("mazepath field east.tif --costs --start 0,0 -o east.asc; test -e east.prj");
}

TEST_F(Rasters, TheProjectionOfAnotherDataSetIsNeverChanged) {
    run("gdal_translate -q -a_srs EPSG:32633 in.asc east.tif");
    const std::string field = "mazepath field --costs --start 0,0 -o roads.asc ";
    sandbox.write("roads.shp", "");
    expect_refusal(field + "east.tif", "roads.shp");
    sandbox.write("roads.prj", "theirs");
    for (const char* map : {"east.tif", "in.asc"}) expect_refusal(field + map, "roads.shp");
    run("rm roads.shp");
    expect_refusal(field + "east.tif", "another coordinate system");
    EXPECT_EQ(output("cat roads.*"), "theirs");
}

TEST_F(Rasters, HeightsKeepTheirScaleUnderAVerticalSystem) {
    run("gdal_translate -q -ot Int16 -a_srs EPSG:32633+5773 -a_scale 0.5 in.asc halves.tif");
    Map map = read("in.asc");
    read_heights(sandbox.path("halves.tif"), map);
    EXPECT_EQ(map.heights[2], map.cost({2, 0}) / 2);
}

TEST_F(Rasters, KnowsDegreesInEverySpelling) {
    sandbox.write("G.ASC", "ncols 2\nnrows 1\nxllcorner 10\nyllcorner 50\ncellsize 1\n1 1\n");
    for (const std::string system :
         {"wkt1 EPSG:4326+5773", "wkt2_2015 EPSG:4326", "wkt2 EPSG:4326", "wkt2 EPSG:32632"}) {
        sandbox.write("G.PRJ", output("gdalsrsinfo -o " + system));
        EXPECT_EQ(read("G.ASC").frame.world.value_or(World{}).degrees, !system.ends_with("32632")) << system;
    }
    run("gdal_translate -q -a_srs EPSG:4807 G.ASC grads.tif");
    expect_refusal("mazepath info grads.tif --costs", "not in degrees");

    sandbox.write("grass.txt", "rows: 1\ncols: 3\nnorth: 0\nsouth: 1S\nwest: 178E\neast: 179W\n1 1 1\n");
    const World world = read("grass.txt").frame.world.value_or(World{});
    EXPECT_TRUE(world.degrees);
    EXPECT_EQ(world.to_position({2, 0}).x, 180.5);
}

TEST_F(Rasters, NoDataMayBeSpelledAsAFloat) {
    sandbox.write("f.asc",
                  "ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 1\nNODATA_value 9999.9\n9999.900390625 9999.8");
    EXPECT_EQ(read("f.asc").grid.count_open(), 1);
}

TEST_F(Rasters, ATableMeasuresFromItsSnappedStarts) {
    sandbox.write("g.asc",
                  "ncols 3\nnrows 3\nxllcorner 0\nyllcorner 50\ncellsize 10\nNODATA_value 9\n1 1 1\n1 1 1\n1 9 9\n");
    sandbox.write("g.prj", output("gdalsrsinfo -o wkt1 EPSG:4326"));
    sandbox.write("points.csv", "25,55\n5,75\n");
    for (const std::string words : {"table g.asc points.csv", "solve g.asc --start 25,55 --goal 5,75"})
        EXPECT_PRED2(contains, output("mazepath " + words + " --costs --world --snap --json"), "1693595.");
}

TEST_F(Rasters, TheMapIsItsOwnHeightsByAnyName) {
    EXPECT_PRED2(contains, output("mazepath info in.asc --heights ./in.asc"), "all ground costs 1");
}

}  // namespace
}  // namespace mazepath::test
