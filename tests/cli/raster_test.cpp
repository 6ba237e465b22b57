// Rasters in and out. GDAL's own tools write the inputs, and read the outputs.
#include "rasters.hpp"

namespace mazepath::test {
namespace {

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

TEST_F(Rasters, OtherFormatsGiveTheSameMap) {
    const Map expected = read("in.asc");
    for (const std::string made : {"in.vrt", "in.nc", "-co FORMAT=NC4 in4.nc", "-of HFA in.img", "-of ENVI in.dat",
                                   "-ot Byte in.bil", "-ot Float32 in.gpkg", "-ot Byte in.png", "-of Zarr in.zarr",
                                   "-ot Float32 -co NBITS=16 half.tif", "-co PROFILE=BASELINE -co TFW=YES base.tif"}) {
        const std::size_t name = made.rfind(' ') + 1;
        run("gdal_translate -q -a_srs EPSG:32632 " + made.substr(0, name) + "in.asc " + made.substr(name));
        const Map map = read(made.substr(name));
        EXPECT_EQ(map.grid, expected.grid) << made;
        EXPECT_EQ(map.world().transform(), expected.world().transform()) << made;
        EXPECT_PRED2(contains, map.crs, "32N") << made;
        EXPECT_EQ(map.moves, Moves::eight);
        if (name == 0) expect_refusal("mazepath solve " + made, "--costs");
    }
    run("rm base.tif.aux.xml; mazepath solve base.tif --costs --start 0,0 --goal 1,0 -o path.geojson");
    EXPECT_PRED2(contains, sandbox.read("path.geojson"), "[[500005, 5100175], [500015, 5100175]]");
}

TEST_F(Rasters, ALayerIsABandOrAVariable) {
    make("one.tif", {"1 1"}, "");
    make("two.tif", {"5 5"}, "");
    run("gdalbuildvrt -q -separate both.vrt one.tif two.tif && gdal_translate -q both.vrt both.nc");
    expect_refusal("mazepath solve both.vrt --costs", "has 2 bands; give --layer");
    expect_refusal("mazepath solve both.nc --costs", "1 'Band1', 2 'Band2'");
    EXPECT_EQ(number("solve both.vrt --costs --layer 2"), 5);
    EXPECT_EQ(number("solve both.nc --costs --layer Band2"), 5);
    EXPECT_EQ(number("solve both.nc --costs --layer Band2:1 --heights both.nc:Band1"), 5);
    EXPECT_EQ(number("solve both.nc --heights both.nc:Band2"), 1);
    expect_refusal("mazepath solve one.tif --costs --heights both.nc", "FILE:LAYER");
    expect_refusal("mazepath solve both.vrt --costs --layer 1 -o two.tif --format png", "this is an input");
}

TEST_F(Rasters, ABandsScaleAndOffsetAlwaysApply) {
    for (const std::string name : {"a.tif", "a.nc", "a.asc", "-of HFA -co COMPRESSED=YES a.img"}) {
        const std::string file = name.substr(name.rfind(' ') + 1);
        make(file, {"0 -200 300"}, "-ot Int16 -a_scale 0.01 -a_offset 10 " + name.substr(0, name.rfind(' ') + 1));
        EXPECT_EQ(number("solve " + file + " --costs"), 8 + 13) << name;
    }
}

TEST_F(Rasters, ARasterWithACoordinateSystemIsNoPictureOfAMaze) {
    for (const std::string name : {"a.tif", "a.png", "a.asc"}) {
        make(name, {"0 1", "0 0"}, "-ot Byte -a_srs EPSG:32632");
        expect_refusal("mazepath solve " + name, "--costs, --tile-costs or --heights");
        EXPECT_EQ(number("solve " + name + " --tile-costs 0=1,1=wall"), 2);
    }
    make("floats.tif", {"1 1.5"}, "-ot Float32");
    expect_refusal("mazepath solve floats.tif", "--costs");
    make("plan.png", {"255 0", "255 255"}, "-ot Byte");
    EXPECT_EQ(number("solve plan.png --world --start 500005,4100015 --goal 500015,4100005"), 20);
}

TEST_F(Rasters, AVirtualRasterMayNameOnlyLocalData) {
    const auto write_virtual = [&](const std::string& name, const std::string& band) {
        sandbox.write(name, R"(<VRTDataset rasterXSize="2" rasterYSize="1"><VRTRasterBand dataType="Byte" band="1")" +
                                band + "</VRTRasterBand></VRTDataset>");
    };
    const auto source = [](const std::string& name) {
        return R"(><SimpleSource><SourceFilename relativeToVRT="1">)" + name + "</SourceFilename></SimpleSource>";
    };
    // The domain "invalid" never resolves.
    sandbox.write("service.xml",
                  R"(<GDAL_WMS><Service name="TMS"><ServerUrl>http://a.invalid/</ServerUrl></Service></GDAL_WMS>)");
    for (const auto& [band, cause] : std::vector<std::array<std::string, 2>>{
             {source("/vsicurl/http://a.invalid/a.tif"), "only local data"},
             {source("https://a.invalid/a.tif"), "only local data"},
             {source("&#47;vsis3/bucket/a.tif"), "only local data"},
             {source("NETCDF:\"https://a.invalid/a.nc\":z"), "only local data"},
             {source("PG:dbname=a"), "not a local file"},
             {source("service.xml"), "not a local raster"},
             {R"( subClass="VRTDerivedRasterBand"><PixelFunctionType>f</PixelFunctionType>
                 <PixelFunctionLanguage>Python</PixelFunctionLanguage><PixelFunctionCode>open("ran", "w")
                 </PixelFunctionCode>)",
              "has a script"}}) {
        write_virtual("inner.vrt", band);
        write_virtual("outer.vrt", source("inner.vrt"));
        for (const std::string name : {"inner.vrt", "outer.vrt"})
            expect_refusal("GDAL_VRT_ENABLE_PYTHON=YES mazepath solve --costs " + name, cause);
    }
    make("masked.tif", {"1 1"}, "");
    run("mv inner.vrt masked.tif.msk");
    expect_refusal("mazepath solve masked.tif --costs", "has a script");
    expect_refusal("mazepath solve - --costs <outer.vrt", "by its path");
    EXPECT_FALSE(std::filesystem::exists(sandbox.path("ran")));
}

TEST_F(Rasters, OnlyAFileThatNeedsGdalLoadsItAndItsPackageIsNamed) {
    run("gdal_translate -q in.asc in.tif; touch $(ldd $(command -v gdalinfo) | grep -o 'libgdal[.so0-9]*' | head -n "
        "1)");
    run("LD_LIBRARY_PATH=. mazepath solve in.asc --costs -o path.geojson");
    expect_refusal("LD_LIBRARY_PATH=. mazepath solve in.tif --costs", "install the package libgdal");
}

TEST_F(Rasters, NoDataMayBeTheLargestFloatOrATileThatIsLeftOut) {
    run("gdalwarp -q -ot Float32 -dstnodata 3.4028234663852886e38 -te 500000 5100000 500700 5100180 -co TILED=YES "
        "-co BLOCKXSIZE=16 -co BLOCKYSIZE=16 -co SPARSE_OK=YES in.asc wide.tif");
    EXPECT_EQ(read("wide.tif").grid.width(), 70);
    EXPECT_EQ(read("wide.tif").grid.count_open(), 20 * 18 - 1);
}

TEST_F(Rasters, NoDataMayBeKeptBesideTheFileOrInAnAlphaBand) {
    for (const std::string make :
         {"gdal_translate -co PROFILE=GeoTIFF",
          "gdal_translate -ot Byte -a_nodata none -mask mask --config GDAL_TIFF_INTERNAL_MASK NO",
          "gdalwarp -ot Byte -dstalpha", "gdal_translate -ot Byte -of PNM"}) {
        run("rm -f in.tif* && " + make + " -q in.asc in.tif");
        EXPECT_EQ(read("in.tif").grid, read("in.asc").grid) << make;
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
        expect_line_to("path.geojson", goal);
        EXPECT_PRED2(contains, sandbox.read("path.geojson"), R"("cost": 70, "steps": 2, "length": 20, "exact": true)");
        EXPECT_FALSE(contains(sandbox.read("path.geojson"), "crs"));
        for (const std::string field : {"out.tif", "out.asc"})
            EXPECT_PRED2(contains, output("gdalinfo " + field), "Unit Type: m * cost");
    }
}

TEST_F(Rasters, ASystemWithNoCodeIsWrittenExactly) {
    const auto solve_in = [](const std::string& system) {
        return "gdal_translate -q -a_srs '" + system + "' in.asc in.tif && " +
               "mazepath solve in.tif --costs --start 0,0 --goal 1,0 -o path.geojson";
    };
    for (const std::string system :
         {"+proj=tmerc +lon_0=9 +k=0.9996012717 +datum=WGS84", "+proj=utm +zone=32 +ellps=intl +towgs84=-87,-98,-121",
          "+proj=laea +lat_0=10 +lon_0=20 +datum=WGS84", "+proj=sterea +lat_0=52 +lon_0=5 +k=0.9999 +datum=WGS84",
          "+proj=tmerc +lon_0=9 +ellps=bessel +pm=ferro"}) {
        run(solve_in(system));
        const std::string goal =
            output("echo 500015 5100175 | gdaltransform -output_xy -t_srs EPSG:4326 -s_srs '" + system + "'");
        expect_line_to("path.geojson", goal);
    }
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

TEST_F(Rasters, ASidecarOverridesTheFilesOwnPlace) {
    run("gdal_translate -q in.asc moved.tif");
    sandbox.write("moved.tif.aux.xml",
                  "<PAMDataset><SRS>EPSG:4326</SRS><GeoTransform>5, 1, 0, 9, 0, -1</GeoTransform></PAMDataset>");
    EXPECT_EQ(read("moved.tif").world().transform(), (std::array<double, 6>{5, 1, 0, 9, 0, -1}));
    EXPECT_TRUE(read("moved.tif").world().degrees);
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
         {"wkt1 EPSG:4326+5773", "wkt_esri EPSG:4326", "wkt2 EPSG:4326", "wkt1 EPSG:32632"}) {
        sandbox.write("G.PRJ", output("gdalsrsinfo -o " + system));
        EXPECT_EQ(read("G.ASC").frame.world.value_or(World{}).degrees, !system.ends_with("32632")) << system;
    }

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
        EXPECT_PRED2(contains, output("mazepath " + words + " --moves 4 --costs --world --snap --json"), "1693595.");
}

TEST_F(Rasters, TheMapIsItsOwnHeightsByAnyName) {
    EXPECT_PRED2(contains, output("mazepath info in.asc --heights ./in.asc"), "all ground costs 1");
}

}  // namespace
}  // namespace mazepath::test
