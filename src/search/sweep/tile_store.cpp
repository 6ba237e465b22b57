#include "search/sweep/tile_store.hpp"

#include <cstring>

namespace mazepath::detail::search::sweep {
namespace {

// The rows are too short for a call of `memcpy` to pay.
void copy_cells(const double* from, std::int32_t count, double* to) {
    if (count < 4) {
        for (std::int32_t x = 0; x < 3; ++x) to[std::min(x, count - 1)] = from[std::min(x, count - 1)];
        return;
    }
    for (std::int32_t x = 0; x < count - 4; x += 4) store_four(Fetched(from + x).four, to + x);
    store_four(Fetched(from + count - 4).four, to + count - 4);
}

void copy_codes(const double* from, std::int32_t count, std::uint8_t* to) {
    std::array<std::uint8_t, square.side> bytes;
    for (std::size_t x = 0; x < bytes.size(); ++x)
        bytes[x] = static_cast<std::uint8_t>(static_cast<std::int32_t>(from[x]));
    if (count < 8) return void(std::copy_n(bytes.begin(), count, to));
    for (const std::int32_t x : {0, 8, 16, 24})
        std::memcpy(to + std::min(x, count - 8), &bytes[std::min(x, count - 8)], 8);
}

}  // namespace

TileStore::TileStore(const Tiling& tiling, Field& field)
    : tiling_(tiling), array_size_(tiling.size), firsts_(count_cells(tiling.count)), flow_(field.flow.data()) {
    each_place(tiling.count,
               [&](Place tile) { first_of(tile) = &field.costs[index_of(tiling.first_cell(tile), tiling.size)]; });
}

TileStore::TileStore(const Tiling& tiling)
    : tiling_(tiling),
      array_size_(tiling.tile),
      firsts_(count_cells(tiling.count)),
      memory_(firsts_.size() * count_cells(tiling.tile)) {}

double TileStore::cost(Place cell) const {
    const Place tile = tiling_.tile_of(cell);
    return first_of(tile) != nullptr ? *window_at(tile, cell).first : HUGE_VAL;
}

bool TileStore::lower(Place cell, double cost) {
    const Place tile = tiling_.tile_of(cell);
    make_ready(tile);
    double& kept = *window_at(tile, cell).first;
    return cost < std::exchange(kept, std::min(kept, cost));
}

void TileStore::clear() {
    for (const Place tile : readied_) first_of(tile) = nullptr;
    readied_.clear();
}

// The tile must be ready, and the cell must be one of its own.
TileStore::Window TileStore::window_at(Place tile, Place cell) const {
    return {first_of(tile) + index_of(cell - tiling_.first_cell(tile), array_size_), index_of({0, 1}, array_size_),
            index_of({0, 0, 1}, array_size_)};
}

void TileStore::make_ready(Place tile) {
    constexpr std::size_t few_tiles = 16;
    if (first_of(tile) != nullptr) return;
    const std::size_t number = readied_.size();
    readied_.push_back(tile);
    if (number == few_tiles) memory_.expect_full_use();
    // Memory that has small pages gets no huge one, so the first few tiles lie at the far end.
    const std::size_t slot = number < few_tiles ? firsts_.size() - 1 - number : number - few_tiles;
    first_of(tile) = &memory_[slot * count_cells(tiling_.tile)];
    std::fill_n(first_of(tile), count_cells(tiling_.tile), HUGE_VAL);
}

// Calls `copy(the kept costs of a row, its first place in the block)`.
template <class Copy>
void TileStore::each_row(Place tile, const Tiling::Part& part, Copy copy) const {
    const Window costs = window_at(part.tile, tiling_.origin_of(tile) + part.first);
    each_place({1, part.size.y, part.size.z}, [&, first = part.first](Place row) { copy(&costs[row], first + row); });
}

void TileStore::prefetch_tile(Place tile) const {
    const Tiling::Part part = tiling_.part_of(tile);
    each_row(tile, part, [&, width = part.size.x, first = first_of({})](const double* kept, Place /*row*/) {
        if (flow_ != nullptr) prefetch(flow_ + (kept - first) + width / 2);
        for (std::int32_t x = -1; x < width + 8; x += 8) prefetch(kept + std::min(x, width));
    });
}

void TileStore::load(Place tile, Block& block, Processor processor) const {
    run_on(processor, [&, cells = block.data(), shape = tiling_.shape] {
        if (const Place origin = tiling_.origin_of(tile);
            !is_inside(origin, tiling_.size) || !is_inside(origin + shape.size() - Place{1, 1, 1}, tiling_.size))
            std::fill_n(cells, shape.at(shape.size() - Place{0, 1, 1}), HUGE_VAL);
        tiling_.each_step_from(tile, [&](Place step) {
            const Tiling::Part part = tiling_.part_of(tile, step);
            if (first_of(part.tile) == nullptr)
                return each_place(part.size, [=](Place cell) { cells[shape.at(part.first + cell)] = HUGE_VAL; });
            if (part.size.x == 1)
                return each_row(tile, part, [=](const double* kept, Place row) { cells[shape.at(row)] = *kept; });
            each_row(tile, part,
                     [=](const double* kept, Place row) { copy_cells(kept, part.size.x, cells + shape.at(row)); });
        });
    });
}

void TileStore::save(Place tile, const Block& block, Lines lowered, Processor processor) {
    run_on(processor, [&, cells = block.data(), shape = tiling_.shape, part = tiling_.part_of(tile)] {
        each_row(tile, part, [=](double* kept, Place row) {
            if (lowered.has_row(row)) copy_cells(cells + shape.at(row), part.size.x, kept);
        });
    });
}

std::span<Reached> TileStore::save_lowered(Place tile, const Tiling::Part& part, const Block& block,
                                           std::span<Reached> room) {
    const Place first = tiling_.origin_of(tile) + part.first;
    const bool is_ready = first_of(part.tile) != nullptr;
    Window kept = is_ready ? window_at(part.tile, first) : Window{};
    std::size_t count = 0;
    each_place(part.size, [&, offered = &block[part.first], shape = tiling_.shape](Place offset) {
        const double cost = offered[shape.at(offset)];
        if (cost < (is_ready ? kept[offset] : HUGE_VAL)) room[count++] = {first + offset, cost};
    });
    if (count == 0) return {};
    make_ready(part.tile);
    kept = window_at(part.tile, first);
    for (const auto& [cell, cost] : room.first(count)) kept[cell - first] = cost;
    return room.first(count);
}

void TileStore::save_flow(Place tile, const Block& flow, Lines lowered, Processor processor) {
    run_on(processor, [&, codes = flow.data(), shape = tiling_.shape, part = tiling_.part_of(tile)] {
        each_row(tile, part, [=, bytes = flow_, first = first_of({})](const double* kept, Place row) {
            if (lowered.has_row(row)) copy_codes(codes + shape.at(row), part.size.x, bytes + (kept - first));
        });
    });
}

}  // namespace mazepath::detail::search::sweep
