// Text and bytes as they are written into SVG and HTML.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace mazepath::detail::draw {

/// Makes text safe in an element or a quoted attribute. Control characters and bytes that are not UTF-8 become "?".
[[nodiscard]] std::string escaped(std::string_view text);

[[nodiscard]] std::string base64(std::span<const std::uint8_t> bytes);

}  // namespace mazepath::detail::draw
