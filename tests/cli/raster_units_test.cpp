// Lengths and heights in true metres. The expected values are worked out here, from the shapes of the globes.
#include <cmath>
#include <numbers>

#include "rasters.hpp"

namespace mazepath::test {
namespace {

constexpr double radian = 180 / std::numbers::pi;
constexpr double us_foot = 1200.0 / 3937;

// The metres in a degree of longitude on WGS 84.
double degree_at(double latitude) {
    return 6'378'137 * std::cos(std::atan(0.99664718933525 * std::tan(latitude / radian))) / radian;
}

double walking_time(double length, double slope) { return length * 0.6 * std::exp(3.5 * std::abs(slope + 0.05)); }

TEST_F(Rasters, LengthsAreMetresInEveryUnitAndOnEveryGlobe) {
    const double mercator = std::atan(std::sinh(8'400'005 / 6'378'137.0)) * radian;
    for (const auto& [place, metres] : std::vector<std::pair<std::string, double>>{
             {"EPSG:32632", 20},
             {"EPSG:2263 -a_ullr 1000000 200010 1000030 200000", 20 * us_foot},
             {"'+proj=utm +zone=32 +datum=WGS84 +units=km' -a_ullr 500 4101 503 4100", 2000},
             {R"('LOCAL_CS["mine",UNIT["foot",0.3048]]')", 20 * 0.3048},
             {"EPSG:3857 -a_ullr 0 8400010 30 8400000", 20 / 6'378'137.0 * radian * degree_at(mercator)},
             {"'+proj=eqc +R=1000000' -a_ullr 0 1000005 30 999995", 20 * std::cos(1)},
             {"'+proj=cea +R=1000000' -a_ullr 0 600005 30 599995", 20 * 0.8},
             {"'+proj=longlat +R=1737400' -a_ullr 0 60.5 3 59.5", 1'737'400 / radian},
             {"EPSG:4326 -a_ullr 0 60.5 3 59.5", 2 * degree_at(60)},
             {"EPSG:4807 -a_ullr 0 0.5 3 -0.5", 1.8 * 6'378'249.2 / radian}}) {
        make("a.tif", {"1 1 1"}, "-a_srs " + place);
        EXPECT_NEAR(number("solve a.tif --costs --world") / metres, 1, 1e-8) << place;
        EXPECT_NEAR(number("solve a.tif --costs --world", "length") / metres, 1, 1e-8) << place;
    }
    make("tall.tif", {"1", "1", "1"}, "-a_srs '+proj=merc +R=1000000' -a_ullr 0 1000015 10 999985");
    EXPECT_NEAR(number("solve tall.tif --costs --world"), 20 / std::cosh(1), 1e-6);
}

TEST_F(Rasters, AProjectionThatIsFarFromTheGroundIsRefusedWithARemedyThatWorks) {
    for (const std::string place :
         {"EPSG:32632 -a_ullr 3500000 10 3500030 0", "ESRI:54008 -a_ullr 6e6 6000010 6000030 6e6",
          "EPSG:3031 -a_ullr 0 6000010 30 6000000"}) {
        make("IN.tif", {"1 1 1"}, "-a_srs " + place);
        EXPECT_EQ(number("solve IN.tif --costs"), 2);
        expect_refusal("mazepath solve IN.tif --costs --world", "gdalwarp -t_srs EPSG:4326 IN.tif OUT.tif");
        run("gdalwarp -q -overwrite -t_srs EPSG:4326 IN.tif OUT.tif && mazepath info OUT.tif --costs --world");
    }
    make("near.tif", {"1 1 1"}, "-a_srs EPSG:32632 -a_ullr 2000000 10 2000030 0");
    EXPECT_EQ(number("solve near.tif --costs --world"), 20);
}

TEST_F(Rasters, CoordinatesThatMayBeDegreesNeedASystem) {
    make("a.tif", {"1 1 1"}, "-a_ullr 10 46.001 10.003 46");
    expect_refusal("mazepath solve a.tif --heights a.tif --hiking", "may be degrees");
    EXPECT_NEAR(number("solve a.tif --heights a.tif --hiking --cell-size 10,10"), walking_time(20, 0), 1e-9);
    make("a.nc", {"1 1 1", "1 1 1"}, "-a_ullr 0 60.5 3 58.5");
    EXPECT_NEAR(number("solve a.nc --costs --world --start 0.5,60 --goal 1.5,60"), degree_at(60), 1e-3);
}

TEST_F(Rasters, HeightsAreMetresHoweverTheirUnitIsGiven) {
    const auto hike = [&](const std::string& name) {
        return number("solve " + name + " --heights " + name + " --hiking");
    };
    make("metres.tif", {"0 10 20"}, "-a_srs EPSG:26910");
    EXPECT_NEAR(hike("metres.tif"), walking_time(20, 1), 1e-9);
    sandbox.write("ones.csv", "1,1,1");
    EXPECT_NEAR(number("solve ones.csv --costs --heights metres.tif --hiking"), walking_time(20, 1), 1e-9);

    make("band.tif", {"0 10 20"}, "-a_srs EPSG:26910");
    const auto set_unit = [&](const std::string& unit) {
        sandbox.write("band.tif.aux.xml", "<PAMDataset><PAMRasterBand band='1'><UnitType>" + unit +
                                              "</UnitType></PAMRasterBand></PAMDataset>");
    };
    for (const auto& [unit, metres] : {std::pair{"ft", 0.3048},
                                       {"Feet", 0.3048},
                                       {"US survey foot", us_foot},
                                       {"Foot_US", us_foot},
                                       {"cm", 0.01},
                                       {"meters above sea level", 1}}) {
        set_unit(unit);
        EXPECT_NEAR(hike("band.tif"), walking_time(20, metres), 1e-9) << unit;
    }
    set_unit("K");
    expect_refusal("mazepath solve band.tif --heights band.tif", "not a known length");

    make("vertical.tif", {"0 10 20"}, "-a_srs EPSG:26910+6360");
    EXPECT_NEAR(hike("vertical.tif"), walking_time(20, us_foot), 1e-9);
    make("depths.vrt", {"0 10 20"}, "-a_srs EPSG:26910+6357");
    EXPECT_NEAR(hike("depths.vrt"), walking_time(20, -1), 1e-9);
    make("code.tif", {"0 10 20"}, "-a_srs EPSG:2263 -a_ullr 1000000 200010 1000030 200000");
    EXPECT_NEAR(hike("code.tif"), walking_time(20 * us_foot, 1), 1e-9);
    make("old.asc", {"0 10 20"}, "");
    sandbox.write("old.prj",
                  "Projection UTM\nZone 10\nDatum NAD83\nZunits FEET\nUnits METERS\nSpheroid GRS80\nParameters\n");
    EXPECT_NEAR(hike("old.asc"), walking_time(20, 0.3048), 1e-9);
    EXPECT_PRED2(contains, output("mazepath field old.asc --heights old.asc --hiking -o s.tif; gdalinfo s.tif"),
                 "Unit Type: s");
}

TEST_F(Rasters, HeightsOnOtherCellsAreRefusedWithARemedyThatWorks) {
    make("costs.tif", {"1 1"}, "-a_srs EPSG:32632");
    make("IN.tif", {"4 4 4 4", "4 4 4 4"}, "-a_srs EPSG:32632 -a_ullr 500000 4100010 500020 4100000");
    run("mazepath solve costs.tif --costs --heights IN.tif 2>&1 | grep -o 'gdalwarp.*OUT.tif' | sh");
    run("mazepath solve costs.tif --costs --heights OUT.tif --hiking");
}

TEST_F(Rasters, ARasterThatSpansTheGlobeWraps) {
    const std::string row = "1 1 1 1 1 1 1 1";
    make("globe.tif", {row}, "-a_srs EPSG:4326 -a_ullr -180 1 180 -1");
    const std::string trip = "solve globe.tif --costs --world --start 160,0 --goal 200,0";
    EXPECT_NEAR(number(trip), 45 * degree_at(0), 1e-3);
    EXPECT_NEAR(number(trip + " --wrap none"), 315 * degree_at(0), 1e-3);
    expect_refusal("mazepath " + trip + " --smooth", "set it to none");
    run("mazepath " + trip + " -o path.geojson");
    EXPECT_PRED2(contains, output("ogrinfo -al path.geojson"),
                 "MULTILINESTRING ((157.5 0.0,180 0),(-180 0,-157.5 0.0))");

    make("web.tif", {row}, "-a_srs EPSG:3857 -a_ullr -20037508.34 1 20037508.34 -1");
    EXPECT_EQ(number("solve web.tif --costs"), 1);
    make("twice.tif", {row + " 1"}, "-a_srs EPSG:4326 -a_ullr -202.5 1 202.5 -1");
    expect_refusal("mazepath solve twice.tif --costs --world", "-srcwin 0 0 8 1");
}

TEST_F(Rasters, AnIndexKnowsTheSizesOfItsRows) {
    make("earth.tif", {"1 2", "3 4"}, "-a_srs EPSG:3857");
    make("moon.tif", {"1 2", "3 4"}, "-a_srs '+proj=merc +R=1737400'");
    run("mazepath index earth.tif --costs --world -o a.index");
    EXPECT_EQ(number("solve earth.tif --costs --world --index a.index"), number("solve earth.tif --costs --world"));
    expect_refusal("mazepath solve moon.tif --costs --world --index a.index", "other rules");

    sandbox.write("grass.txt",
                  "north: 60N\nsouth: 54N\nwest: 10E\neast: 14E\nrows: 3\ncols: 4\n1 2 3 1\n1 9 1 1\n2 1 1 4\n");
    for (const std::string stored : {"version2_degrees.index", "version3_degrees.index"}) {
        EXPECT_NEAR(number("solve grass.txt --costs --world --index " MAZEPATH_SOURCE_DIR "/tests/index/" + stored),
                    number("solve grass.txt --costs --world"), 1e-6);
    }
}

TEST_F(Rasters, AStacksVoxelsHaveTheSizeThatItStates) {
    for (
        const std::string description :
        {"ImageJ=1.54\nimages=2\nslices=2\nunit=micron\nspacing=3\n",
         R"(<OME><Pixels SizeZ="2" PhysicalSizeX="0.5" PhysicalSizeY="0.25" PhysicalSizeZ="3000" PhysicalSizeZUnit="nm"/>)"}) {
        sandbox.write("page.pgm", "P5 2 2 255 \1\1\1\1");
        run("gdal_translate -q -mo TIFFTAG_XRESOLUTION=2 -mo TIFFTAG_YRESOLUTION=4 -mo 'TIFFTAG_IMAGEDESCRIPTION=" +
            description + "' page.pgm stack.tif && gdal_translate -q -co APPEND_SUBDATASET=YES page.pgm stack.tif");
        const std::string trip = "solve stack.tif --costs --start 0,0,0 --goal 1,1,1";
        EXPECT_DOUBLE_EQ(number(trip), 0.5 + 0.25 + 3);
        EXPECT_EQ(number(trip + " --cell-size 1,1,1"), 3);
        EXPECT_PRED2(contains, output("mazepath " + trip), "a voxel is 0.5 by 0.25 by 3 µm");
    }
}

TEST_F(Rasters, AHikeNeedsTheSizeOfUnevenCells) {
    make_netcdf("Float32", "5 5 5 5", "");
    const std::string hike = "solve a.nc --heights a.nc --hiking --start 0,0 --goal 1,0";
    expect_refusal("mazepath " + hike, "--cell-size");
    EXPECT_NEAR(number(hike + " --cell-size 100,100"), 60 * std::exp(3.5 * 0.05), 1e-4);
}

TEST_F(Rasters, AHikeNeedsTheSizeOfCellsThatOnlyArraysPlace) {
    make("a.tif", {"0 0 0"}, "");
    sandbox.write("a.vrt", R"(<VRTDataset rasterXSize="3" rasterYSize="1"><Metadata domain="GEOLOCATION">
        <MDI key="X_DATASET">lon.tif</MDI></Metadata><VRTRasterBand dataType="Byte" band="1"/></VRTDataset>)");
    sandbox.write("a.txt", "S.E");
    for (const std::string map : {"a.vrt", "a.txt"}) {
        const std::string walk = "solve " + map + " --heights a.vrt --start 0,0 --goal 2,0";
        EXPECT_EQ(number(walk), 2);
        expect_refusal("mazepath " + walk + " --hiking", "--cell-size");
        EXPECT_NEAR(number(walk + " --hiking --cell-size 100,100"), 142.95, 0.01);
    }
}

TEST_F(Rasters, ASecondRasterMustShareTheMapsSystem) {
    make("a.tif", {"1 1"}, "-a_srs EPSG:32633");
    make("b.tif", {"1 1"}, "-a_srs EPSG:32632");
    make("c.tif", {"1 1"}, "-a_srs '+proj=utm +zone=33 +ellps=WGS84'");
    for (const std::string option : {" --start 0,0 --heights ", " --start-costs "}) {
        expect_refusal("mazepath field a.tif --costs" + option + "b.tif", "another coordinate system");
        run("mazepath field a.tif --costs" + option + "c.tif");
    }
}

TEST_F(Rasters, AStatedSideOfAVoxelIsKeptAndNoneIsInvented) {
    sandbox.write("page.pgm", "P5 2 2 255 \1\1\1\1");
    const auto describe = [&](const std::string& description, bool is_stack) {
        run("gdal_translate -q -mo TIFFTAG_XRESOLUTION=2 -mo TIFFTAG_YRESOLUTION=4 -mo 'TIFFTAG_IMAGEDESCRIPTION=" +
            description + "' page.pgm a.tif");
        if (is_stack) run("gdal_translate -q -co APPEND_SUBDATASET=YES page.pgm a.tif");
    };
    const std::string sides = R"( PhysicalSizeX="0.5" PhysicalSizeY="0.25"/>)";
    for (const std::string& page :
         {std::string("ImageJ=1.54\nunit=um\n"), R"(<OME><Pixels SizeZ="1" SizeT="1")" + sides}) {
        describe(page, false);
        EXPECT_EQ(number("solve a.tif --costs"), 0.75);
    }
    const std::string climb = "solve a.tif --costs --start 0,0,0 --goal 0,0,1";
    describe("ImageJ=1.54\nslices=2\nunit=um\nspacing=3\n", true);
    EXPECT_EQ(number(climb + " --cell-size 0.25,0.25"), 3);
    expect_refusal("mazepath " + climb + " --cell-size 1,1,inf", "--cell-size");
    describe(R"(<OME><Pixels SizeZ="2")" + sides, true);
    EXPECT_EQ(number("solve a.tif --costs --start 0,0,0 --goal 1,1,1"), 3);
    EXPECT_PRED2(contains, output("mazepath info a.tif --costs"), "no distance between slices");
    EXPECT_EQ(number(climb + " --cell-size 1,1,5"), 5);
    describe(R"({"shape": [2, 2, 2], "axes": "CYX"})", true);
    expect_refusal("mazepath " + climb, "one channel");
}

TEST_F(Rasters, AFieldKeepsASystemThatGeoTiffCannotHold) {
    for (const std::string system : {"EPSG:8857", "'+proj=ob_tran +o_proj=longlat +o_lat_p=39 +lon_0=18 +R=6371229'"}) {
        make("a.tif", {"1 1"}, "-a_ullr 0 1 2 0 -a_srs " + system);
        run("mazepath field a.tif --costs --start 0,0 -o out.tif");
        EXPECT_EQ(output("gdalsrsinfo -o proj4 out.tif"), output("gdalsrsinfo -o proj4 a.tif"));
        EXPECT_FALSE(contains(sandbox.read("out.tif"), "PAMDataset"));
    }
    expect_refusal("mazepath field a.tif --costs --start 0,0 --format tif -o - >piped", "second file");
}

}  // namespace
}  // namespace mazepath::test
