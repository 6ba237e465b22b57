// Writes a field as a raster that lies where its map does.
#include <array>
#include <cmath>
#include <cstdio>
#include <mutex>
#include <numbers>

#include "base/text_writer.hpp"
#include "files/gis/gdal_calls.hpp"
#include "mazepath/detail/shapes.hpp"
#include "mazepath/files.hpp"

namespace mazepath {
namespace detail::files::gis {
namespace {

constexpr int no_data = -9999;

void check_layer(const Map& map, const Field& field, FieldLayer layer) {
    std::ignore = world_for_output(map);
    if (layer == FieldLayer::flow) require_flow(!field.flow.empty());
    const std::array sizes{field.costs.size(), field.flow.size(), field.sources.size()};
    if (map.size().flat() != Point{field.width, field.height} ||
        sizes.at(static_cast<std::size_t>(layer)) != static_cast<std::size_t>(field.width) * field.height) {
        throw InputError("the field is of another map, or lacks that layer");
    }
}

void layer_row(const Field& field, FieldLayer layer, std::int32_t y, bool is_south_up, std::vector<double>& row) {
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

// While it exists, what GDAL writes to its file /vsistdout/ goes to a stream. So a large raster is never held in
// memory.
class Redirection {
public:
    explicit Redirection(std::ostream& output) {
        const auto write = [](const void* bytes, std::size_t size, std::size_t count, std::FILE* stream) {
            // A failure stays in the stream's state.
            reinterpret_cast<std::ostream*>(stream)->write(static_cast<const char*>(bytes),
                                                           static_cast<std::streamsize>(size * count));
            return count;
        };
        gdal().VSIStdoutSetRedirection(write, reinterpret_cast<std::FILE*>(&output));
    }
    Redirection(const Redirection&) = delete;
    Redirection& operator=(const Redirection&) = delete;
    // NOLINTNEXTLINE(bugprone-exception-escape): the constructor has loaded GDAL
    ~Redirection() { gdal().VSIStdoutSetRedirection(std::fwrite, stdout); }

private:
    static inline std::mutex mutex;
    std::scoped_lock<std::mutex> turn_{mutex};
};

bool write_tiff(const Map& map, const Field& field, FieldLayer layer) {
    constexpr std::array<const char*, 3> options{"STREAMABLE_OUTPUT=YES", "BLOCKYSIZE=1", nullptr};
    const Handle tiff(gdal().GDALCreate(gdal().GDALGetDriverByName("GTiff"), "/vsistdout/", field.width, field.height,
                                        1, GDT_Float64, const_cast<char**>(options.data())),
                      gdal().GDALClose);
    if (!tiff) return false;
    const World world = world_for_output(map);
    gdal().GDALSetGeoTransform(tiff.get(), world.transform().data());
    // GDAL would append the sidecar to the stream.
    if (!map.crs.empty() && geotiff_sidecar(map).empty()) gdal().GDALSetProjection(tiff.get(), map.crs.c_str());
    GDALRasterBandH band = gdal().GDALGetRasterBand(tiff.get(), 1);
    gdal().GDALSetRasterNoDataValue(band, no_data);
    gdal().GDALSetRasterUnitType(band, unit_of(field, layer).c_str());
    std::vector<double> row;
    for (std::int32_t y = 0; y < field.height; ++y) {
        layer_row(field, layer, y, world.row_height.value_or(1) < 0, row);
        if (gdal().GDALWriteBlock(band, 0, y, row.data()) != CE_None) return false;
    }
    return true;
}

}  // namespace
}  // namespace detail::files::gis

std::string unit_of(const Field& field, FieldLayer layer) {
    if (layer == FieldLayer::costs) return field.unit;
    return layer == FieldLayer::flow ? "degrees" : "";
}

std::string geotiff_sidecar(const Map& map) {
    using namespace detail::files::gis;
    if (map.crs.empty()) return "";
    const QuietGdal quiet;
    const MemoryFile file(".tif");
    GDALDatasetH tiff =
        gdal().GDALCreate(gdal().GDALGetDriverByName("GTiff"), file.name().c_str(), 1, 1, 1, GDT_Byte, nullptr);
    if (tiff == nullptr) refuse_with_cause("the GeoTIFF cannot be made", "write another format");
    gdal().GDALSetProjection(tiff, map.crs.c_str());
    gdal().GDALClose(tiff);
    return std::string(file.contents(".aux.xml"));
}

void write_geotiff(std::ostream& output, const Map& map, const Field& field, FieldLayer layer) {
    using namespace detail::files::gis;
    check_layer(map, field, layer);
    const QuietGdal quiet;
    const Redirection redirection(output);
    if (!write_tiff(map, field, layer)) output.setstate(std::ios::badbit);
}

void write_ascii_grid(std::ostream& output, const Map& map, const Field& field, FieldLayer layer) {
    detail::files::gis::check_layer(map, field, layer);
    const World world = detail::world_for_output(map);
    if (world.yaw != 0) throw UnsupportedError("an ASCII grid cannot be rotated, as this map is; write a GeoTIFF");
    const double row_height = world.row_height.value_or(world.resolution);
    detail::TextWriter text(output);
    text << "ncols " << field.width << "\nnrows " << field.height << "\nxllcorner " << world.origin.x << "\nyllcorner "
         << std::min(world.origin.y, world.transform()[3]);
    if (std::abs(row_height) == world.resolution) text << "\ncellsize " << world.resolution;
    if (std::abs(row_height) != world.resolution)
        text << "\ndx " << world.resolution << "\ndy " << std::abs(row_height);
    // GDAL takes the cells for whole numbers, of 32 bits, unless it sees a point.
    text << "\nNODATA_value " << detail::files::gis::no_data << (layer == FieldLayer::costs ? ".0" : "");
    std::vector<double> row;
    for (std::int32_t y = 0; y < field.height; ++y) {
        detail::files::gis::layer_row(field, layer, row_height < 0 ? field.height - 1 - y : y, row_height < 0, row);
        for (std::size_t x = 0; x < row.size(); ++x) text << (x == 0 ? '\n' : ' ') << row[x];
    }
    (text << '\n').flush();
}

}  // namespace mazepath
