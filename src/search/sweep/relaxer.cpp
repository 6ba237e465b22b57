#include "search/sweep/relaxer.hpp"

#include <algorithm>
#include <bit>

namespace mazepath::detail::search::sweep {
namespace {

template <const Shape& shape, class Number>
void copy_row(const Number* MAZEPATH_RESTRICT from, double* MAZEPATH_RESTRICT to) {
    for (std::int32_t x = 0; x < shape.side; ++x) to[x] = from[x];
}

template <const Shape& shape>
std::int32_t load_block(const graph::GridGraph& graph, Place origin, double* block) {
    const CostPlane& own = graph.map().grid.costs();
    const Place size = graph.size();
    const Cell first_cell = graph.cell({origin.x});
    const Cell a_row = graph.usable().stride();
    const Cell a_floor = graph.cell({0, 0, 1}) - graph.cell({});
    // A row that is off the map is read from the first row.
    const auto each_row = [&](const auto& visit) {
        each_place({1, shape.side, shape.floors}, [&](Place row) {
            const Place first{0, origin.y + row.y, origin.z + row.z};
            const bool is_on_map = is_inside(first, size);
            visit(block + shape.at(row), first_cell + (is_on_map ? first.y * a_row + first.z * a_floor : 0), is_on_map);
        });
    };
    const auto copy_rows = [&](const auto* numbers) {
        each_row([&](double* /*row*/, Cell first, bool /*is_on_map*/) {
            for (std::int32_t x = 0; x <= shape.side; x += 64 / sizeof *numbers) prefetch(numbers + first + x);
        });
        each_row([&](double* row, Cell first, bool /*is_on_map*/) { copy_row<shape>(numbers + first, row); });
    };
    if (own.floats() != nullptr) copy_rows(own.floats());
    if (own.doubles() != nullptr) copy_rows(own.doubles());
    const auto columns_up_to = [](std::int32_t end) {
        return (std::uint64_t{1} << std::clamp(end, 0, shape.side)) - 1;
    };
    const std::uint64_t on_map = columns_up_to(size.x - origin.x) - columns_up_to(-origin.x);
    std::int32_t usable = 0;
    each_row([&, is_plain = own.empty()](double* row, Cell first, bool is_on_map) {
        if (is_plain) Row<shape>(1).store(row);
        const std::uint64_t open = is_on_map ? graph.usable().window(first) & on_map : 0;
        usable += std::popcount(open);
        for (std::uint64_t walls = open ^ columns_up_to(shape.side); walls != 0; walls &= walls - 1)
            row[std::countr_zero(walls)] = NAN;
    });
    return usable;
}

}  // namespace

void Relaxer::load(Place origin) {
    const std::int32_t usable = run_on(processor_, [&] {
        return cells_.shape().axes == 2 ? load_block<square>(graph_, origin, cells_.data())
                                        : load_block<cube>(graph_, origin, cells_.data());
    });
    // A step between two cells of the map needs no cell off the map.
    std::int32_t on_map = 1;
    for (const auto axis : {&Place::x, &Place::y, &Place::z})
        on_map *= std::min(origin.*axis + cells_.shape().size().*axis, graph_.size().*axis) - std::max(origin.*axis, 0);
    has_walls_ = usable < on_map;
}

}  // namespace mazepath::detail::search::sweep
