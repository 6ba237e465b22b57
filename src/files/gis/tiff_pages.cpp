// Reads the pages of a TIFF as the floors of a volume, and tells what their samples stand for.
#include <algorithm>
#include <cmath>
#include <utility>

#include "files/gis/raster_file.hpp"
#include "files/gis/tiff_directories.hpp"
#include "mazepath/detail/file_kind.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::files::gis {
namespace {

// Visits each row of the page. Costs are passed as they are. Other samples become numbers that rise with brightness.
template <class Visit>
void each_page_row(const RasterFile& page, const ReadOptions& options, Visit visit) {
    const std::vector<GDALRasterBandH> bands = page.bands();
    const bool is_colour =
        !options.costs && bands.size() == 3 && gdal().GDALGetRasterColorInterpretation(bands[0]) == GCI_RedBand;
    if (!is_colour && (bands.size() != 1 || has_palette(page, bands[0])))
        throw InputError("the pages of this TIFF stack are not grey; save them so");
    const double weight = (is_white_at_zero(page) && !options.costs ? -1.0 : 1.0) / static_cast<double>(bands.size());
    std::vector<double> row;
    std::vector<double> channel;
    for (std::int32_t y = 0; y < page.height(); ++y) {
        options.control.poll(y, page.height());
        row.assign(page.width(), 0);
        for (GDALRasterBandH band : bands) {
            page.read_row(band, y, channel);
            for (std::size_t x = 0; x < row.size(); ++x) row[x] += weight * channel[x];
        }
        visit(row);
    }
}

template <class Visit>
void each_row(RasterFile& file, std::span<const RasterFile::Part> pages, const ReadOptions& options, Visit visit) {
    const Message::Size size{file.width(), file.height()};
    for (std::size_t page = 0; page < pages.size(); ++page) {
        file.open_part(pages[page]);
        if (file.width() != size.width || file.height() != size.height) {
            throw InputError(Message{"page " + std::to_string(page + 1) + " is of size ",
                                     Message::Size{file.width(), file.height()}, ", and those before it ", size,
                                     "; make all the floors the same size"});
        }
        each_page_row(file, options, visit);
    }
}

void add_walls(RasterFile& file, std::span<const RasterFile::Part> pages, const ReadOptions& options, Grid& grid) {
    Extremes range;
    each_row(file, pages, options, [&](std::span<const double> row) { range.include(row); });
    const double darkest_open =
        range.low + (range.high - range.low) * static_cast<double>(options.threshold.value_or(128)) / 255;
    std::vector<std::uint8_t> walls;
    std::int32_t y = 0;
    each_row(file, pages, options, [&](std::span<const double> row) {
        walls.resize(row.size());
        std::ranges::transform(row, walls.begin(), [&](double number) {
            return std::isnan(number) || (number < darkest_open) != options.invert;
        });
        grid.set_wall_row(y++, walls);
    });
}

}  // namespace

TiffPages tags_of(const RasterFile& file, std::int64_t pages) {
    TiffDirectories directories(file.bytes());
    const auto number = [&](const char* tag) { return read::text::parse_number(file.item(tag)).value_or(1); };
    return {.count = pages,
            .description = file.item("TIFFTAG_IMAGEDESCRIPTION"),
            .depth = directories.depth(),
            .orientation = directories.orientation(),
            .resolution = {number("TIFFTAG_XRESOLUTION"), number("TIFFTAG_YRESOLUTION")}};
}

std::optional<Map> read_tiff_stack(RasterFile& file, const ReadOptions& options) {
    TiffDirectories directories(file.bytes());
    std::vector<RasterFile::Part> pages;
    for (const std::uint64_t page : directories.pages())
        pages.push_back({.address = "GTIFF_DIR:off:" + std::to_string(page) + ':' + file.name()});
    const TiffPages tags = tags_of(file, std::ssize(pages));
    if (!is_tiff_stack(tags, options)) return std::nullopt;
    check_size(file.width(), file.height(), tags.count);

    const char* const walls = options.invert ? "light cells are walls" : "dark cells are walls";
    Map map{.grid = Grid(file.width(), file.height() * tags.count),
            .format = "TIFF stack",
            .notes = {options.costs ? "samples are costs" : walls}};
    std::int32_t y = 0;
    const auto add_costs = [&](std::span<const double> row) {
        map.grid.set_cost_row(y++, row);
        if (options.heights) map.heights.insert(map.heights.end(), row.begin(), row.end());
    };
    options.costs ? each_row(file, pages, options, add_costs) : add_walls(file, pages, options, map.grid);
    map.split_into_floors(tags.count);
    set_voxel_size(tags, map);
    return map;
}

bool is_white_at_zero(const RasterFile& page) { return page.item("MINISWHITE", "IMAGE_STRUCTURE") == "YES"; }

// GDAL gives a palette to a page of single bits, and to one whose zero is white.
bool has_palette(const RasterFile& page, GDALRasterBandH band) {
    const char* const bits = gdal().GDALGetMetadataItem(band, "NBITS", "IMAGE_STRUCTURE");
    return gdal().GDALGetRasterColorInterpretation(band) == GCI_PaletteIndex && !is_white_at_zero(page) &&
           (bits == nullptr || std::string_view(bits) != "1");
}

}  // namespace mazepath::detail::files::gis
