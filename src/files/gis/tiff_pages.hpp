// Reads the pages of a TIFF as the floors of a volume, and tells what their samples stand for.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <tuple>

#include "files/gis/raster_file.hpp"
#include "mazepath/read.hpp"

namespace mazepath::detail::files::gis {

/// The least and the greatest of some finite numbers.
struct Extremes {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;

    void include(std::span<const double> numbers) {
        for (const double number : numbers) {
            if (std::isfinite(number)) std::tie(low, high) = std::pair(std::min(low, number), std::max(high, number));
        }
    }
};

[[nodiscard]] bool is_white_at_zero(const RasterFile& page);
[[nodiscard]] bool has_palette(const RasterFile& page, GDALRasterBandH band);

/// Returns nothing unless `is_tiff_stack` says that the pages are floors. The file is then still at its first page.
[[nodiscard]] std::optional<Map> read_tiff_stack(RasterFile& file, const ReadOptions& options);

}  // namespace mazepath::detail::files::gis
