// Decides a raster's units from the facts that a host reports, so that the command and Python cannot disagree.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mazepath/detail/level.hpp"
#include "mazepath/detail/shapes.hpp"

namespace mazepath::detail {

/// What a host's GIS library says about a coordinate system. Every member has its default if there is no system.
struct SystemFacts {
    /// Well-known text, without the vertical part.
    std::string wkt{};
    bool is_geographic = false;
    /// The metres in one unit of the coordinates, or the degrees if the system is geographic.
    double unit = 1;
    /// The ellipsoid. Its radius is 0 for a local system.
    double equator_radius = 0;
    double flattening = 0;
    /// For a projection, this converts to degrees on the system's own ellipsoid.
    Reprojection to_degrees{};
    /// The metres in one unit of the vertical part, or 0 if there is none. It is negative for depths.
    double vertical_unit = 0;
};

/// Gives the item of GDAL's metadata that has this name, or an empty string.
using MetadataItem = std::function<std::string(const std::string& name)>;

struct RasterFacts {
    /// GDAL's geotransform, if the raster has a place.
    std::optional<std::array<double, 6>> transform{};
    bool has_control_points = false;
    /// Whether axes or arrays of coordinates say where the cells lie, even if no transform does.
    bool has_coordinates = false;
    SystemFacts system{};
    /// The name and the unit of the x axis, if the coordinates come from labelled axes, as in NetCDF.
    std::string axis_name{};
    std::string axis_unit{};
    /// Why the host knows that the system is missing or wrong, and the remedy.
    std::string doubt{};

    /// The short name of GDAL's driver, and the file, if there is one.
    std::string driver{};
    std::filesystem::path file{};
    /// The facts of the chosen band. The host applies its scale, its offset and its no-data value.
    int bits = 8;
    double scale = 1;
    double offset = 0;
    std::optional<double> no_data{};
    std::string band_unit{};
};

/// The .prj file beside a raster, or an empty path.
[[nodiscard]] std::filesystem::path projection_file_of(std::filesystem::path raster);
/// The text of that file, if the raster has a place and GDAL has found no coordinate system.
[[nodiscard]] std::string wkt_beside(const RasterFacts& facts);
/// Sets the name and the unit of the x axis of a raster that has no coordinate system, from the metadata in which GDAL
/// lists NetCDF's attributes.
void name_axis(RasterFacts& facts, const MetadataItem& item);

/// The closed ranges of a band's stored samples that mean no data. `item` reads the band's metadata.
[[nodiscard]] std::vector<std::array<double, 2>> no_data_ranges(const RasterFacts& facts, const MetadataItem& item);
/// Whether GDAL turns the band's invalid samples into zeros, or may mistake its limits. The host must then open it with
/// HONOUR_VALID_RANGE=NO, and pass its stored samples to `require_clear_limits`.
[[nodiscard]] bool hides_invalid_samples(const RasterFacts& facts, const MetadataItem& item);
/// Throws `InputError` if a sample's validity depends on whether the limits are stored numbers or scaled ones.
void require_clear_limits(const RasterFacts& facts, const MetadataItem& item, std::span<const double> samples);

/// Throws `InputError` for a short file that its driver would pad with zeros. `bytes` is the size of all the samples,
/// and `item` reads the metadata of the domain "ENVI".
void require_all_samples(const std::string& driver, const std::filesystem::path& file, double bytes,
                         const MetadataItem& item);
/// Whether a warning of GDAL says that a decoder has invented samples.
[[nodiscard]] bool reports_damage(std::string_view warning);

/// Gives the map its world, its coordinate system and eight moves, if the raster has a place. Throws `InputError` for a
/// raster that is rotated or has control points. If lengths cannot be measured, `World::doubt` says why.
/// A raster that has coordinates and no transform gets the `Map::cell_unit` "cells", in which a hike is refused.
/// With `whole`, the map only stands in for a raster of that size, which is taken to have data everywhere.
void place_raster(const RasterFacts& facts, Map& map, std::optional<Point> whole = {});
/// Sets the format and the notes of a map whose costs are a raster's samples.
void describe_raster(const RasterFacts& facts, Map& map);
/// Throws `InputError` if the raster holds measurements, and so must not be read as the walls of a maze.
void refuse_as_maze(const RasterFacts& facts);

struct HeightUnit {
    double metres = 1;
    /// How the unit was chosen. It is empty for metres.
    std::string note{};
};

/// The unit of a raster's samples as heights. Throws `InputError` if it is not a length.
[[nodiscard]] HeightUnit height_unit(const RasterFacts& facts);

/// The index of the layer, band or variable whose name or number is `wanted`, or of the only one. Otherwise throws an
/// `InputError` that lists them. `follows_file` says that the user writes the choice as FILE:LAYER.
[[nodiscard]] std::size_t choose_layer(std::span<const std::string> names, const std::string& wanted,
                                       const std::string& noun, bool follows_file);
/// Splits FILE:LAYER, unless a file has that whole name. The layer is empty if there is none.
[[nodiscard]] std::pair<std::filesystem::path, std::string> split_layer(const std::filesystem::path& path);

/// GDAL's drivers that read rasters from local files, and that neither fetch nor run anything.
[[nodiscard]] std::span<const char* const> local_raster_drivers();
/// GDAL's settings that keep it from the network and from scripts, and make it report all that a file says.
[[nodiscard]] std::span<const std::array<const char*, 2>> gdal_settings();

using XmlParser = std::function<Element(const std::filesystem::path&)>;

/// The other data sets that GDAL may open with this raster: masks, overviews and the sources of virtual rasters. The
/// host must check that a local driver reads each. Throws `InputError` for a virtual raster that names a network source
/// or a script.
[[nodiscard]] std::vector<std::filesystem::path> local_sources(const std::filesystem::path& raster,
                                                               const XmlParser& parse_xml);
/// Throws `InputError` unless a data set's item OVERVIEW_FILE is empty, since GDAL would open whatever that names.
void refuse_overview_file(const std::string& name);

/// A rectangle of cells, which excludes the column `right` and the row `bottom`.
struct Patch {
    std::int32_t left = 0, top = 0, right = 0, bottom = 0;
    bool has_data = false;
};

/// Tells which cells of a virtual raster's band have a source: the last patch that holds a cell decides. The list is
/// empty for any other file. Bands are counted from 1.
[[nodiscard]] std::vector<Patch> mosaic_patches(const std::filesystem::path& raster, int band,
                                                const XmlParser& parse_xml);

}  // namespace mazepath::detail
