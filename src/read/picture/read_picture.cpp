// Turns a picture into a map.
#include <utility>

#include "read/picture/two_tone.hpp"

namespace mazepath {

Map detail::read_two_tone(TwoTone picture, const ReadOptions& options) {
    Bits& bits = picture.bits;
    const auto level = [&](int i) { return brightness(composited(picture.colours[i], 255)); };
    if ((level(0) == level(1) ? level(0) > 127 : level(0) > level(1)) != options.invert) {
        std::vector<std::uint8_t> row(bits.stride() / 8);
        for (std::int32_t y = 0; y < bits.height(); ++y) {
            const std::uint8_t* const in = bits.row(y);
            for (std::size_t i = 0; i < row.size(); ++i) row[i] = static_cast<std::uint8_t>(~in[i]);
            bits.set_row(y, row.data());
        }
    }
    return {
        .grid = Grid(std::move(bits)), .format = "picture", .notes = {"one pixel a cell"}, .corners_are_ends = false};
}

Map read_picture(Image image, const ReadOptions& options) {
    detail::check_image(image);
    detail::Bits light(image.width, image.height, false);
    for (std::int32_t y = 0; y < image.height; ++y) {
        for (std::int32_t x = 0; x < image.width; ++x) {
            light.set({x, y}, detail::brightness(detail::composited(detail::colour_at(image, {x, y}), 255)) > 127);
        }
    }
    Map map = detail::read_two_tone({std::move(light), {{{0, 0, 0, 255}, {255, 255, 255, 255}}}}, options);
    map.picture = std::make_shared<const Image>(std::move(image));
    return map;
}

}  // namespace mazepath
