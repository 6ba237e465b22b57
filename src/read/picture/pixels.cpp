#include "read/picture/pixels.hpp"

#include <string>

#include "mazepath/grid.hpp"

namespace mazepath::detail::read::picture {

void check_picture_size(std::int64_t width, std::int64_t height) {
    constexpr std::int64_t max_pixels = std::int64_t{1} << 28;
    Grid::check_size(width, height);
    if (width * height > max_pixels) {
        throw InputError(Message{"a picture of ", Message::Size{width, height},
                                 " pixels is past the limit of " + std::to_string(max_pixels) +
                                     "; scale it down, or save it as a PNG of two colours with no margin"},
                         ErrorCode::too_large);
    }
}

void check_image(const Image& image) {
    Grid::check_size(image.width, image.height);
    if (image.channels < 1 || image.channels > 4 || image.pixels.size() != offset_of(image, {0, image.height})) {
        throw InputError("an image needs 1 to 4 channels, and width x height x channels bytes of pixels");
    }
}

void refuse_text_options(const ReadOptions& options) {
    if (options.costs) {
        throw UnsupportedError(
            Message{"a picture has no costs; leave out ", Option::costs, ", or give a table of numbers"});
    }
    if (!options.wall.empty()) {
        throw UnsupportedError(
            Message{"a picture has no symbols for ", Option::wall, "; ", Option::invert, " swaps wall and floor"});
    }
}

}  // namespace mazepath::detail::read::picture
