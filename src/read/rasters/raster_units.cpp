// Decides how long a raster's cells are, and how high its samples.
#include <array>
#include <cmath>
#include <fstream>

#include "base/text_writer.hpp"
#include "map/ellipsoid.hpp"
#include "mazepath/detail/rasters.hpp"
#include "read/rasters/measures.hpp"
#include "read/text/characters.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail {
namespace read::rasters {
namespace {

constexpr const char* note_of_no_system = "with no coordinate system, its coordinates count as metres";

// Labelled axes may say what a missing system would have said.
SystemFacts system_or_guess(const RasterFacts& facts) {
    if (!facts.system.wkt.empty()) return facts.system;
    const std::string name = to_lower(facts.axis_name);
    if (name != "lon" && name != "longitude" && !to_lower(facts.axis_unit).starts_with("degree"))
        return {.unit = metres_in(facts.axis_unit).value_or(1)};
    return {.wkt = R"(GEOGCS["WGS 84",DATUM["WGS_1984",SPHEROID["WGS 84",6378137,298.257223563]],)"
                   R"(PRIMEM["Greenwich",0],UNIT["degree",0.0174532925199433],AUTHORITY["EPSG","4326"]])",
            .is_geographic = true,
            .equator_radius = Ellipsoid().equator_radius,
            .flattening = Ellipsoid().flattening};
}

// Whether every cell's centre is a valid longitude and latitude, if the unit is this many degrees.
bool centres_fit_degrees(const World& world, Point cells, double unit) {
    const auto fits = [&](Point cell) {
        const Position centre = world.to_position(cell);
        return std::abs(centre.x * unit) <= 540 && std::abs(centre.y * unit) <= 90.001;
    };
    return fits({0, 0}) && fits(cells - Point{1, 1});
}

// A local grid starts at 0,0, and a file's cells of lengths are whole millimetres, from a centimetre up.
bool may_be_degrees(const RasterFacts& facts, const World& world, Point cells) {
    const double size = world.resolution;
    const double nearest_y = std::min(std::abs(world.origin.y), std::abs(world.transform()[3]));
    if (!centres_fit_degrees(world, cells, 1) || std::max(std::abs(world.origin.x), nearest_y) < 0.51 * size)
        return false;
    const bool is_length = size >= 0.01 && std::abs(std::remainder(size * 1000, 1)) < 1e-6;
    return size <= 5 && (!is_length || !facts.axis_name.empty());
}

std::string doubt_about(const RasterFacts& facts, const Map& map, Point cells, const World& world) {
    const std::optional<double> axis_unit = metres_in(facts.axis_unit);
    const double turn = world.period / world.resolution;
    if (!facts.doubt.empty()) return facts.doubt;
    if (map.crs.empty() && !axis_unit && may_be_degrees(facts, world, cells)) {
        return "the raster has no coordinate system, and its coordinates may be degrees; give it one, with "
               "gdal_translate -a_srs or rio.write_crs, or state the size of a cell";
    }
    if (axis_unit && !world.degrees && std::abs(*axis_unit / world.unit - 1) > 1e-3) {
        return "the axes are in " + quote(facts.axis_unit) +
               ", and the coordinate system is not; convert the axes to its unit";
    }
    if (world.degrees && !centres_fit_degrees(world, cells, 360 / world.period))
        return "the raster's longitudes and latitudes are out of range; check its coordinate system";
    if (turn > 0 && cells.x >= turn + 0.5) {
        return "the raster overlaps itself around the globe; crop it with gdal_translate -srcwin 0 0 " +
               std::to_string(std::lround(turn)) + " " + std::to_string(cells.y) + " IN OUT";
    }
    return world.doubt;
}

// The older .prj files of ArcInfo are tables, whose line for the heights GDAL does not read.
std::optional<double> unit_in_projection_file(const std::filesystem::path& raster) {
    std::ifstream table(projection_file_of(raster));
    for (std::string word; table >> word;) {
        if (to_lower(word) != "zunits" || !(table >> word)) continue;
        const double units_a_metre = parse_number(word).value_or(0);
        return units_a_metre > 0 ? std::optional(1 / units_a_metre) : metres_in(word);
    }
    return std::nullopt;
}

}  // namespace

std::string in_digits(double number) {
    std::string text;
    TextWriter writer(text);
    writer.write_rounded(number, 6);
    writer.flush();
    return text;
}

std::optional<double> metres_in(std::string_view unit) {
    constexpr auto units = std::to_array<std::pair<std::string_view, double>>({
        {" m meter metre masl mamsl ", 1},
        {" ft foot feet international ", 0.3048},
        {" us ftus usft ussurveyfoot survey ", 1200.0 / 3937},
        {" km kilometer kilometre ", 1e3},
        {" dm decimeter decimetre ", 0.1},
        {" cm centimeter centimetre ", 0.01},
        {" mm millimeter millimetre ", 1e-3},
        // ImageJ writes the Greek letter as an escape.
        {" um µm μm \\u00b5m micron micrometer micrometre ", 1e-6},
        {" nm nanometer nanometre ", 1e-9},
    });
    const std::string name = to_lower(trim(unit));
    const std::string word = name.ends_with("_us") ? "us" : name.substr(0, name.find_first_of(" _-(,."));
    const std::string singular = word.size() > 4 && word.ends_with('s') ? word.substr(0, word.size() - 1) : word;
    for (const auto& [names, metres] : units) {
        if (contains(names, ' ' + singular + ' ')) return metres;
    }
    return std::nullopt;
}

}  // namespace read::rasters

