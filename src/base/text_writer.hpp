// A fast writer of long text and numbers, which does not depend on the locale.
#pragma once

#include <array>
#include <bit>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <ostream>
#include <string>
#include <string_view>

namespace mazepath::detail::inline base {

/// Buffers text, and passes it on when the buffer is full. Call `flush` at the end, because the destructor does not.
class TextWriter {
public:
    explicit TextWriter(std::ostream& out) : stream_(&out) {}
    explicit TextWriter(std::string& out) : string_(&out) {}
    TextWriter(const TextWriter&) = delete;
    TextWriter& operator=(const TextWriter&) = delete;
    ~TextWriter() = default;

    /// Writes characters and whole numbers. One call with several is faster than a call for each.
    template <std::integral... Parts>
    TextWriter& write(Parts... parts) {
        char* out = make_room(longest_number * sizeof...(parts));
        ((out = put(out, parts)), ...);
        end_ = out;
        return *this;
    }
    template <std::integral Part>
    TextWriter& operator<<(Part part) {
        return write(part);
    }
    TextWriter& operator<<(std::string_view text);
    /// The fewest digits that read back as the same number, with an exponent only below 0.0001 and from 1e+16.
    TextWriter& operator<<(double number);
    /// Writes the number with at most `digits` significant digits and no trailing zeros. `digits` may be up to 17.
    void write_rounded(double number, int digits);

    void flush();

private:
    static constexpr std::size_t longest_number = 32;
    // The digits of each number below 10,000, with the first digit in the lowest byte. Most numbers are coordinates,
    // and so are in this table.
    static const std::array<std::uint32_t, 10'000> short_numbers;

    static char* put(char* out, char character) {
        *out = character;
        return out + 1;
    }
    template <std::integral Whole>
    static char* put(char* out, Whole number) {
        if (number < 0 || number > 9999) return std::to_chars(out, out + longest_number, number).ptr;
        const std::uint32_t digits = short_numbers[number];
        std::memcpy(out, &digits, sizeof digits);
        return out + 4 - std::countl_zero(digits) / 8;
    }

    char* make_room(std::size_t bytes) {
        if (static_cast<std::size_t>(block_.data() + block_.size() - end_) < bytes) [[unlikely]]
            flush();
        return end_;
    }

    std::ostream* stream_ = nullptr;
    std::string* string_ = nullptr;
    std::array<char, std::size_t{1} << 15> block_;
    char* end_ = block_.data();
};

}  // namespace mazepath::detail::inline base
