// Writes georeferenced fields and paths for GIS programs.
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <sstream>

#include "base/json_writer.hpp"
#include "files/coordinate_systems.hpp"
#include "files/tiff_calls.hpp"
#include "mazepath/files.hpp"

namespace mazepath {
namespace detail::files {
namespace {

constexpr int no_data = -9999;

// A map that is not georeferenced is placed where GIS programs show a plain picture.
World place_of(const Map& map) {
    const std::int32_t height = map.size().y;
    return map.frame.world.value_or(World{.origin = {0, -1.0 * height}, .height = height});
}

void refuse_floors(const Map& map) {
    if (map.frame.has_floors())
        throw UnsupportedError("the formats of GIS cannot hold floors; write .npy, JSON or a table");
}

void check_layer(const Map& map, const Field& field, FieldLayer layer) {
    refuse_floors(map);
    if (layer == FieldLayer::flow) require_flow(!field.flow.empty());
    const std::array sizes{field.costs.size(), field.flow.size(), field.sources.size()};
    if (map.size().flat() != Point{field.width, field.height} ||
        sizes.at(static_cast<std::size_t>(layer)) != static_cast<std::size_t>(field.width) * field.height) {
        throw InputError("the field is of another map, or lacks that layer");
    }
}

void read_layer(const Field& field, FieldLayer layer, std::int32_t y, bool is_south_up, std::vector<double>& row) {
    row.resize(field.width);
    for (std::size_t x = 0, i = row.size() * y; x < row.size(); ++x, ++i) {
        if (layer == FieldLayer::costs) row[x] = std::isfinite(field.costs[i]) ? field.costs[i] : no_data;
        if (layer == FieldLayer::sources) row[x] = field.sources[i] != Field::no_source ? field.sources[i] : no_data;
        if (layer != FieldLayer::flow) continue;
        // As GRASS gives them: degrees from east toward north, here to a thousandth.
        const Place step = field.step(field.flow[i], i);
        const double angle =
            std::round(std::atan2(is_south_up ? step.y : -step.y, step.x) * 180e3 / std::numbers::pi) / 1e3;
        row[x] = step == Place{} ? no_data : angle + (angle > 0 ? 0 : 360);
    }
}

void set_place(TIFF* tiff, const Map& map) {
    static std::array<char, 4> name{"Geo"};  // libtiff keeps the pointer
    const auto declare = [&](std::uint32_t tag, TIFFDataType type) {
        const TIFFFieldInfo info{tag,
                                 TIFF_VARIABLE,
                                 TIFF_VARIABLE,
                                 type,
                                 FIELD_CUSTOM,
                                 1,
                                 type != TIFF_ASCII ? std::uint8_t{1} : std::uint8_t{0},
                                 name.data()};
        libtiff().TIFFMergeFieldInfo(tiff, &info, 1);
    };
    const auto set_array = [&](std::uint32_t tag, TIFFDataType type, const auto& values) {
        declare(tag, type);
        if (!values.empty()) libtiff().TIFFSetField(tiff, tag, static_cast<int>(values.size()), values.data());
    };
    const auto set_text = [&](std::uint32_t tag, const std::string& text) {
        declare(tag, TIFF_ASCII);
        if (!text.empty()) libtiff().TIFFSetField(tiff, tag, text.c_str());
    };
    const auto [left, width, shear, top, lean, step] = place_of(map).transform();
    if (shear == 0 && lean == 0 && step < 0) {
        set_array(pixel_scale_tag, TIFF_DOUBLE, std::array{width, -step, 0.0});
        set_array(tie_points_tag, TIFF_DOUBLE, std::array<double, 6>{0, 0, 0, left, top, 0});
    } else {
        set_array(transform_tag, TIFF_DOUBLE,
                  std::array<double, 16>{width, shear, 0, left, lean, step, 0, top, 0, 0, 0, 0, 0, 0, 0, 1});
    }
    const CoordinateSystem crs = as_geo_keys(map.crs);
    set_array(geo_keys_tag, TIFF_SHORT, crs.keys);
    set_array(geo_numbers_tag, TIFF_DOUBLE, crs.numbers);
    set_text(geo_text_tag, crs.text);
    set_text(no_data_tag, std::to_string(no_data));
}

bool write_tiff(std::streambuf& bytes, const Map& map, const Field& field, FieldLayer layer) {
    std::string failure;
    const TiffHandle tiff = open_tiff(bytes, field.costs.size() < 500'000'000 ? "w" : "w8", failure);
    if (!tiff) return false;
    for (const auto& [tag, value] : {std::pair{TIFFTAG_IMAGEWIDTH, field.width},
                                     {TIFFTAG_IMAGELENGTH, field.height},
                                     {TIFFTAG_BITSPERSAMPLE, 64},
                                     {TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP},
                                     {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK},
                                     {TIFFTAG_SAMPLESPERPIXEL, 1},
                                     {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG},
                                     {TIFFTAG_ROWSPERSTRIP, 1 + 8192 / field.width}}) {
        libtiff().TIFFSetField(tiff.get(), tag, value);
    }
    set_place(tiff.get(), map);
    const bool is_south_up = place_of(map).row_height.value_or(1) < 0;
    std::vector<double> row;
    for (std::int32_t y = 0; y < field.height; ++y) {
        read_layer(field, layer, y, is_south_up, row);
        if (libtiff().TIFFWriteScanline(tiff.get(), row.data(), y, 0) < 0) return false;
    }
    return libtiff().TIFFFlush(tiff.get()) != 0;
}

}  // namespace
}  // namespace detail::files

void write_geotiff(std::ostream& output, const Map& map, const Field& field, FieldLayer layer) {
    detail::files::check_layer(map, field, layer);
    // A TIFF's first bytes are written last, so for a pipe it is made in memory.
    std::stringbuf copy;
    const bool is_direct = output.tellp() == 0;
    if (!detail::files::write_tiff(is_direct ? *output.rdbuf() : copy, map, field, layer))
        output.setstate(std::ios::badbit);
    output << copy.view();
}

void write_ascii_grid(std::ostream& output, const Map& map, const Field& field, FieldLayer layer) {
    detail::files::check_layer(map, field, layer);
    const World world = detail::files::place_of(map);
    if (world.yaw != 0) throw UnsupportedError("an ASCII grid cannot be rotated, as this map is; write a GeoTIFF");
    const double row_height = world.row_height.value_or(world.resolution);
    detail::TextWriter text(output);
    text << "ncols " << field.width << "\nnrows " << field.height << "\nxllcorner " << world.origin.x << "\nyllcorner "
         << std::min(world.origin.y, world.transform()[3]);
    if (std::abs(row_height) == world.resolution) text << "\ncellsize " << world.resolution;
    if (std::abs(row_height) != world.resolution)
        text << "\ndx " << world.resolution << "\ndy " << std::abs(row_height);
    // GDAL takes the cells for whole numbers, of 32 bits, unless it sees a point.
    text << "\nNODATA_value " << detail::files::no_data << (layer == FieldLayer::costs ? ".0" : "");
    std::vector<double> row;
    for (std::int32_t y = 0; y < field.height; ++y) {
        detail::files::read_layer(field, layer, row_height < 0 ? field.height - 1 - y : y, row_height < 0, row);
        for (std::size_t x = 0; x < row.size(); ++x) text << (x == 0 ? '\n' : ' ') << row[x];
    }
    (text << '\n').flush();
}

void write_geojson(std::ostream& output, const Map& map, const MapResult& result) {
    constexpr int wgs84 = 4326;
    detail::files::refuse_floors(map);
    const int code = detail::files::epsg_code(map.crs);
    const std::string crs = code != 0 ? "urn:ogc:def:crs:EPSG::" + std::to_string(code) : printable(to_wkt(map.crs));
    const World world = detail::files::place_of(map);
    detail::TextWriter text(output);
    detail::JsonWriter json(text);
    const auto write_place = [&](Place place) {
        json.tuple(world.to_position(place.flat()).x, world.to_position(place.flat()).y);
    };
    const auto write_path = [&] {
        json.key("type").value("Feature");
        json.key("properties").object([&] {
            json.key("status").value(to_string(result.status));
            json.key("cost").value(result.cost);
            json.key("steps").value(result.steps);
            json.key("length").value(result.length);
            json.key("exact").value(result.exact);
        });
        json.key("geometry").object([&] {
            json.key("type").value("LineString");
            json.key("coordinates").array([&] {
                const std::vector<Place>& line = result.waypoints.empty() ? result.path : result.waypoints;
                std::ranges::for_each(line, write_place);
                if (line.size() == 1) write_place(line.front());  // a line needs two
            });
        });
    };
    json.object([&] {
        json.key("type").value("FeatureCollection");
        if (!crs.empty() && code != wgs84) {
            json.key("crs").object([&] {
                json.key("type").value("name");
                json.key("properties").object([&] { json.key("name").value(crs); });
            });
        }
        json.key("features").array([&] {
            if (result.has_path()) json.object(write_path);
        });
    });
    (text << '\n').flush();
}

}  // namespace mazepath
