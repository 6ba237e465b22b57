// Reads a TIFF's samples as costs, and its place in the world.
#include <geotiff.h>
#include <geovalues.h>

#include <cmath>
#include <sstream>

#include "files/coordinate_systems.hpp"
#include "files/file_readers.hpp"
#include "files/tiff_file.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::files {
namespace {

std::optional<std::array<double, 6>> transform_of(const TiffFile& tiff) {
    const std::span<const double> matrix = tiff.doubles_tag(transform_tag);
    const std::span<const double> scale = tiff.doubles_tag(pixel_scale_tag);
    const std::span<const double> tie = tiff.doubles_tag(tie_points_tag);
    if (scale.size() >= 2 && tie.size() >= 6) {
        // As in GDAL, rows go south whatever the sign of their size.
        const double step = -std::abs(scale[1]);
        return {{tie[3] - tie[0] * scale[0], scale[0], 0, tie[4] - tie[1] * step, 0, step}};
    }
    if (matrix.size() == 16) return {{matrix[3], matrix[0], matrix[1], matrix[7], matrix[4], matrix[5]}};
    if (!tie.empty()) {
        throw InputError(
            "the raster is placed by control points, and so may be rotated or sheared; make it north-up with gdalwarp");
    }
    return std::nullopt;
}

std::optional<World> world_of(const TiffFile& tiff, const CoordinateSystem& crs) {
    std::optional<std::array<double, 6>> transform = transform_of(tiff);
    if (!transform) return std::nullopt;
    if (geo_key(crs, GTRasterTypeGeoKey) == RasterPixelIsPoint) {
        (*transform)[0] -= (*transform)[1] / 2;
        (*transform)[3] -= (*transform)[5] / 2;
    }
    return World::from_transform(*transform, static_cast<std::int32_t>(tiff.height()), is_in_degrees(crs));
}

// Heights are often stored as whole tenths or hundredths.
double scale_of(const TiffFile& tiff, const CoordinateSystem& crs) {
    constexpr std::string_view opening = "role=\"scale\">";
    const std::string items = tiff.text_tag(gdal_metadata_tag);
    const std::size_t at = items.find(opening);
    if (at == std::string::npos) {
        const std::span<const double> scale = tiff.doubles_tag(pixel_scale_tag);
        return geo_key(crs, VerticalCSTypeGeoKey) != 0 && scale.size() > 2 && scale[2] != 0 ? scale[2] : 1;
    }
    const std::string_view rest = std::string_view(items).substr(at + opening.size());
    return read::text::parse_number(rest.substr(0, rest.find('<'))).value_or(1);
}

Grid read_samples(const TiffFile& tiff, const ReadOptions& options, std::vector<double>& heights) {
    Grid::check_size(tiff.width(), tiff.height());
    // The grid is allocated only once a row has been decoded, so that a false size usually takes no memory.
    std::optional<Grid> grid;
    tiff.read_data([&](std::int32_t y, std::span<double> numbers) {
        options.control.poll(y, tiff.height());
        if (!grid) grid.emplace(tiff.width(), tiff.height());
        if (options.heights) heights.insert(heights.end(), numbers.begin(), numbers.end());
        grid->set_cost_row(y, numbers);
    });
    return grid ? std::move(*grid) : Grid(1, 1);
}

// GDAL keeps a mask of the cells that have data, and smaller copies of both, as further pages.
void read_other_pages(TiffFile& tiff, Map& map) {
    for (int page = 1; page < 64 && tiff.has_more_pages(); ++page) {
        tiff.turn_page();
        const std::int64_t kind = tiff.large_tag(TIFFTAG_SUBFILETYPE);
        if (kind != FILETYPE_MASK || tiff.width() != map.grid.width() || tiff.height() != map.grid.height() ||
            tiff.small_tag(TIFFTAG_SAMPLESPERPIXEL) != 1)
            continue;
        std::vector<std::uint8_t> walls(map.grid.width());
        tiff.read_rows(0, [&](std::int32_t y, std::span<const double> shown) {
            for (std::int32_t x = 0; x < map.grid.width(); ++x) {
                walls[x] = shown[x] != 0 && map.grid.is_open({x, y}) ? 0 : 1;
                if (shown[x] == 0 && !map.heights.empty()) map.heights[map.index({x, y})] = std::nan("");
            }
            map.grid.set_wall_row(y, walls);
        });
        map.notes.emplace_back("masked cells are walls");
    }
}

}  // namespace

Map read_geotiff(std::streambuf& bytes, const ReadOptions& options) {
    TiffFile tiff(bytes);
    if (const int bands = tiff.small_tag(TIFFTAG_SAMPLESPERPIXEL); bands != 1) {
        throw InputError(Message{"the raster has " + std::to_string(bands) + " bands, and ", Option::costs,
                                 " needs one; choose it with gdal_translate -b 1",
                                 bands == 2 ? ", and if the second is alpha add -mask 2 -of COG" : ""});
    }
    const std::span<const std::uint16_t> keys = tiff.shorts_tag(geo_keys_tag);
    const std::span<const double> numbers = tiff.doubles_tag(geo_numbers_tag);
    const CoordinateSystem crs{
        {keys.begin(), keys.end()}, {numbers.begin(), numbers.end()}, tiff.text_tag(geo_text_tag)};
    const std::optional<World> world = world_of(tiff, crs);
    std::vector<double> heights;
    Map map{.grid = read_samples(tiff, options, heights),
            .frame = {.world = world},
            .format = world ? "GeoTIFF" : "TIFF",
            .crs = crs};
    map.heights = std::move(heights);
    for (const double scale = scale_of(tiff, crs); double& height : map.heights) height *= scale;
    map.notes.emplace_back("samples are costs");
    if (!tiff.text_tag(no_data_tag).empty()) {
        map.notes.push_back((std::ostringstream() << "no data (" << tiff.no_data() << ") is a wall").str());
    }
    read_other_pages(tiff, map);
    return map;
}

}  // namespace mazepath::detail::files
