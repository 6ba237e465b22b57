// The standard library decodes UTF-8; this file says what a failure means to the user.
#include "read/text.hpp"

#include <algorithm>
#include <locale>

#include "mazepath/error.hpp"

namespace mazepath::detail::reading {
namespace {

using Utf8 = std::codecvt<char32_t, char8_t, std::mbstate_t>;

const Utf8& utf8() {
    static const Utf8& facet = std::use_facet<Utf8>(std::locale::classic());
    return facet;
}

Utf8::result convert(std::string_view text, std::u32string& symbols) {
    const std::u8string bytes(text.begin(), text.end());
    symbols.resize(bytes.size());
    std::mbstate_t state{};
    const char8_t* read = nullptr;
    char32_t* written = symbols.data();
    const Utf8::result result = utf8().in(state, bytes.data(), bytes.data() + bytes.size(), read, symbols.data(),
                                          symbols.data() + symbols.size(), written);
    symbols.resize(written - symbols.data());
    return result;
}

[[noreturn]] void refuse_encoding() {
    throw InputError("this is neither UTF-8 text nor another format that mazepath reads; save text as UTF-8");
}

bool steers_terminal(char32_t c) {
    const bool is_control = c < ' ' || (c >= 0x7f && c < 0xa0);
    const bool turns_text = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    return is_control || turns_text;
}

}  // namespace

std::string to_lower(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = static_cast<char>(to_lower(static_cast<unsigned char>(c)));
    return lower;
}

bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }

void require_text(std::string_view head) {
    std::u32string symbols;
    if (convert(head, symbols) == Utf8::error || is_among(0, symbols)) refuse_encoding();
}

std::u32string decode(std::string_view text) {
    std::u32string symbols;
    if (convert(text, symbols) != Utf8::ok) refuse_encoding();
    std::erase_if(symbols, [](char32_t c) { return c == U'\ufe0e' || c == U'\ufe0f'; });
    std::ranges::replace_if(
        symbols, [](char32_t c) { return c == U'\u00a0' || c == U'\u3000'; }, U' ');
    return symbols;
}

std::string encode(std::u32string_view symbols) {
    std::u8string bytes(4 * symbols.size(), 0);
    std::mbstate_t state{};
    const char32_t* read = nullptr;
    char8_t* written = bytes.data();
    utf8().out(state, symbols.data(), symbols.data() + symbols.size(), read, bytes.data(), bytes.data() + bytes.size(),
               written);
    return {bytes.data(), written};
}

std::string printable(std::string_view text, std::size_t most) {
    std::u32string symbols;
    const bool is_whole = convert(text.substr(0, 4 * most + 4), symbols) == Utf8::ok && symbols.size() <= most;
    symbols.resize(std::min(symbols.size(), most));
    std::ranges::replace(symbols, U'\t', U' ');
    std::ranges::replace_if(symbols, steers_terminal, U'?');
    return encode(symbols) + (is_whole ? "" : "...");
}

std::string quote(std::string_view text) { return '\'' + printable(text, 30) + '\''; }

std::string quote(char32_t symbol) { return symbol == '\t' ? "a tab" : quote(encode({&symbol, 1})); }

std::string count_of(std::uint64_t count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

}  // namespace mazepath::detail::reading
