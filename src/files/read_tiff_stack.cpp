// Reads the pages of a TIFF as the floors of a volume.
#include <algorithm>
#include <cmath>
#include <utility>

#include "files/file_readers.hpp"
#include "files/tiff_file.hpp"
#include "mazepath/detail/file_kind.hpp"
#include "read/text/grid_rows.hpp"

namespace mazepath::detail::files {
namespace {

template <class Visit>
void each_floor(std::streambuf& bytes, Visit visit) {
    for (TiffFile page(bytes);; page.turn_page()) {
        if ((page.large_tag(TIFFTAG_SUBFILETYPE) & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) == 0) visit(page);
        if (!page.has_more_pages()) return;
    }
}

// Visits each row of each floor. Costs are passed as they are. Other samples become numbers that rise with brightness.
template <class Visit>
void each_row(std::streambuf& bytes, const ReadOptions& options, Visit visit) {
    each_floor(bytes, [&](const TiffFile& page) {
        const auto bands = static_cast<std::size_t>(page.small_tag(TIFFTAG_SAMPLESPERPIXEL));
        const int kind = page.small_tag(TIFFTAG_PHOTOMETRIC);
        const bool is_colour = !options.costs && kind == PHOTOMETRIC_RGB && (bands == 3 || bands == 4) &&
                               page.small_tag(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG;
        if (!is_colour && (bands != 1 || kind == PHOTOMETRIC_PALETTE))
            throw InputError("the pages of this TIFF stack are not grey; save them so");
        const double sign = kind == PHOTOMETRIC_MINISWHITE && !options.costs ? -1 : 1;
        page.read_data([&](std::int32_t y, std::span<double> row) {
            options.control.poll(y, page.height());
            for (std::size_t x = 0; x < row.size() / bands; ++x)
                row[x] = is_colour ? (row[x * bands] + row[x * bands + 1] + row[x * bands + 2]) / 3 : sign * row[x];
            visit(row.first(row.size() / bands));
        });
    });
}

void add_walls(std::streambuf& bytes, const ReadOptions& options, read::GridRows& rows) {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    each_row(bytes, options, [&](std::span<const double> row) {
        for (const double number : row) {
            if (std::isfinite(number)) std::tie(low, high) = std::pair(std::min(low, number), std::max(high, number));
        }
    });
    const double darkest_open = low + (high - low) * static_cast<double>(options.threshold.value_or(128)) / 255;
    std::vector<std::uint8_t> walls;
    each_row(bytes, options, [&](std::span<const double> row) {
        walls.resize(row.size());
        std::ranges::transform(row, walls.begin(), [&](double number) {
            return std::isnan(number) || (number < darkest_open) != options.invert;
        });
        rows.add(walls);
    });
}

}  // namespace

std::optional<Map> read_tiff_stack(std::streambuf& bytes, const ReadOptions& options) {
    Message::Size size;
    each_floor(bytes, [&](const TiffFile& page) {
        if (size.floors > 0 && (page.width() != size.width || page.height() != size.height)) {
            throw InputError(Message{"page " + std::to_string(size.floors + 1) + " is of size ",
                                     Message::Size{page.width(), page.height()}, ", and those before it ",
                                     Message::Size{size.width, size.height}, "; make all the floors the same size"});
        }
        size = {page.width(), page.height(), size.floors + 1};
        check_size(size.width, size.height, size.floors > 1 ? size.floors : 0);
    });
    const TiffFile first(bytes);
    const TiffPages pages{size.floors, first.text_tag(TIFFTAG_IMAGEDESCRIPTION), first.large_tag(TIFFTAG_IMAGEDEPTH),
                          first.small_tag(TIFFTAG_ORIENTATION)};
    if (!is_tiff_stack(pages, options)) return std::nullopt;

    read::GridRows rows;
    std::vector<double> heights;
    const auto add_costs = [&](std::span<const double> row) {
        rows.add(row);
        if (options.heights) heights.insert(heights.end(), row.begin(), row.end());
    };
    options.costs ? each_row(bytes, options, add_costs) : add_walls(bytes, options, rows);
    const char* const walls = options.invert ? "light cells are walls" : "dark cells are walls";
    Map map{.grid = rows.finish(options.control),
            .format = "TIFF stack",
            .notes = {options.costs ? "samples are costs" : walls},
            .heights = std::move(heights)};
    map.split_into_floors(size.floors);
    return map;
}

}  // namespace mazepath::detail::files
