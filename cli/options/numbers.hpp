// Numbers in the values of options.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>
#include <utility>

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

}  // namespace mazepath::cli::inline options
