#include "array_cells.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <sstream>
#include <string_view>
#include <type_traits>

namespace mazepath::python {
namespace {

// NumPy takes any byte but 0 for True.
struct Flag {
    std::uint8_t byte;
};

template <class Number>
auto load(const char* address) {
    Number number;
    std::memcpy(&number, address, sizeof number);
    if constexpr (std::is_same_v<Number, Flag>) {
        return static_cast<std::uint8_t>(number.byte != 0 ? 1 : 0);
    } else {
        return number;
    }
}

constexpr std::uint8_t neither = 2;

template <class Number>
std::uint8_t zero_one_or_neither(Number number) {
    const auto classify = [](bool zero, bool one) {
        return static_cast<std::uint8_t>(neither - 2 * int{zero} - int{one});
    };
    if constexpr (sizeof(Number) == 8) {
        // Tested as 32-bit halves, which every vector unit can compare. A double has two zeros.
        const auto is_zero = [](std::uint64_t bits) { return static_cast<std::uint32_t>(bits | bits >> 32U) == 0; };
        const auto bits = std::bit_cast<std::uint64_t>(number);
        const bool zero = is_zero(std::is_floating_point_v<Number> ? bits << 1U : bits);
        const bool one = is_zero(bits ^ std::bit_cast<std::uint64_t>(Number{1}));
        return classify(zero, one);
    } else {
        return classify(number == 0, number == 1);
    }
}

// Converts a band of rows at a time, and hands each row to `use`. Where columns are what lies together in
// memory, a band takes a cache line of each.
template <class Number, class Cell, class Convert, class Use>
void for_each_row(const Py_buffer& view, Work& work, Convert convert, Use use) {
    const Py_ssize_t height = view.shape[0];
    const Py_ssize_t width = view.shape[1];
    const Py_ssize_t down = view.strides[0];
    const Py_ssize_t across = view.strides[1];
    const Py_ssize_t band = std::abs(down) < std::abs(across) ? std::min<Py_ssize_t>(height, 64 / sizeof(Number)) : 1;
    // The odd pitch keeps a band's rows from competing for one set of the cache.
    const Py_ssize_t pitch = band == 1 ? width : width | 64;
    std::vector<Cell> buffer(band * pitch);
    Cell* const cells = buffer.data();
    for (Py_ssize_t top = 0; top < height; top += band) {
        const char* const first = static_cast<const char*>(view.buf) + top * down;
        const Py_ssize_t rows = std::min(band, height - top);
        if (band == 1 && across == sizeof(Number)) {
            for (Py_ssize_t x = 0; x < width; ++x) cells[x] = convert(load<Number>(first + x * sizeof(Number)));
        } else {
            for (Py_ssize_t x = 0; x < width; ++x) {
                for (Py_ssize_t y = 0; y < rows; ++y)
                    cells[y * pitch + x] = convert(load<Number>(first + y * down + x * across));
            }
        }
        for (Py_ssize_t y = 0; y < rows; ++y) {
            use(static_cast<std::int32_t>(top + y), std::span<const Cell>(cells + y * pitch, width));
            if ((top + y) % 64 == 63) work.check_signals();
        }
    }
}

// `view` is floor `z`.
template <class Number>
void fill(Map& map, std::int32_t z, const Py_buffer& view, bool costs, Work& work) {
    Grid& grid = map.grid;
    const std::int32_t top = map.frame.unfolded({0, 0, z}).y;
    if (costs) {
        const auto as_cost = [](auto number) { return static_cast<double>(number); };
        return for_each_row<Number, double>(view, work, as_cost,
                                            [&](std::int32_t y, auto row) { grid.set_cost_row(top + y, row); });
    }
    const auto as_wall = [](auto number) { return zero_one_or_neither(number); };
    for_each_row<Number, std::uint8_t>(view, work, as_wall, [&](std::int32_t y, auto row) {
        std::uint8_t seen = 0;
        for (const std::uint8_t cell : row) seen |= cell;
        if (seen < neither) return grid.set_wall_row(top + y, row);
        const auto x = static_cast<std::int32_t>(std::ranges::find(row, neither) - row.begin());
        std::ostringstream number;
        number.precision(16);
        number << +load<Number>(static_cast<const char*>(view.buf) + y * view.strides[0] + x * view.strides[1]);
        const Message::Part floors = map.frame.has_floors() ? Message::Part(Message::Floors{}) : "";
        if (std::is_same_v<Number, std::int8_t> || number.str() == "100" || number.str() == "-1") {
            throw InputError(
                Message{"the cell ", Place{x, y, z}, floors,
                        " holds " + number.str() + ", but only 0 (open) and 1 (wall) are allowed; for a robot's " +
                            "OccupancyGrid use mazepath.read_occupancy, or else pass a comparison such as array != 0 " +
                            "that is True for walls"});
        }
        throw InputError(
            Message{"the cell ", Place{x, y, z}, floors,
                    " holds " + number.str() + ", but only 0 (open) and 1 (wall) are allowed; give solve or Grid ",
                    Option::costs, " if the numbers are costs, or the same array as ", Option::heights,
                    " if they are elevations, or else pass a comparison such as array > 0 that is True for walls"});
    });
}

template <class... Numbers>
auto filler_of_size(Py_ssize_t bytes) {
    decltype(&fill<double>) filler = nullptr;
    ((filler = sizeof(Numbers) == bytes ? fill<Numbers> : filler), ...);
    return filler;
}

// By the codes of Python's struct module.
auto filler_of(const Py_buffer& view) {
    const char code = std::string_view(view.format).back();
    if (code == '?') return filler_of_size<Flag>(view.itemsize);
    if (code == 'f' || code == 'd') return filler_of_size<float, double>(view.itemsize);
    if (code >= 'a') return filler_of_size<std::int8_t, std::int16_t, std::int32_t, std::int64_t>(view.itemsize);
    return filler_of_size<std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t>(view.itemsize);
}

}  // namespace

ArrayCells::ArrayCells(nb::handle array) {
    if (PyObject_GetBuffer(array.ptr(), &view_, PyBUF_RECORDS_RO) != 0) throw nb::python_error();
}

Map ArrayCells::to_map(bool costs, Work& work) const {
    const auto filler = filler_of(view_);
    if ((view_.ndim != 2 && !has_floors()) || filler == nullptr)
        throw InputError("a grid is an array of numbers, of two or three dimensions");
    Py_buffer floor = view_;
    floor.shape += view_.ndim - 2;
    floor.strides += view_.ndim - 2;
    const std::int64_t floors = has_floors() ? view_.shape[0] : 1;
    detail::check_size(floor.shape[1], floors > 0 ? floor.shape[0] : 0, has_floors() ? floors : 0);
    const auto rows = static_cast<std::int32_t>(floor.shape[0]);
    Map map{.grid = Grid(floor.shape[1], floors * (rows + 1) - 1),
            .frame = {.floor_rows = has_floors() ? rows : 0},
            .moves = has_floors() ? Moves::six : Moves::four};
    for (std::int32_t z = 0; z < floors; ++z) {
        if (z > 0) map.grid.set_wall_row(z * (rows + 1) - 1, std::vector<std::uint8_t>(map.grid.width(), 1));
        floor.buf = static_cast<char*>(view_.buf) + z * view_.strides[0];
        filler(map, z, floor, costs, work);
        if (z > 0) work.check_signals();
    }
    return map;
}

}  // namespace mazepath::python
