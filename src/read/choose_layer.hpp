// Picks a layer, a level, a band or a variable by its name or its number.
#pragma once

#include <set>
#include <span>
#include <string>

#include "mazepath/message.hpp"

namespace mazepath::detail::read {

/// The index of the choice whose name or number is `wanted`, or of the only choice. Otherwise throws an `InputError`
/// that lists the choices, and tells the user to give one to `how`.
[[nodiscard]] std::size_t choose_by_name(std::span<const std::string> names, const std::string& wanted,
                                         const std::string& noun, const Message::Part& how);
/// Like `choose_by_name` for a list with commas, in which a name stands for every choice and every group of that name.
/// An empty list stands for all the choices.
[[nodiscard]] std::set<std::size_t> choose_several(std::span<const std::string> names, std::string_view wanted,
                                                   const std::string& noun, const Message::Part& how);
/// The first names, each after its number.
[[nodiscard]] std::string list_choices(std::span<const std::string> names);

}  // namespace mazepath::detail::read
