// Rasters that GDAL would read only in part, or that could make it open another data set.
#include "rasters.hpp"

namespace mazepath::test {
namespace {

TEST_F(Rasters, AFileThatGdalWouldPadIsRefused) {
    for (const auto& [name, format] :
         {std::pair<std::string, std::string>{"a.dat", "ENVI"}, {"b.bil", "EHdr"}, {"c.nc", "netCDF"}}) {
        run("gdal_translate -q -ot Float32 -outsize 50 50 -of " + format + " in.asc " + name);
        run("gdalbuildvrt -q a.vrt " + name + " && truncate -s 8000 " + name);
        expect_refusal("mazepath info --costs " + name, "cut off");
        expect_refusal("mazepath info --costs a.vrt", "cut off");
    }
    run("gdal_translate -q -ot Byte -outsize 200 200 -co COMPRESS=JPEG -co BLOCKYSIZE=208 in.asc a.tif");
    std::string bytes = sandbox.read("a.tif");
    sandbox.write("a.tif", bytes.replace(bytes.size() - 200, 2, "\xff\xd9"));
    expect_refusal("mazepath info --costs a.tif", "Corrupt JPEG");
}

TEST_F(Rasters, AClassicNetCdfFileMustHaveItsLastSample) {
    for (const std::string version : {"NC", "NC2"}) {
        run("gdal_translate -q -ot Float32 -b 1 -b 1 -co FORMAT=" + version + " in.asc a.nc");
        run("mazepath info --costs a.nc --layer Band2 && truncate -s -1 a.nc");
        expect_refusal("mazepath info --costs a.nc --layer Band2", "cut off");
    }
}

TEST_F(Rasters, NoHeaderOrSidecarMayNameAnotherDataSet) {
    run("gdal_translate -q in.asc in.tif && gdal_translate -q -of VRT in.tif in.vrt");
    for (const std::string format : {"ERS", "GRIB", "ISIS3", "NITF", "PCIDSK"}) {
        run("gdal_translate -q -a_srs EPSG:32632 -ot Byte -of " + format + " in.asc " + format + ".ers");
        expect_refusal("mazepath info --costs " + format + ".ers", "gdal_translate");
    }
    sandbox.write(
        "in.tif.aux.xml",
        R"(<PAMDataset><Metadata domain="OVERVIEWS"><MDI key="OVERVIEW_FILE">other.tif</MDI></Metadata></PAMDataset>)");
    for (const std::string name : {"in.tif", "in.vrt"})
        expect_refusal("mazepath info --costs " + name, "only local data");
    run("rm in.tif.aux.xml && echo '<VRTDataset><PixelFunctionCode/></VRTDataset>' >in.tif.Msk");
    expect_refusal("mazepath info --costs in.tif", "has a script");
}

}  // namespace
}  // namespace mazepath::test
