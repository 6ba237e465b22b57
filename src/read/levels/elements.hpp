// Looks things up in a level's parsed file, and declares the reader for each editor.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mazepath/detail/level.hpp"

namespace mazepath::detail::read::levels {

/// The first child of this name, or null.
[[nodiscard]] const Element* child(const Element& parent, std::string_view name);
/// The text of that child, or an empty string.
[[nodiscard]] std::string_view text_of(const Element& parent, std::string_view name);
/// The number in that child. Throws `InputError` unless the child exists and holds a whole number.
[[nodiscard]] std::int32_t number_of(const Element& parent, std::string_view name);

/// A layer or a level. Its name is prefixed with the names of its groups, separated by slashes.
struct Named {
    std::string name;
    const Element* element;
};

/// The choice whose name or number is `wanted`, or the only choice. Otherwise throws an `InputError` that lists the
/// choices.
[[nodiscard]] const Named& choose(std::span<const Named> choices, const std::string& wanted, const std::string& noun,
                                  Option option);

/// Each of these returns a map with its tiles, and a grid of the right size.
[[nodiscard]] Map read_tiled(const Element& root, const LevelCodecs& codecs, const ReadOptions& options);
[[nodiscard]] Map read_ldtk(const Element& root, const LevelCodecs& codecs, const ReadOptions& options);

}  // namespace mazepath::detail::read::levels
