// Decoded pixels.
#pragma once

#include <cstdint>
#include <vector>

namespace mazepath {

struct Image {
    std::int32_t width = 0;
    std::int32_t height = 0;
    /// 1 for grey, 2 for grey and alpha, 3 for RGB, 4 for RGBA.
    std::int32_t channels = 3;
    /// The rows from the top, with one byte for each channel and no padding.
    std::vector<std::uint8_t> pixels{};
};

}  // namespace mazepath
