// Numbers as they are typed in the values of options.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "base/from_chars.hpp"

namespace mazepath::detail::inline base {

/// Returns nothing unless `text` is one number, which may have spaces around it.
template <class Number>
std::optional<Number> parse_typed(std::string_view text) {
    while (text.starts_with(' ')) text.remove_prefix(1);
    while (text.ends_with(' ')) text.remove_suffix(1);
    Number number{};
    const auto [end, error] = from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return number;
}

/// Parses two or three numbers with a separator, as in "3,7,1" or "40x30". The result is empty for any other text.
template <class Number>
std::vector<Number> parse_coordinates(std::string_view text, char separator) {
    std::vector<Number> numbers;
    for (std::size_t first = 0, end = 0; first <= text.size(); first = end + 1) {
        end = std::min(text.find(separator, first), text.size());
        const std::optional<Number> number = parse_typed<Number>(text.substr(first, end - first));
        if (!number) return {};
        numbers.push_back(*number);
    }
    if (numbers.size() < 2 || numbers.size() > 3) return {};
    return numbers;
}

}  // namespace mazepath::detail::inline base
