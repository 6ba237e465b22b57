// Picks a layer, a level, a band or a variable by its name or its number.
#pragma once

#include <span>
#include <string>

#include "mazepath/message.hpp"

namespace mazepath::detail::read {

/// The index of the choice whose name or number is `wanted`, or of the only choice. Otherwise throws an `InputError`
/// that lists the choices, and tells the user to give one to `how`.
[[nodiscard]] std::size_t choose_by_name(std::span<const std::string> names, const std::string& wanted,
                                         const std::string& noun, const Message::Part& how);

}  // namespace mazepath::detail::read
