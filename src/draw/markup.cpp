#include "draw/markup.hpp"

#include "mazepath/message.hpp"

namespace mazepath::detail::draw {

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char byte : printable(text)) {
        const bool is_markup = std::string_view("<>&\"'").find(byte) != std::string_view::npos;
        safe += is_markup ? "&#" + std::to_string(int{byte}) + ';' : std::string(1, byte);
    }
    return safe;
}

std::string base64(std::span<const std::uint8_t> bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    text.reserve(bytes.size() / 3 * 4 + 4);
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        std::uint32_t group = 0;
        for (std::size_t i = at; i < at + 3; ++i) group = group << 8 | (i < bytes.size() ? bytes[i] : 0U);
        for (std::size_t i = 0; i < 4; ++i) text += at + i <= bytes.size() ? digits[group >> (18 - 6 * i) & 63] : '=';
    }
    return text;
}

}  // namespace mazepath::detail::draw
