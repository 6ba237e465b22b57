// Rasters whose missing samples GDAL does not report by itself.
#include <map>

#include "rasters.hpp"

namespace mazepath::test {
namespace {

TEST_F(Rasters, AnAlphaBandOfAnyTypeIsAMask) {
    for (const std::string type : {"Byte", "Int16", "Float32"}) {
        run("gdalwarp -q -overwrite -dstalpha -ot " + type + " in.asc a.tif");
        EXPECT_EQ(read("a.tif").grid, read("in.asc").grid) << type;
    }
}

TEST_F(Rasters, ACellThatHasTheNoDataValuesOfAllBandsIsAWall) {
    make("a.tif", {"1 0 1"}, "-ot Byte -b 1 -b 1 -mo 'NODATA_VALUES=0 0'");
    EXPECT_EQ(read_map(sandbox.path("a.tif"), {.costs = true, .layer = "1"}).grid, drawn({".#."}));
}

TEST_F(Rasters, NetCdfAttributesSayWhichSamplesAreMissing) {
    const std::map<std::string, std::string> attributes{
        {"missing_value", "120"}, {"valid_max", "100"}, {"valid_range", "0</Value><Value>100"}};
    for (const std::string type : {"Byte", "Int16", "Float32"}) {
        for (const auto& [name, value] : attributes) {
            make_netcdf(type, "0 100 120 4",
                        "<Attribute name='" + name + "'><DataType>" + type + "</DataType><Value>" + value +
                            "</Value></Attribute>");
            const Map map = read("a.nc");
            EXPECT_EQ(map.grid.count_open(), 3) << type << ' ' << name;
            EXPECT_FALSE(map.grid.is_open({2, 0})) << type << ' ' << name;
            EXPECT_EQ(map.cost({1, 0}), 100);
        }
    }
}

TEST_F(Rasters, AValidRangeInScaledUnitsMakesNoFalseWalls) {
    const auto make_packed = [&](const std::string& samples, const std::string& type, const std::string& greatest) {
        make_netcdf("Int16", samples,
                    "<Scale>0.1</Scale><Attribute name='valid_range'><DataType>" + type +
                        "</DataType><Value>0</Value><Value>" + greatest + "</Value></Attribute>");
    };
    make_packed("10 995 996 4", "Float32", "99.5");
    EXPECT_EQ(read("a.nc").grid.count_open(), 3);
    EXPECT_DOUBLE_EQ(read("a.nc").cost({1, 0}), 99.5);
    make_packed("10 100 5000 4", "Int16", "100");
    EXPECT_EQ(read("a.nc").grid.count_open(), 3);
    make_packed("10 30000 30001 4", "Int16", "30000");
    EXPECT_EQ(read("a.nc").grid.count_open(), 3);
    make_packed("10 100 500 4", "Float32", "100");
    expect_refusal("mazepath info a.nc --costs", "inside it once they are scaled");
}

TEST_F(Rasters, AGapInAMosaicIsAWall) {
    make("west.tif", {"0 1"}, "-a_ullr 0 10 20 0");
    make("east.tif", {"1 0"}, "-a_ullr 30 10 50 0");
    run("gdalbuildvrt -q gap.vrt west.tif east.tif && gdalbuildvrt -q -te 10 0 60 10 outer.vrt gap.vrt");
    EXPECT_EQ(read("gap.vrt").grid.count_open(), 4);
    EXPECT_FALSE(read("gap.vrt").grid.is_open({2, 0}));
    EXPECT_EQ(read("outer.vrt").grid.count_open(), 3);
    EXPECT_FALSE(read("outer.vrt").grid.is_open({1, 0}));
}

TEST_F(Rasters, AWarpedVirtualRasterMustMarkWhereItsSourceEnds) {
    make("a.tif", {"0 1"}, "-a_nodata none -a_ullr 0 10 20 0");
    const std::string warp = "gdalwarp -q -overwrite -of VRT -te 0 0 30 10 -tr 10 10 a.tif a.vrt ";
    run(warp);
    EXPECT_THROW((void)read("a.vrt"), InputError);
    for (const std::string option : {"-dstalpha", "-dstnodata 9"}) {
        run(warp + option);
        EXPECT_EQ(read("a.vrt").grid.count_open(), 2) << option;
        EXPECT_FALSE(read("a.vrt").grid.is_open({2, 0})) << option;
    }
}

}  // namespace
}  // namespace mazepath::test
