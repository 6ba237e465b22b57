// `std::from_chars`, with a fallback for doubles where the standard library has only the integer forms, as Emscripten's
// does.
#pragma once

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string>
#include <string_view>

namespace mazepath::detail::inline base {

using std::from_chars;

#ifndef __cpp_lib_to_chars
inline std::from_chars_result from_chars(const char* first, const char* last, double& number) {
    // strtod would also take a space or a plus in front, and hexadecimal.
    constexpr std::string_view parts = "0123456789.+-eEinfatyINFATY";
    const std::string text(first, std::find_if(first, last, [&](char c) { return parts.find(c) == parts.npos; }));
    char* end = nullptr;
    errno = 0;
    const double read = std::strtod(text.c_str(), &end);
    const auto length = end - text.c_str();
    if (length == 0 || text.starts_with('+')) return {first, std::errc::invalid_argument};
    if (errno == ERANGE && (read == 0 || std::isinf(read))) return {first + length, std::errc::result_out_of_range};
    number = read;
    return {first + length, std::errc{}};
}
#endif

}  // namespace mazepath::detail::inline base
