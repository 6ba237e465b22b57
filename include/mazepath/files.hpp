// Reads maps from files, pictures included, and writes PNG and the formats of GIS. Link `mazepath::files`.
#pragma once

#include <cstdint>
#include <filesystem>
#include <ostream>
#include <string>

#include "mazepath/field.hpp"
#include "mazepath/query.hpp"
#include "mazepath/read.hpp"
#include "mazepath/result.hpp"
#include "mazepath/rules.hpp"
#include "mazepath/trace.hpp"

namespace mazepath {

/// Reads a file of any format, recognised by its content. The path "-" is standard input. Throws `FileError` or
/// `InputError`, with the file's name at the start of the message.
[[nodiscard]] Map read_map(const std::filesystem::path& path, const ReadOptions& options = {});

/// Each of these reads a file into `map`, and adds its path to `Map::files`. Heights may be in any format that holds
/// costs. For the format of links, see trips.hpp.
void read_heights(const std::filesystem::path& path, Map& map, const Control& control = {});
void read_links(const std::filesystem::path& path, Map& map, std::optional<World> metres = {});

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
/// The well-known text for the .prj file beside an ASCII grid. It is empty if the system is not known.
[[nodiscard]] std::string to_wkt(const CoordinateSystem& crs);

/// Writes a path, or its waypoints if it has them, as a line through the cells' centres in the map's coordinate system.
void write_geojson(std::ostream& output, const Map& map, const MapResult& result);

}  // namespace mazepath
