// Scientific cameras and masks use only a part of their numbers' range, so that part is stretched over the greys.
#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>

#include "files/codecs.hpp"
#include "files/tiff_file.hpp"

namespace mazepath::detail::files {

std::optional<Picture> decode_deep_tiff(const std::string& bytes) {
    std::stringbuf buffer(bytes, std::ios::in);
    const TiffFile tiff(buffer);
    const bool is_grey =
        tiff.small_tag(TIFFTAG_SAMPLESPERPIXEL) == 1 && tiff.small_tag(TIFFTAG_PHOTOMETRIC) != PHOTOMETRIC_PALETTE;
    const bool is_plain =
        tiff.small_tag(TIFFTAG_BITSPERSAMPLE) <= 8 && tiff.small_tag(TIFFTAG_SAMPLEFORMAT) != SAMPLEFORMAT_INT;
    if (!is_grey || is_plain) return std::nullopt;
    check_picture_size(tiff.width(), tiff.height());
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    tiff.read_rows(0, [&](std::int32_t, std::span<const double> numbers) {
        for (const double number : numbers) {
            if (!std::isfinite(number)) continue;
            low = std::min(low, number);
            high = std::max(high, number);
        }
    });

    Image image{static_cast<std::int32_t>(tiff.width()), static_cast<std::int32_t>(tiff.height()), 1};
    image.pixels.resize(offset_of(image, {0, image.height}));
    const int flip = tiff.small_tag(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_MINISWHITE ? 255 : 0;
    tiff.read_rows(0, [&](std::int32_t y, std::span<const double> numbers) {
        std::ranges::transform(numbers, &image.pixels[offset_of(image, {0, y})], [&](double number) {
            const double level = (number - low) / (high - low) * 255;
            return (std::isfinite(level) ? static_cast<int>(level) : 0) ^ flip;
        });
    });
    return upright({std::move(image), tiff.has_more_pages() ? first_page : ""}, tiff.small_tag(TIFFTAG_ORIENTATION));
}

}  // namespace mazepath::detail::files
