#include "files/exif.hpp"

#include <cstdint>

namespace mazepath::detail::files {

Orientation exif_orientation(std::string_view tiff) {
    // Bytes past the end read as 0.
    const auto number = [&](std::size_t at, std::size_t length) {
        std::size_t value = 0;
        for (std::size_t i = 0; i < length && at + length <= tiff.size(); ++i) {
            value = value * 256 + static_cast<std::uint8_t>(tiff[at + (tiff[0] == 'M' ? i : length - 1 - i)]);
        }
        return value;
    };
    constexpr std::size_t orientation_tag = 0x112;
    const std::size_t directory = number(4, 4);
    for (std::size_t i = 0; i < number(directory, 2); ++i) {
        const std::size_t entry = directory + 2 + 12 * i;
        if (number(entry, 2) != orientation_tag) continue;
        const std::size_t n = number(entry + 8, 2);
        return {.swap_axes = n >= 5 && n <= 8,
                .mirror_x = n == 2 || n == 3 || n == 6 || n == 7,
                .mirror_y = n == 3 || n == 4 || n == 7 || n == 8};
    }
    return {};
}

}  // namespace mazepath::detail::files
