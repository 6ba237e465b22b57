// Looks things up in a level's parsed file.
#pragma once

#include <cstdint>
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

/// The number in that child, or `otherwise` if there is no such child. Throws `InputError` for any other text.
[[nodiscard]] double real_of(const Element& parent, std::string_view name, double otherwise = 0);
/// The same for a size, which must be above 0.
[[nodiscard]] double length_of(const Element& parent, std::string_view name, double otherwise);
/// Two numbers with a comma between them. Throws `InputError` for any other text.
[[nodiscard]] Position pair_in(std::string_view text);

/// The children of either name. XML and JSON often differ by a plural.
[[nodiscard]] std::vector<const Element*> children_of(const Element& parent, std::string_view name,
                                                      std::string_view other_name = {});

/// Adds a property to a list of tags: its name if it is true, NAME:VALUE for another value, and nothing if it is empty.
void add_property(std::string_view name, std::string_view value, std::vector<std::string>& tags);

}  // namespace mazepath::detail::read::levels
