// Filling and counting rows of bits.
#include "mazepath/detail/bits.hpp"

#include <algorithm>

namespace mazepath::detail {
namespace {

// One bit for each zero byte of a word, the lowest byte first:
//   bytes 00 07 00 00 ff 01 00 02  ->  bits 1 0 1 1 0 0 1 0
std::uint8_t zero_bytes(std::uint64_t word) {
    constexpr std::uint64_t low_bits = 0x7f7f7f7f7f7f7f7f;
    const std::uint64_t high_if_zero = ~(((word & low_bits) + low_bits) | word | low_bits);
    return static_cast<std::uint8_t>((high_if_zero * 0x0002040810204081) >> 56);
}

}  // namespace

Bits::Bits(std::int32_t width, std::int32_t height, bool value) : Layout(width, height), bytes_(size() / 8) {
    if (!value) return;
    const std::vector<std::uint8_t> ones(stride() / 8, 0xff);
    for (std::int32_t y = 0; y < height; ++y) set_row(y, ones.data());
}

void Bits::set_row(std::int32_t y, const std::uint8_t* packed) {
    std::uint8_t* const out = &bytes_[cell({0, y}) / 8];
    const std::int32_t whole = width() / 8;
    const std::int32_t rest = width() % 8;
    std::copy_n(packed, whole, out);
    if (rest != 0) out[whole] = static_cast<std::uint8_t>(packed[whole] & ((1U << rest) - 1));
}

void Bits::set_row_where_zero(std::int32_t y, std::span<const std::uint8_t> bytes) {
    std::uint8_t* const out = &bytes_[cell({0, y}) / 8];
    const std::size_t whole = bytes.size() / 8;
    for (std::size_t i = 0; i < whole; ++i) out[i] = zero_bytes(load_word(&bytes[i * 8]));
    unsigned last = 0;
    for (std::size_t x = whole * 8; x < bytes.size(); ++x) last |= (bytes[x] == 0 ? 1U : 0U) << (x % 8);
    out[whole] = static_cast<std::uint8_t>(last);
}

void Bits::add_row() {
    static_cast<Layout&>(*this) = Layout(width(), height() + 1);
    bytes_.resize(size() / 8);
}

std::uint64_t Bits::count() const {
    std::uint64_t total = 0;
    // The bytes after the last whole word belong to the guard.
    for (std::size_t i = 0; i + 8 <= bytes_.size(); i += 8) {
        total += static_cast<std::uint64_t>(std::popcount(load_word(&bytes_[i])));
    }
    return total;
}

}  // namespace mazepath::detail
