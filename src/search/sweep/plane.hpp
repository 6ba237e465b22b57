// A number for each cell of a tile, and for the ring of cells around it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <limits>

#include "base/simd.hpp"

namespace mazepath::detail::search::sweep {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// With the ring.
inline constexpr std::int32_t plane_side = 32;
inline constexpr std::int32_t tile_side = plane_side - 2;

/// A bit for each row of a plane, and then for each column. The second is thus the rows of its transpose.
using Lines = std::array<std::uint32_t, 2>;
inline constexpr Lines all_lines{~0U, ~0U};

/// Rows and columns 1 to `tile_side` are the tile's own.
class Plane {
public:
    /// A row may be read one number beyond either end.
    double* operator[](std::int32_t y) { return &values_[padding + std::size_t{plane_side} * y]; }
    const double* operator[](std::int32_t y) const { return &values_[padding + std::size_t{plane_side} * y]; }

    void fill(double value) { values_.fill(value); }

    /// The greatest finite number up to `limit`, or 0 if there is none.
    [[nodiscard]] double greatest_up_to(double limit) const {
        limit = std::min(limit, std::numeric_limits<double>::max());
        std::array<double, plane_side> by_column{};
        for (std::int32_t y = 0; y < plane_side; ++y) {
            for (std::int32_t x = 0; x < plane_side; ++x) {
                const double number = (*this)[y][x] <= limit ? (*this)[y][x] : 0;
                by_column[x] = number < by_column[x] ? by_column[x] : number;
            }
        }
        return std::ranges::max(by_column);
    }

    /// Transposes at least the given rows.
    void transpose_into(Plane& other, std::uint32_t rows = ~0U) const {
        for (std::int32_t y = 0; y < plane_side; y += 4) {
            if ((rows >> y & 15U) == 0) continue;
            for (std::int32_t x = 0; x < plane_side; x += 4) {
                Four<double> a;
                Four<double> b;
                Four<double> c;
                Four<double> d;
                const auto each = [&](auto move) {
                    move(a, 0);
                    move(b, 1);
                    move(c, 2);
                    move(d, 3);
                };
                each([&](Four<double>& row, int i) {
                    std::memcpy(static_cast<void*>(&row), (*this)[y + i] + x, sizeof row);
                });
                transpose(a, b, c, d);
                each([&](Four<double>& row, int i) { std::memcpy(other[x + i] + y, &row, sizeof row); });
            }
        }
    }

private:
    static constexpr std::size_t padding = 8;

    std::array<double, std::size_t{plane_side} * plane_side + 2 * padding> values_;
};

}  // namespace mazepath::detail::search::sweep
