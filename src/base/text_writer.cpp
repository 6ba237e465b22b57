#include "base/text_writer.hpp"

#include <cmath>

namespace mazepath::detail::inline base {

constinit const std::array<std::uint32_t, 10'000> TextWriter::short_numbers = []() noexcept {
    std::array<std::uint32_t, 10'000> table{};
    for (std::uint32_t number = 0; number < table.size(); ++number) {
        const std::uint32_t front = number < 10 ? 0 : table[number / 10];
        table[number] = front | ('0' + number % 10) << (32 - std::countl_zero(front) / 8 * 8);
    }
    return table;
}();

TextWriter& TextWriter::operator<<(std::string_view text) {
    while (!text.empty()) {
        const std::string_view piece = text.substr(0, block_.size());
        char* const start = make_room(piece.size());
        end_ = start + piece.copy(start, piece.size());
        text.remove_prefix(piece.size());
    }
    return *this;
}

TextWriter& TextWriter::operator<<(double number) {
    const bool is_plain = number == 0 || (std::abs(number) >= 1e-4 && std::abs(number) < 1e16);
    if (is_plain && number == std::floor(number)) return write(static_cast<std::int64_t>(number));
    char* const start = make_room(longest_number);
    end_ = std::to_chars(start, start + longest_number, number,
                         is_plain ? std::chars_format::fixed : std::chars_format::scientific)
               .ptr;
    return *this;
}

void TextWriter::write_rounded(double number, int digits) {
    char* const start = make_room(longest_number);
    end_ = std::to_chars(start, start + longest_number, number, std::chars_format::general, digits).ptr;
}

void TextWriter::flush() {
    const std::string_view text(block_.data(), end_);
    if (stream_ != nullptr) *stream_ << text;
    if (string_ != nullptr) *string_ += text;
    end_ = block_.data();
}

}  // namespace mazepath::detail::inline base
