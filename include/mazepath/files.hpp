// Reads maps from files, pictures included, and writes PNG and the formats of GIS. Link `mazepath::files`.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <ostream>
#include <span>
#include <string>
#include <vector>

#include "mazepath/field.hpp"
#include "mazepath/query.hpp"
#include "mazepath/read.hpp"
#include "mazepath/result.hpp"
#include "mazepath/rules.hpp"
#include "mazepath/trace.hpp"

namespace mazepath {

/// Reads a file of any format, recognised by its content. A raster may be a folder. The path "-" is standard input.
/// Throws `FileError` or `InputError`, with the file's name at the start of the message.
[[nodiscard]] Map read_map(const std::filesystem::path& path, const ReadOptions& options = {});

/// Each of these reads a file into `map`, and adds its path to `Map::files`. Heights may be in any format that holds
/// costs, and FILE:LAYER chooses a raster's band or variable. For the format of links, see trips.hpp.
void read_heights(const std::filesystem::path& path, Map& map, const Control& control = {});
void read_links(const std::filesystem::path& path, Map& map, const std::optional<World>& metres = {});
/// Reads `Query::start_costs` for `map` as heights are read, and adds the file's path to `Map::files`.
[[nodiscard]] std::vector<double> read_start_costs(const std::filesystem::path& path, Map& map,
                                                   const Control& control = {});

/// Turns text into UTF-8 a block at a time, as the functions above do. It honours a byte order mark, and replaces bad
/// bytes with U+FFFD. ICU does the work, and is loaded at the first byte that is not ASCII.
class TextDecoder {
public:
    /// The result is valid until the next call, and as long as `block`. It may be empty before the last block.
    [[nodiscard]] std::string_view decode(std::string_view block, bool is_last);

private:
    struct Converter;
    std::shared_ptr<Converter> converter_;
    bool is_first_ = true;
};

/// A feature of a vector file.
struct Site {
    /// Its field "name", "label" or "id", or else its number in the file.
    std::string name{};
    /// Every cell of the map that it touches, for `Query::start_areas`, `goal_areas`, `via_areas` or `avoid_areas`.
    /// There is none if the feature is off the map.
    std::vector<Place> cells{};
};

struct SiteLayer {
    std::vector<Site> sites{};
    /// Every file that was opened.
    std::vector<std::string> files{};
};

/// Reads GeoJSON, a GeoPackage, a shapefile or a similar file, in any coordinate system. FILE:LAYER chooses among
/// several layers. The map must have a place in the world.
[[nodiscard]] SiteLayer read_sites(const std::filesystem::path& path, const Map& map);
/// The names of a GeoPackage's layers, rasters included. There are none if the file is missing, or is no GeoPackage.
[[nodiscard]] std::vector<std::string> layer_names(const std::filesystem::path& path);
/// Whether a file is meant for `read_sites`, and is not a plain table.
[[nodiscard]] bool is_vector_file(const std::filesystem::path& path);

/// Writes 8 bits a channel. A write that fails shows in the state of `output`. Throws `InputError` if the
/// pixels do not match the image's size.
void write_png(std::ostream& output, const Image& image);

/// Writes one bit a cell, with black walls and no costs. `read_map` reads the same walls back.
void write_png(std::ostream& output, const Grid& grid);

/// A flow is written as degrees from east toward north, above 0 and up to 360.
enum class FieldLayer : std::uint8_t { costs, flow, sources };

/// Each of these writes one layer of a field, georeferenced like the map, with -9999 for no data. A failed write shows
/// in the state of `output`.
void write_geotiff(std::ostream& output, const Map& map, const Field& field, FieldLayer layer = FieldLayer::costs);
void write_ascii_grid(std::ostream& output, const Map& map, const Field& field, FieldLayer layer = FieldLayer::costs);
/// The text of the .prj file beside an ASCII grid. It is empty if the map's coordinate system is not known.
[[nodiscard]] std::string projection_file(const Map& map);
/// A GeoTIFF cannot hold some coordinate systems, such as a rotated pole. This is then the text of the file
/// NAME.tif.aux.xml that must be written beside it. The text is empty for any other map.
[[nodiscard]] std::string geotiff_sidecar(const Map& map);
/// The unit of a layer, which `write_geotiff` records.
[[nodiscard]] std::string unit_of(const Field& field, FieldLayer layer);

/// A path with its own name, and the names of the sites at its ends. Any of them may be empty.
struct NamedPath {
    MapResult result{};
    std::string name{};
    std::string from{};
    std::string to{};
    /// The line follows the centre of an agent that covers so many cells each way.
    std::uint64_t side = 1;
};

/// Each of these writes a line through the centres of each path's cells, or of its waypoints if it has them. A result
/// with no path is left out. GeoJSON is in longitude and latitude on WGS 84, and is cut at the antimeridian, as RFC
/// 7946 asks. A GeoPackage, and the GeoJSON of a map with no coordinate system, keep the map's coordinates.
void write_geojson(std::ostream& output, const Map& map, const MapResult& result);
void write_geojson(std::ostream& output, const Map& map, std::span<const NamedPath> paths);
/// The file has one layer, named "paths".
void write_geopackage(std::ostream& output, const Map& map, std::span<const NamedPath> paths);

}  // namespace mazepath
