// A small PNG encoder. An SVG embeds a photo or a huge maze as PNG, and the core library cannot use libpng.
#pragma once

#include <cstdint>
#include <vector>

#include "mazepath/image.hpp"

namespace mazepath::detail::draw {

/// Encodes an RGB image: one bit for each pixel if the image has two colours. Runs and repeated rows are compressed.
[[nodiscard]] std::vector<std::uint8_t> inline_png(const Image& image);

}  // namespace mazepath::detail::draw
