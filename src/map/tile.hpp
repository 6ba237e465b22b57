// Tiles of 8×8 cells in one word, with a byte for each row from the top, and a bit for each column from the left.
#pragma once

#include <algorithm>
#include <cstdint>

#include "mazepath/detail/bits.hpp"

namespace mazepath::detail::inline map {

using TileBits = std::uint64_t;

inline constexpr TileBits first_column = 0x0101010101010101;
inline constexpr TileBits last_column = first_column << 7U;

/// The bit of a cell, in the tile that holds it.
inline TileBits tile_bit(Point p) { return TileBits{1} << (p.y % 8 * 8 + p.x % 8); }

/// The first `count` columns or rows of a tile. A count outside 0 to 8 is clamped.
inline TileBits first_columns(std::int32_t count) { return first_column * ((1U << std::clamp(count, 0, 8)) - 1); }
inline TileBits first_rows(std::int32_t count) {
    return count >= 8 ? ~TileBits{0} : (TileBits{1} << (8 * std::max(count, 0))) - 1;
}

/// The tile at `corner`, from `bytes` that hold a bit for each cell of the layout.
inline TileBits gather_tile(const Layout& layout, const std::uint8_t* bytes, Point corner) {
    TileBits tile = 0;
    const std::int32_t rows = std::min(8, layout.height() - corner.y);
    for (std::int32_t y = 0; y < rows; ++y) tile |= TileBits{bytes[layout.cell(corner + Point{0, y}) / 8]} << (8 * y);
    return tile;
}

/// Swaps the bits of `mask` with those `distance` places higher.
inline TileBits swap_bits(TileBits tile, TileBits mask, unsigned distance) {
    const TileBits differ = (tile ^ (tile >> distance)) & mask;
    return tile ^ (differ | differ << distance);
}

/// Rows become columns, by swapping blocks of 1×1, 2×2 and 4×4:
///   a b      a c
///   c d  ->  b d
inline TileBits transposed(TileBits tile) {
    return swap_bits(swap_bits(swap_bits(tile, 0x00aa00aa00aa00aa, 7), 0x0000cccc0000cccc, 14), 0x00000000f0f0f0f0, 28);
}

/// Left becomes right.
inline TileBits mirrored(TileBits tile) {
    return swap_bits(swap_bits(swap_bits(tile, 0x55 * first_column, 1), 0x33 * first_column, 2), 0x0f * first_column,
                     4);
}

}  // namespace mazepath::detail::inline map
