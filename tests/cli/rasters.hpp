// A folder in which GDAL's own tools write the command's inputs, and read its outputs.
#pragma once

#include <gtest/gtest.h>

#include "mazepath/files.hpp"
#include "support/grids.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {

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

    // `place` is a longitude and a latitude, with a space between them.
    void expect_line_to(const std::string& name, const std::string& place) const {
        const std::string line = output("ogr2ogr -f CSV -lco GEOMETRY=AS_WKT -t_srs EPSG:4326 /vsistdout/ " + name);
        const std::string last = line.substr(line.rfind(',', line.find(")\"")) + 1);
        EXPECT_NEAR(std::stod(last), std::stod(place), 1e-8) << line;
        EXPECT_NEAR(std::stod(last.substr(last.find(' '))), std::stod(place.substr(place.find(' '))), 1e-8) << line;
    }
    // The first number of this name in the JSON that the command prints.
    [[nodiscard]] double number(const std::string& words, const std::string& name = "cost") const {
        const std::string json = output("mazepath " + words + " --json");
        return std::strtod(&json.at(json.find_first_of("-0123456789", json.find('"' + name + '"'))), nullptr);
    }
    // An ASCII grid of these rows, whose place and system `options` of gdal_translate give.
    void make(const std::string& name, const std::vector<std::string>& rows, const std::string& options) const {
        std::string text = "ncols " + std::to_string(1 + std::ranges::count(rows[0], ' ')) + "\nnrows " +
                           std::to_string(rows.size()) + "\nxllcorner 500000\nyllcorner 4100000\ncellsize 10\n";
        for (const std::string& row : rows) text += row + "\n";
        sandbox.write("rows.txt", text);
        run("gdal_translate -q " + options + " rows.txt " + name);
    }
    // Writes a.nc, which has one row of four unevenly spaced samples. `attributes` are elements of a virtual raster.
    void make_netcdf(const std::string& type, const std::string& samples, const std::string& attributes) const {
        const std::string axes = R"(<Dimension name="y" size="1"/><Dimension name="x" size="4" indexingVariable="x"/>
            <Array name="x"><DataType>Float64</DataType><DimensionRef ref="x"/>
            <InlineValues>0 100 500 2000</InlineValues><Attribute name="standard_name"><DataType>String</DataType>
            <Value>projection_x_coordinate</Value></Attribute></Array>)";
        sandbox.write("a.vrt", "<VRTDataset><Group name='/'>" + axes + "<Array name='z'><DataType>" + type +
                                   "</DataType><DimensionRef ref='y'/><DimensionRef ref='x'/><InlineValues>" + samples +
                                   "</InlineValues>" + attributes + "</Array></Group></VRTDataset>");
        run("gdalmdimtranslate -q a.vrt a.nc");
    }

    Sandbox sandbox;
};

}  // namespace mazepath::test
