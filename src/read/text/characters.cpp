// The standard library decodes UTF-8; this file says what a failure means to the user.
#include "read/text/characters.hpp"

#include "mazepath/error.hpp"

namespace mazepath::detail::read::inline text {
namespace {

Utf8::result convert(std::string_view text, std::u32string& symbols) {
    const std::u8string bytes(text.begin(), text.end());
    std::u8string_view rest = bytes;
    return decode_utf8(rest, symbols);
}

[[noreturn]] void refuse_encoding() {
    throw InputError("this is neither UTF-8 text nor another format that mazepath reads; save text as UTF-8");
}

}  // namespace

std::string to_lower(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = static_cast<char>(to_lower(static_cast<unsigned char>(c)));
    return lower;
}

std::string plain_name(std::string_view name) {
    std::string plain = to_lower(name);
    std::erase_if(plain, [](char c) { return !is_letter(c) && !is_digit(c); });
    return plain;
}

void require_text(std::string_view head) {
    // Plain ASCII needs no decoding.
    if (std::ranges::count_if(head, [](char c) { return static_cast<signed char>(c) <= 0; }) == 0) return;
    std::u32string symbols;
    if (convert(head, symbols) == Utf8::error || is_among(0, symbols)) refuse_encoding();
}

void require_decoded(std::string_view cell) {
    require_text(cell);
    if (contains(cell, replacement_character))
        throw InputError("a cell here is in an encoding other than UTF-8 or UTF-16; save the file as UTF-8");
}

std::u32string decode(std::string_view text) {
    std::u32string symbols;
    if (convert(text, symbols) != Utf8::ok) refuse_encoding();
    std::erase_if(symbols, [](char32_t c) { return c == U'\ufe0e' || c == U'\ufe0f'; });
    std::ranges::replace_if(
        symbols, [](char32_t c) { return c == U'\u00a0' || c == U'\u3000'; }, U' ');
    return symbols;
}

std::string excerpt(std::string_view text, std::size_t most) {
    std::u32string symbols;
    const bool is_whole = convert(text.substr(0, 4 * most + 4), symbols) == Utf8::ok && symbols.size() <= most;
    symbols.resize(std::min(symbols.size(), most));
    std::ranges::replace(symbols, U'\t', U' ');
    return printable(encode(symbols)) + (is_whole ? "" : "...");
}

std::string quote(std::string_view text) { return '\'' + excerpt(text, 30) + '\''; }

std::string quote(char32_t symbol) { return symbol == '\t' ? "a tab" : quote(encode({&symbol, 1})); }

std::string count_of(std::uint64_t count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

}  // namespace mazepath::detail::read::inline text
