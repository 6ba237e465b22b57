#include "picture/mask.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <functional>
#include <utility>

namespace mazepath::detail::picture {

// The spare bits after a row are its right rim and the next row's left rim.
Mask::Mask(Point size, std::int32_t rim)
    : size_(size),
      rim_(rim),
      stride_((Index{size.x} + 2 * Index{rim}) / 64 * 64 + 64),
      words_(stride_ / 64 * (size.y + 2 * Index{rim})) {}

Mask::Mask(const Bits& bits) : Mask({bits.width(), bits.height()}, 1) {
    for (std::int32_t y = 0; y < size_.y; ++y) set_row(y, bits.row(y));
}

Mask Mask::emptied(std::int32_t rim) const {
    Mask empty(size_, rim);
    empty.control_ = control_;
    return empty;
}

Mask Mask::with_rim(std::int32_t rim) const {
    Mask copy = emptied(rim);
    for (std::int32_t y = 0; y < size_.y; ++y) copy.set_row(y, row(y));
    return copy;
}

Bits Mask::to_bits() const {
    Bits bits(size_.x, size_.y, false);
    for (std::int32_t y = 0; y < size_.y; ++y) bits.set_row(y, row(y));
    return bits;
}

const std::uint8_t* Mask::row(std::int32_t y) const {
    return reinterpret_cast<const std::uint8_t*>(&words_[index({0, y}) / 64]);
}

void Mask::set_row(std::int32_t y, const std::uint8_t* packed) {
    std::memcpy(&words_[index({0, y}) / 64], packed, (size_.x + 7) / 8);
    fill(index({size_.x, y}), index({0, y + 1}), false);
}

void Mask::set_row_above(std::int32_t y, const std::uint8_t* levels, int threshold) {
    for (std::int32_t x = 0; x < size_.x; x += 64) {
        std::array<std::uint8_t, 64> above{};
        const std::int32_t count = std::min(64, size_.x - x);
        for (std::int32_t i = 0; i < count; ++i) above[i] = levels[x + i] > threshold ? 1 : 0;
        std::uint64_t word = 0;
        // The product gathers the low bits of eight bytes in its top byte.
        for (int i = 0; i < 64; i += 8) word |= (load_word(&above[i]) * 0x0102040810204080) >> 56U << i;
        words_[index({x, y}) / 64] = word;
    }
}

std::int64_t Mask::count() const {
    std::int64_t total = 0;
    for (const std::uint64_t word : words_) total += std::popcount(word);
    return total;
}

Mask::Index Mask::find(bool value, Index from, Index limit) const {
    const std::uint64_t flip = value ? 0 : ~std::uint64_t{0};
    for (; from < limit; from = from / 64 * 64 + 64) {
        const std::uint64_t word = (words_[from / 64] ^ flip) >> (from % 64);
        if (word != 0) return std::min(limit, from + std::countr_zero(word));
    }
    return limit;
}

Mask::Index Mask::run_start(Index at) const {
    for (; at >= 0; at = at / 64 * 64 - 1) {
        const std::uint64_t gaps = ~words_[at / 64] << (63 - at % 64);
        if (gaps != 0) return at + 1 - std::countl_zero(gaps);
    }
    return 0;
}

void Mask::fill(Index from, Index to, bool value) {
    for (; from < to; from = from / 64 * 64 + 64) {
        const std::uint64_t bits = ~std::uint64_t{0} >> (64 - std::min<Index>(64, to - from)) << (from % 64);
        std::uint64_t& word = words_[from / 64];
        word = value ? word | bits : word & ~bits;
    }
}

void Mask::fill(const Box& box, bool value) {
    for (std::int32_t y = box.low.y; y <= box.high.y; ++y)
        fill(index({box.low.x, y}), index({box.high.x + 1, y}), value);
}

Mask& Mask::operator|=(const Mask& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), std::bit_or{});
    return *this;
}

Mask& Mask::operator&=(const Mask& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), std::bit_and{});
    return *this;
}

Mask& Mask::operator-=(const Mask& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), [](auto a, auto b) { return a & ~b; });
    return *this;
}

Mask& Mask::invert() {
    for (std::uint64_t& word : words_) word = ~word;
    return *this;
}

Mask& Mask::invert_picture() {
    invert();
    fill(0, index({0, 0}), false);
    for (std::int32_t y = 0; y < size_.y; ++y) fill(index({size_.x, y}), index({0, y + 1}), false);
    fill(index({0, size_.y}), end(), false);
    return *this;
}

// Each pass runs against its shift, so that it reads only words that it has not yet changed.
void Mask::add_shifted(Index shift) {
    poll();
    const auto count = static_cast<Index>(words_.size());
    const Index whole = shift / 64;
    const Index part = shift % 64;
    for (Index i = count - 1; i >= whole; --i) {
        const std::uint64_t below = i > whole ? words_[i - whole - 1] : 0;
        words_[i] |= words_[i - whole] << part | below >> 1U >> (63 - part);
    }
    for (Index i = 0; i + whole < count; ++i) {
        const std::uint64_t above = i + whole + 1 < count ? words_[i + whole + 1] : 0;
        words_[i] |= words_[i + whole] >> part | above << 1U << (63 - part);
    }
}

Mask& Mask::smear(Point step, std::int32_t steps) {
    for (std::int32_t done = 0; done < steps;) {
        const std::int32_t more = std::min(done + 1, steps - done);
        add_shifted(more * (step.y * stride_ + step.x));
        done += more;
    }
    return *this;
}

// An octagon is a square swept along both diagonals.
Mask& Mask::grow(std::int32_t radius) {
    const std::int32_t diagonal = radius * 3 / 10;
    const std::int32_t straight = radius - 2 * diagonal;
    return smear({1, 0}, straight).smear({0, 1}, straight).smear({1, 1}, diagonal).smear({-1, 1}, diagonal);
}

Mask Mask::shrunk(std::int32_t radius) const {
    return std::move(with_rim(radius + 1).invert().grow(radius).with_rim(1).invert_picture());
}

Mask& Mask::cast_down() {
    for (std::size_t i = stride_ / 64; i < words_.size(); ++i) words_[i] |= words_[i - stride_ / 64];
    return *this;
}

Mask& Mask::cast_up() {
    for (std::size_t i = words_.size() - stride_ / 64; i-- > 0;) words_[i] |= words_[i + stride_ / 64];
    return *this;
}

}  // namespace mazepath::detail::picture
