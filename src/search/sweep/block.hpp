// A number for each cell of a tile and of the ring around it. A block fits the processor's cache.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <vector>

#include "base/simd.hpp"
#include "mazepath/detail/places.hpp"

namespace mazepath::detail::search::sweep {

/// The size of a block and its layout in memory. Padding surrounds its cells, so that no step needs a bounds check.
struct Shape {
    std::int32_t axes;
    std::int32_t side;
    /// The longest step along an axis for which there is padding.
    std::int32_t reach;

    std::int32_t floors = axes == 3 ? side : 1;
    std::ptrdiff_t a_row = side + 4;
    std::ptrdiff_t a_floor = a_row * (side + reach);

    [[nodiscard]] constexpr Place size() const { return {side, side, floors}; }
    [[nodiscard]] constexpr std::ptrdiff_t at(Place p) const { return p.z * a_floor + p.y * a_row + p.x; }
};

inline constexpr Shape square{.axes = 2, .side = 32, .reach = 4};
inline constexpr Shape cube{.axes = 3, .side = 16, .reach = 1};

/// Some cells of a block, as a bit for each of their columns, rows and floors.
struct Lines {
    std::array<std::uint32_t, 3> by_axis{};

    static constexpr Lines all() { return {{~0U, ~0U, ~0U}}; }
    /// The lines of a box that is smaller than a block.
    static constexpr Lines of(Place first, Place size = {1, 1, 1}) {
        return {{((1U << size.x) - 1) << first.x, ((1U << size.y) - 1) << first.y, ((1U << size.z) - 1) << first.z}};
    }

    [[nodiscard]] bool empty() const { return by_axis[0] == 0; }
    [[nodiscard]] bool has_row(Place p) const { return (by_axis[1] >> p.y & by_axis[2] >> p.z & 1U) != 0; }
    /// False only if the two have no cell in common.
    [[nodiscard]] bool meet(Lines other) const {
        other &= *this;
        return other[0] != 0 && other[1] != 0 && other[2] != 0;
    }
    std::uint32_t operator[](std::int32_t axis) const { return by_axis[axis]; }
    void operator|=(const Lines& other) {
        for (std::size_t axis = 0; axis < 3; ++axis) by_axis[axis] |= other.by_axis[axis];
    }
    void operator&=(const Lines& other) {
        for (std::size_t axis = 0; axis < 3; ++axis) by_axis[axis] &= other.by_axis[axis];
    }
};

class Block {
public:
    /// The padding keeps this value.
    Block(const Shape& shape, double value)
        : shape_(&shape),
          first_(shape.at({4, shape.reach, shape.axes - 2})),
          values_((2 * first_ + shape.floors * shape.a_floor) / 4, {value, value, value, value}) {}

    [[nodiscard]] const Shape& shape() const { return *shape_; }
    /// The first cell. `Shape::at` gives the offsets of the others.
    [[nodiscard]] double* data() { return reinterpret_cast<double*>(values_.data()) + first_; }
    [[nodiscard]] const double* data() const { return reinterpret_cast<const double*>(values_.data()) + first_; }
    double& operator[](Place p) { return data()[shape_->at(p)]; }
    const double& operator[](Place p) const { return data()[shape_->at(p)]; }

    /// The finite numbers in a box.
    [[nodiscard]] std::int32_t count_finite(Place first, Place size, Processor processor) const {
        return run_on(processor, [=, shape = *shape_, numbers = &(*this)[first]] {
            std::array<std::int64_t, square.side> by_column{};
            each_place({1, size.y, size.z}, [&](Place row) {
                for (std::size_t x = 0; x < by_column.size(); ++x)
                    by_column[x] += numbers[shape.at(row) + x] < HUGE_VAL ? 1 : 0;
            });
            return static_cast<std::int32_t>(
                std::accumulate(by_column.begin(), by_column.begin() + size.x, std::int64_t{0}));
        });
    }

    /// Swaps x and y, for at least the given rows of the given floors.
    void transpose_into(Block& other, Processor processor, std::uint32_t rows = ~0U, std::uint32_t floors = ~0U) const {
        run_on(processor, [=, from = data(), to = other.data(), is_flat = shape_->axes == 2] {
            is_flat ? transpose_all<square>(from, to, rows, floors) : transpose_all<cube>(from, to, rows, floors);
        });
    }

private:
    struct alignas(32) Aligned {
        std::array<double, 4> values;
    };

    template <const Shape& shape>
    static void transpose_all(const double* from, double* to, std::uint32_t rows, std::uint32_t floors) {
        for (std::int32_t z = 0; z < shape.floors; ++z) {
            for (std::int32_t y = 0; y < shape.side && (floors >> z & 1U) != 0; y += 4) {
                for (std::int32_t x = 0; x < shape.side && (rows >> y & 15U) != 0; x += 4)
                    transpose_four(from + shape.at({x, y, z}), to + shape.at({y, x, z}), shape.a_row);
            }
        }
    }

    const Shape* shape_;
    std::ptrdiff_t first_;
    std::vector<Aligned> values_;
};

/// A row of a block, which the compiler keeps in vector registers.
template <const Shape& shape>
class Row {
public:
    explicit Row(const double* first) {
        each([&](Four<double>& four, std::int32_t x) { four = Fetched(first + x).four; });
    }
    explicit Row(double all) {
        each([&](Four<double>& four, std::int32_t /*x*/) { four = four + all; });
    }

    /// The four numbers from this column on.
    const Four<double>& operator[](std::int32_t x) const { return fours_[x / 4]; }

    /// Calls `work(four numbers, the column of the first)`.
    template <class Work>
    void each(Work work) {
        MAZEPATH_UNROLL
        for (std::int32_t i = 0; i < shape.side / 4; ++i) work(fours_[i], 4 * i);
    }

    void store(double* first) {
        each([&](const Four<double>& four, std::int32_t x) { store_four(four, first + x); });
    }
    /// Stores the row, and returns the columns in which it is below what it replaces.
    std::uint32_t store_lowered(double* first) {
        Four<std::int64_t> marks{};
        each([&](const Four<double>& four, std::int32_t x) {
            const std::int64_t bit = std::int64_t{1} << x;
            mark_where_lower(marks, Four<std::int64_t>{bit, 2 * bit, 4 * bit, 8 * bit}, four, Fetched(first + x).four);
        });
        const auto columns = static_cast<std::uint32_t>(marks[0] | marks[1] | marks[2] | marks[3]);
        // The next row's loads would have to wait for a store.
        if (columns != 0) store(first);
        return columns;
    }

private:
    std::array<Four<double>, shape.side / 4> fours_{};
};

}  // namespace mazepath::detail::search::sweep
