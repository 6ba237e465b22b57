// Numbers in the values of options.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace mazepath::cli::inline options {

/// Nothing unless `text` is one number, with at most spaces around it.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    while (text.starts_with(' ')) text.remove_prefix(1);
    while (text.ends_with(' ')) text.remove_suffix(1);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return number;
}

/// Two numbers around a separator, as in "3,7" or "40x30".
template <class Number>
std::optional<std::pair<Number, Number>> parse_pair(std::string_view text, char separator) {
    const std::size_t at = text.find(separator);
    if (at == std::string_view::npos) return std::nullopt;
    const std::optional<Number> first = parse_number<Number>(text.substr(0, at));
    const std::optional<Number> second = parse_number<Number>(text.substr(at + 1));
    if (!first || !second) return std::nullopt;
    return std::pair{*first, *second};
}

/// Two or three, as in "3,7,1". Empty for any other text.
template <class Number>
std::vector<Number> parse_coordinates(std::string_view text, char separator) {
    const bool has_third = std::ranges::count(text, separator) == 2;
    const std::size_t end = has_third ? text.rfind(separator) : text.size();
    const auto pair = parse_pair<Number>(text.substr(0, end), separator);
    const std::optional<Number> third = has_third ? parse_number<Number>(text.substr(end + 1)) : Number{};
    if (!pair || !third) return {};
    return has_third ? std::vector{pair->first, pair->second, *third} : std::vector{pair->first, pair->second};
}

}  // namespace mazepath::cli::inline options
