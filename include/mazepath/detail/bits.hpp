// One bit for each cell, with a border of zeros. Nothing in `detail` is public API.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "mazepath/point.hpp"

namespace mazepath::detail {

static_assert(std::endian::native == std::endian::little, "rows of bits are loaded as little-endian words");

/// A cell's number in the padded layout. A step adds 1 or the stride, and never needs a bounds check.
using Cell = std::uint32_t;

/// Numbers the cells row by row. Rows start on a byte, with at least one spare cell between them and a
/// spare row above and below.
class Layout {
public:
    /// Spare cells at both ends, so that a word or vector may be loaded around any cell or neighbour.
    static constexpr Cell guard = 512;

    Layout() = default;
    Layout(std::int32_t width, std::int32_t height)
        : width_(width), height_(height), stride_(static_cast<Cell>(width) / 8 * 8 + 8) {}

    [[nodiscard]] std::int32_t width() const { return width_; }
    [[nodiscard]] std::int32_t height() const { return height_; }
    [[nodiscard]] Cell stride() const { return stride_; }
    /// One more than the largest cell number, padding included.
    [[nodiscard]] std::size_t size() const { return std::size_t{cell({0, height_ + 1})} + guard; }

    [[nodiscard]] bool contains(Point p) const { return p.x >= 0 && p.y >= 0 && p.x < width_ && p.y < height_; }
    /// What a step adds to a cell's number. Steps up and left wrap around, as unsigned numbers do.
    [[nodiscard]] Cell offset(Point step) const {
        return static_cast<Cell>(step.y) * stride_ + static_cast<Cell>(step.x);
    }
    [[nodiscard]] Cell cell(Point p) const { return guard + stride_ + offset(p); }
    [[nodiscard]] Point point(Cell cell) const {
        const Cell index = cell - guard - stride_;
        return {static_cast<std::int32_t>(index % stride_), static_cast<std::int32_t>(index / stride_)};
    }

    friend bool operator==(const Layout&, const Layout&) = default;

private:
    std::int32_t width_ = 0;
    std::int32_t height_ = 0;
    Cell stride_ = 8;
};

inline std::uint64_t load_word(const std::uint8_t* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

/// A bit for each cell of a layout. Bits of the padding are always 0.
class Bits : public Layout {
public:
    Bits() : Bits(0, 0, false) {}
    Bits(std::int32_t width, std::int32_t height, bool value);

    [[nodiscard]] bool test(Cell cell) const { return ((bytes_[cell / 8] >> (cell % 8)) & 1) != 0; }
    [[nodiscard]] bool test(Point p) const { return test(cell(p)); }
    void set(Point p, bool value) {
        const Cell at = cell(p);
        const unsigned bit = 1U << (at % 8);
        bytes_[at / 8] = static_cast<std::uint8_t>(value ? bytes_[at / 8] | bit : bytes_[at / 8] & ~bit);
    }

    /// The bits of `cell`, in bit 0, and of the cells after it. At least 57 bits are valid, and all 64 if `cell` starts
    /// a byte.
    [[nodiscard]] std::uint64_t window(Cell cell) const { return load_word(&bytes_[cell / 8]) >> (cell % 8); }

    /// All the bits, cell 0 first.
    [[nodiscard]] const std::uint8_t* bytes() const { return bytes_.data(); }
    /// A row's bytes, leftmost cell in the lowest bit. Rows -1 and `height()` are padding.
    [[nodiscard]] const std::uint8_t* row(std::int32_t y) const { return &bytes_[cell({0, y}) / 8]; }
    /// Copies a row from bytes packed as `row` gives them. Bits past the width are ignored.
    void set_row(std::int32_t y, const std::uint8_t* packed);
    /// Takes one byte for each cell of a row. It sets the bits whose byte is zero, and clears the others.
    void set_row_where_zero(std::int32_t y, std::span<const std::uint8_t> bytes);
    /// Adds a row of zeros, for readers that learn the height as they go.
    void add_row();

    [[nodiscard]] std::uint64_t count() const;

    friend bool operator==(const Bits&, const Bits&) = default;

private:
    std::vector<std::uint8_t> bytes_;
};

}  // namespace mazepath::detail
