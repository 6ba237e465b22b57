// Vector layers in and out. ogr2ogr writes the inputs, and GDAL's tools judge the outputs.
#include "rasters.hpp"

namespace mazepath::test {
namespace {

class Vectors : public Rasters {
protected:
    // 7×3 cells of 10 m from 500000,4100000, which all cost 1.
    Vectors() { make("map.tif", std::vector<std::string>(3, "1 1 1 1 1 1 1"), "-a_srs EPSG:32632"); }

    // Each feature is a name and well-known text, in the map's system.
    void layer(const std::string& file, const std::vector<std::array<std::string, 2>>& features,
               const std::string& options = "-t_srs EPSG:4326") const {
        std::string table = "name,WKT\n";
        for (const auto& [name, shape] : features) table.append(name).append(",\"").append(shape).append("\"\n");
        sandbox.write("features.csv", table);
        run("ogr2ogr -oo KEEP_GEOM_COLUMNS=NO -s_srs EPSG:32632 " + options + " " + file + " features.csv");
    }
    [[nodiscard]] std::string rows_of(const std::string& file) const {
        return output("ogr2ogr -f CSV -lco STRING_QUOTING=IF_NEEDED -lco LINEFORMAT=LF /vsistdout/ " + file);
    }

    const std::array<std::string, 2> west{"west", "POINT(500005 4100015)"};
    const std::array<std::string, 2> east{"east", "POINT(500065 4100015)"};
    const std::string solve = "solve map.tif --costs --world --moves 4 ";
};

TEST_F(Vectors, AnyFormatAndAnySystemGiveThePoints) {
    for (const auto& [ending, system] : std::vector<std::array<std::string, 2>>{{".geojson", "EPSG:4326"},
                                                                                {".json", "EPSG:3857"},
                                                                                {".gpkg", "EPSG:3035"},
                                                                                {".shp", "EPSG:32633"},
                                                                                {".kml", "EPSG:4326"}}) {
        layer("a" + ending, {west}, "-t_srs " + system);
        layer("b" + ending, {east}, "-t_srs " + system);
        const std::string answer = output("mazepath " + solve + "--json --start a" + ending + " --goal b" + ending);
        EXPECT_PRED2(contains, answer, R"("start": [0, 1], "goal": [6, 1], "start_name": "west", "goal_name": "east")");
    }
    run("rm a.prj");
    expect_refusal("mazepath " + solve + "--start a.shp", "has no coordinate system");
    expect_refusal("mazepath " + solve + "--start a.gpkg --goal b.gpkg -o a.gpkg", "this is an input");
    expect_refusal("mazepath " + solve + "--start missing.gpkg", "cannot open");
}

TEST_F(Vectors, ABarrierBlocksTheCellsThatGdalBurns) {
    make("big.tif", std::vector<std::string>(9, "1 1 1 1 1 1 1 1 1 1 1 1"), "-a_srs EPSG:32632 -ot Float32");
    layer("walls.gpkg", {{"fence", "LINESTRING(500033 4100097,500048 4100052,500021 4100031)"},
                         {"lake",
                          "POLYGON((500062 4100003,500131 4100012,500111 4100068,500057 4100061,500062 4100003),"
                          "(500075 4100015,500102 4100018,500103 4100052,500072 4100051,500075 4100015))"}});
    const std::string field = " --costs --start 0,8 --start 8,5 --start 11,0 --csv";
    const std::string avoided = output("mazepath field big.tif --avoid walls.gpkg" + field);
    run("ogr2ogr -t_srs EPSG:32632 utm.gpkg walls.gpkg && gdal_rasterize -q -at -burn -1 utm.gpkg big.tif");
    EXPECT_EQ(avoided, output("mazepath field big.tif" + field));
    EXPECT_PRED2(contains, avoided, "inf");
}

TEST_F(Vectors, AnEdgeThatIsStraightInDegreesIsACurveOnTheMap) {
    for (const auto& [system, ring] :
         {std::pair<std::string, std::string>{"EPSG:5070 -a_ullr -1e6 2.8e6 1e6 0.8e6",
                                              "[-104,37],[-90,37],[-90,41],[-104,41],[-104,37]"},
          {"EPSG:3031 -a_ullr -1e6 1e6 1e6 -1e6", "[-180,-90],[180,-90],[180,-85],[-180,-85],[-180,-90]"}}) {
        make("big.tif", {"1"}, "-ot Float32 -outsize 40 40 -a_srs " + system);
        sandbox.write("box.json", R"({"type": "Polygon", "coordinates": [[)" + ring + "]]}");
        const std::string field = "mazepath field big.tif --costs --start 0,0 --csv";
        const std::string avoided = output(field + " --avoid box.json");
        run("ogr2ogr -overwrite -segmentize 0.05 -t_srs " + system.substr(0, 9) + " dense.gpkg box.json");
        run("gdal_rasterize -q -at -burn -1 dense.gpkg big.tif");
        EXPECT_EQ(avoided, output(field)) << system;
        EXPECT_PRED2(contains, avoided, "inf");
    }
}

TEST_F(Vectors, AGeometryThatCannotBeParsedIsAnError) {
    for (const std::string kind : {"Polygon", "MultiPolygon", "MultiLineString"}) {
        sandbox.write("a.json", R"({"type": "Feature", "properties": {}, "geometry": {"type": ")" + kind +
                                    R"(", "coordinates": [[9, 37], [9, 38], [10, 37], [9, 37]]}})");
        expect_refusal("mazepath " + solve + "--avoid a.json", "no geometry");
    }
}