std::filesystem::path projection_file_of(std::filesystem::path raster) {
    std::error_code missing;
    for (const char* extension : {".prj", ".PRJ"}) {
        if (raster.has_stem() && std::filesystem::is_regular_file(raster.replace_extension(extension), missing))
            return raster;
    }
    return {};
}

std::string wkt_beside(const RasterFacts& facts) {
    if (!facts.transform || !facts.system.wkt.empty()) return "";
    std::ifstream file(projection_file_of(facts.file));
    const std::string text(std::istreambuf_iterator<char>(file), {});
    return {std::ranges::find_if(text, read::text::is_letter), text.end()};
}

void name_axis(RasterFacts& facts, const MetadataItem& item) {
    // These formats keep coordinates as arrays, which GDAL ignores if they are unevenly spaced.
    if (facts.driver == "netCDF" || facts.driver == "Zarr" || facts.driver.starts_with("HDF"))
        facts.has_coordinates = true;
    if (!facts.system.wkt.empty()) return;
    if (facts.driver == "netCDF") facts.axis_name = "x";
    for (const std::string name : {"lon", "longitude", "rlon", "x"}) {
        if (item(name + "#units").empty()) continue;
        facts.axis_name = name;
        facts.axis_unit = item(name + "#units");
    }
}

void place_raster(const RasterFacts& facts, Map& map, std::optional<Point> whole) {
    using namespace read::rasters;
    if (!facts.transform && facts.has_control_points) {
        throw InputError(
            "the raster is placed by control points, and so may be rotated or sheared; make it north-up with gdalwarp");
    }
    if (!facts.transform && (facts.has_coordinates || !facts.system.wkt.empty()) && !map.cell_size) {
        map.cell_size = CellSize{};
        map.cell_unit = "cells";
        map.notes.emplace_back("it gives no single cell size, so lengths are in cells");
    }
    if (!facts.transform) return;
    const SystemFacts system = system_or_guess(facts);
    const Point cells = whole.value_or(map.size().flat());
    World world = World::from_transform(*facts.transform, cells.y, system.is_geographic);
    if (system.is_geographic) {
        world.rows = Ellipsoid{system.equator_radius, system.flattening}.rows_of_degrees(world, system.unit);
        world.period /= system.unit;
    } else {
        world.unit = system.unit;
        const auto has_data = [&](Point cell) { return whole || map.grid.is_open(cell); };
        if (system.to_degrees) measure_projection(system, cells, has_data, world);
    }
    map.crs = system.wkt;
    world.doubt = doubt_about(facts, map, cells, world);
    std::erase(map.notes, note_of_no_system);
    if (map.crs.empty() && world.doubt.empty() && world.unit == 1) map.notes.emplace_back(note_of_no_system);
    if (world.spans_globe(cells.x)) map.notes.emplace_back("it spans the globe");
    map.frame.world = std::move(world);
    map.moves = Moves::eight;
}

void describe_raster(const RasterFacts& facts, Map& map) {
    using read::rasters::in_digits;
    map.format = facts.driver + " raster";
    if (facts.driver == "GTiff") map.format = facts.transform ? "GeoTIFF" : "TIFF";
    std::vector<std::string> notes{"samples are costs"};
    if (facts.scale != 1) notes.push_back("its scale is " + in_digits(facts.scale));
    if (facts.offset != 0) notes.push_back("its offset is " + in_digits(facts.offset));
    if (facts.no_data) notes.push_back("no data (" + in_digits(*facts.no_data) + ") is a wall");
    map.notes.insert(map.notes.begin(), notes.begin(), notes.end());
}

void refuse_as_maze(const RasterFacts& facts) {
    if (facts.system.wkt.empty() && (!facts.transform || facts.bits <= 8)) return;
    throw InputError(Message{"this raster has a place in the world, and is no picture of a maze; say what its numbers ",
                             "mean with ", Option::costs, ", ", Option::tile_costs, " or ", Option::heights});
}

HeightUnit height_unit(const RasterFacts& facts) {
    using namespace read::rasters;
    using namespace read::text;
    const auto with_note = [](double metres, const char* source) {
        return HeightUnit{metres, metres == 1 ? "" : "heights are in units of " + in_digits(metres) + " m, " + source};
    };
    constexpr std::array<std::string_view, 5> no_unit{"", "1", "none", "unknown", "unspecified"};
    const double vertical = facts.system.vertical_unit;
    if (const std::optional<double> metres = metres_in(facts.band_unit))
        return with_note(vertical < 0 ? -*metres : *metres, "as the band says");
    if (vertical != 0) return with_note(vertical, "as the vertical system says");
    if (!is_one_of(to_lower(trim(facts.band_unit)), no_unit)) {
        throw InputError("the heights are in " + quote(facts.band_unit) +
                         ", which is not a known length; correct that, as with gdal_edit.py -units m");
    }
    if (const std::optional<double> metres = unit_in_projection_file(facts.file))
        return with_note(*metres, "as the .prj file says");
    // GIS programs assume the same. A map in kilometres has no heights in kilometres.
    const bool is_in_feet = !facts.system.is_geographic && std::abs(facts.system.unit - 0.3048) < 1e-3;
    return with_note(is_in_feet ? facts.system.unit : 1, "like its coordinates");
}

}  // namespace mazepath::detail
