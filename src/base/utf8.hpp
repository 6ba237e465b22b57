// UTF-8 to characters and back, by the standard library.
#pragma once

#include <cwchar>
#include <locale>
#include <string>
#include <string_view>

namespace mazepath::detail::inline base {

using Utf8 = std::codecvt<char32_t, char8_t, std::mbstate_t>;

inline const Utf8& utf8() {
    // The facet of a locale would link in all its other facets, which the light package for JavaScript has no room for.
    static const struct Facet : Utf8 {
    } facet;
    return facet;
}

/// Decodes `bytes` and appends the characters to `symbols`. It stops at the first invalid or truncated character, and
/// leaves the rest in `bytes`.
inline Utf8::result decode_utf8(std::u8string_view& bytes, std::u32string& symbols) {
    const std::size_t before = symbols.size();
    symbols.resize(before + bytes.size());
    std::mbstate_t state{};
    const char8_t* read = bytes.data();
    char32_t* written = symbols.data() + before;
    const Utf8::result result = utf8().in(state, bytes.data(), bytes.data() + bytes.size(), read,
                                          symbols.data() + before, symbols.data() + symbols.size(), written);
    symbols.resize(written - symbols.data());
    bytes.remove_prefix(read - bytes.data());
    return result;
}

inline std::string encode_utf8(std::u32string_view symbols) {
    std::u8string bytes(4 * symbols.size(), 0);
    std::mbstate_t state{};
    const char32_t* read = nullptr;
    char8_t* written = bytes.data();
    utf8().out(state, symbols.data(), symbols.data() + symbols.size(), read, bytes.data(), bytes.data() + bytes.size(),
               written);
    return {bytes.data(), written};
}

}  // namespace mazepath::detail::inline base
