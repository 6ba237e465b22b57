// Compares and lists the names of a level's tiles, objects and layers.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "mazepath/message.hpp"

namespace mazepath::detail::inline map {

/// Upper and lower case count as the same.
inline bool is_same_name(std::string_view one, std::string_view other) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c; };
    return std::ranges::equal(one, other, {}, lower, lower);
}

inline std::string in_quotes(std::string_view name) { return '\'' + printable(name.substr(0, 80)) + '\''; }

/// The first keys of a map, in quotes and separated by commas.
template <class ByName>
std::string list_names(const ByName& by_name) {
    constexpr std::size_t most = 40;
    std::string list;
    for (std::size_t count = 0; const auto& entry : by_name) {
        if (count++ == most) return list + " and so on";
        list += (list.empty() ? "" : ", ") + in_quotes(entry.first);
    }
    return list;
}

}  // namespace mazepath::detail::inline map
