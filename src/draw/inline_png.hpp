// PNG for the inside of an SVG, where a photo or a huge maze cannot be shapes and this library has no codec.
#pragma once

#include <cstdint>
#include <vector>

#include "mazepath/image.hpp"

namespace mazepath::detail::draw {

/// Encodes an RGB image: a bit a pixel if it has two colours, with runs and repeated rows compressed.
[[nodiscard]] std::vector<std::uint8_t> inline_png(const Image& image);

}  // namespace mazepath::detail::draw
