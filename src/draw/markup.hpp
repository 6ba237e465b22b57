// The parts of SVG and HTML files: escaped text, embedded bytes and pictures, and the replay page.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mazepath/image.hpp"

namespace mazepath::detail::draw {

/// Makes text safe in an element or a quoted attribute. Control characters and bytes that are not UTF-8 become "?".
[[nodiscard]] std::string escaped(std::string_view text);

[[nodiscard]] std::string base64(std::span<const std::uint8_t> bytes);

/// HTML in which "{{title}}" and "{{data}}" are still to be filled in.
[[nodiscard]] std::string_view viewer_page();

/// Encodes an RGB image: one bit for each pixel if the image has two colours. Runs and repeated rows are compressed.
[[nodiscard]] std::vector<std::uint8_t> inline_png(const Image& image);

}  // namespace mazepath::detail::draw
