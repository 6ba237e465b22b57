// A number in a message. `TextWriter` is faster, but its tables would be a third of the light package for JavaScript.
#pragma once

#include <array>
#include <cstdio>
#include <string>

namespace mazepath::detail::inline base {

/// The number with at most so many significant digits.
inline std::string rounded(double number, int digits) {
    std::array<char, 32> text{};
    const int length = std::snprintf(text.data(), text.size(), "%.*g", digits, number);
    return {text.data(), static_cast<std::size_t>(length)};
}

}  // namespace mazepath::detail::inline base
