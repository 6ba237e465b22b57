// A layer's numbers, as the editors store them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "mazepath/detail/level.hpp"

namespace mazepath::detail::read::levels {

/// The size needs a limit, because a few bytes of compressed data can stand for a layer of any size.
inline constexpr std::int64_t max_layer_cells = std::int64_t{1} << 26;

/// The cells of a layer of this size. Throws `InputError` past the limit.
std::size_t checked_area(std::int64_t width, std::int64_t height);

/// Each gives `count` numbers, or throws `InputError`. An empty `method` is no compression.
[[nodiscard]] std::vector<std::uint32_t> listed_numbers(std::string_view text, std::size_t count);
[[nodiscard]] std::vector<std::uint32_t> packed_numbers(std::string_view base64, const std::string& method,
                                                        std::size_t count, const LevelCodecs& codecs);

}  // namespace mazepath::detail::read::levels