TEST_F(Vectors, ALineOrAnAreaIsReachedAtItsBestCell) {
    layer("west.geojson", {west});
    layer("road.geojson", {{"road", "LINESTRING(500045 4100029,500069 4100001)"}});
    layer("shore.geojson", {{"shore", "LINESTRING(500015 4100025,500055 4100025)"}});
    EXPECT_EQ(number(solve + "--start west.geojson --goal road.geojson"), 50);
    const std::string detour = solve + "--start west.geojson --via shore.geojson --goal 500065,4100005";
    EXPECT_EQ(number(detour), 90);
    EXPECT_PRED2(contains, output("mazepath " + detour), "The path goes from 'west' via 'shore'.");
    run("mazepath " + detour + " -o detour.png");
}

TEST_F(Vectors, SourcesAndTablesKeepTheNamesAsText) {
    layer("sites.gpkg",
          {west, {"=1+1", "LINESTRING(500065 4100005,500065 4100025)"}, {R"("a ""b"", c")", "POINT(500015 4100015)"}});
    EXPECT_PRED2(contains, output("mazepath field map.tif --costs --start sites.gpkg --sources --json"),
                 R"("names": ["west", "=1+1", "a \"b\", c"])");
    EXPECT_PRED2(contains, output("mazepath field map.tif --costs --start sites.gpkg --sources --csv"),
                 "0,2,2,2,1,1,1\n");
    EXPECT_EQ(output("mazepath table map.tif sites.gpkg --costs --world -o net.gpkg"),
              R"(from,"west","'=1+1","a ""b"", c"
"west",0,60,10
"'=1+1",60,0,50
"a ""b"", c",10,50,0
)");
    EXPECT_PRED2(contains, rows_of("net.gpkg"), "from,to,status,cost,steps,length,exact\nwest,=1+1,found,60,6,60,1\n");
    const std::string about = output("ogrinfo -al net.gpkg");
    for (const char* fact : {"Feature Count: 6", "UTM zone 32N", "LINESTRING (500005 4100015,500015 4100015)"})
        EXPECT_PRED2(contains, about, fact);
}

TEST_F(Vectors, ABatchWritesItsPathsAsOneLayer) {
    sandbox.write("trips.csv", "name,sx,sy,gx,gy\nlong,0,1,6,1\n,0,0,1,0\noff,0,0,9,9\n");
    for (const std::string file : {"paths.geojson", "paths.gpkg", "paths.gpkg"}) {
        EXPECT_EQ(output("mazepath batch map.tif trips.csv --costs --no-path -o " + file), "");
        EXPECT_EQ(rows_of(file), "name,status,cost,steps,length,exact\nlong,found,6,6,6,1\nline 3,found,1,1,1,1\n");
        expect_line_to(file,
                       output("echo 500065 4100015 | gdaltransform -output_xy -s_srs EPSG:32632 -t_srs EPSG:4326"));
    }
    EXPECT_PRED2(contains, output("mazepath batch map.tif trips.csv --costs --format svg -o -"), "#e24c08");
    layer("project.gpkg", {west});
    expect_refusal("mazepath batch map.tif trips.csv --costs -o project.gpkg", "would be lost");
    make("moon.tif", {"1 1"}, "-a_srs '+proj=longlat +R=1737400' -a_ullr 0 1 2 0");
    expect_refusal("mazepath solve moon.tif --costs -o moon.geojson", "GeoPackage");
    run("mazepath solve moon.tif --costs -o moon.gpkg");
}

TEST_F(Vectors, WhatIsAmbiguousOrElsewhereIsNamed) {
    layer("two.gpkg", {west}, "-t_srs EPSG:4326 -nln huts");
    layer("two.gpkg", {east, {"far", "POINT(600000 4100000)"}}, "-t_srs EPSG:4326 -update -nln peaks");
    expect_refusal("mazepath " + solve + "--start two.gpkg", "1 'huts', 2 'peaks'");
    const Outcome outcome = sandbox.run("mazepath " + solve + "--start two.gpkg:huts --goal two.gpkg:peaks");
    EXPECT_PRED2(contains, outcome.out, "cost 60");
    EXPECT_PRED2(contains, outcome.err, "skipping 1 of 2 features outside the map, such as 'far'");
    expect_refusal("mazepath " + solve + "--via two.gpkg:peaks", "'far' is outside");
    expect_refusal("mazepath table map.tif two.gpkg:peaks --costs", "'far' is outside");
    make("holes.tif", {"1 1", "-1 1", "1 1"}, "-a_srs EPSG:32632");
    expect_refusal("mazepath solve holes.tif --costs --start two.gpkg:huts",
                   "the start 'west' is on a cell with no data");
    expect_refusal("mazepath table holes.tif two.gpkg:huts --costs", "the feature 'west'");
    run("mazepath solve holes.tif --costs --start two.gpkg:huts --snap");

    sandbox.write("utm.geojson", R"({"type": "Point", "coordinates": [500005, 4100015]})");
    expect_refusal("mazepath " + solve + "--avoid utm.geojson", "not in longitude and latitude");
    sandbox.write("linked.geojson", R"({"type": "FeatureCollection", "features": [],
        "crs": {"type": "link", "properties": {"href": "http://a.invalid/crs"}}})");
    expect_refusal("mazepath " + solve + "--avoid linked.geojson", "only local data");
    sandbox.write("maze.txt", "0 0\n");
    expect_refusal("mazepath solve maze.txt --avoid two.gpkg:huts", "a place in the world");
}

}  // namespace
}  // namespace mazepath::test
