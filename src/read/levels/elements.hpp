// Looks things up in a level's parsed file.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mazepath/detail/level.hpp"

namespace mazepath::detail::read::levels {

/// The first of this name, or null.
[[nodiscard]] const Element* child(const Element& parent, std::string_view name);
/// Its text, or nothing.
[[nodiscard]] std::string_view text_of(const Element& parent, std::string_view name);
/// Throws `InputError` unless it is there, and whole.
[[nodiscard]] std::int32_t number_of(const Element& parent, std::string_view name);

/// A layer or a level. Its name comes after those of its groups, with slashes between.
struct Named {
    std::string name;
    const Element* element;
};

/// The one that `wanted` names or numbers, or the only one. Otherwise it throws an `InputError` that lists them.
[[nodiscard]] const Named& choose(std::span<const Named> choices, const std::string& wanted, const std::string& noun,
                                  Option option);

}  // namespace mazepath::detail::read::levels
