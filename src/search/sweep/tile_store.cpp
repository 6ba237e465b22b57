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
    : tiling_(tiling),
      costs_(TileCosts::row_by_row(field.costs.data(), tiling)),
      flow_(field.flow.empty() ? nullptr : field.flow.data()),
      is_ready_(count_cells(tiling.count), 1) {}

TileStore::TileStore(const Tiling& tiling)
    : tiling_(tiling),
      memory_(count_cells(tiling.count) * count_cells(tiling.tile)),
      costs_(TileCosts::tile_by_tile(memory_.data(), tiling)),
      is_ready_(count_cells(tiling.count)) {}

double TileStore::cost(Place cell) const {
    const Place tile = tiling_.tile_of(cell);
    return is_ready_[index_of(tile, tiling_.count)] != 0 ? costs_.from(tile)[cell - tiling_.first_cell(tile)]
                                                         : HUGE_VAL;
}

bool TileStore::lower(Place cell, double cost) {
    const Place tile = tiling_.tile_of(cell);
    if (is_ready_[index_of(tile, tiling_.count)] == 0) make_ready(tile);
    double& kept = costs_.from(tile)[cell - tiling_.first_cell(tile)];
    return cost < std::exchange(kept, std::min(kept, cost));
}

void TileStore::clear() {
    for (const std::size_t tile : readied_) is_ready_[tile] = 0;
    readied_.clear();
}

void TileStore::make_ready(Place tile) {
    readied_.push_back(index_of(tile, tiling_.count));
    is_ready_[readied_.back()] = 1;
    if (readied_.size() == is_ready_.size() / 32) memory_.expect_full_use();
    std::fill_n(costs_.from(tile).first, count_cells(tiling_.tile), HUGE_VAL);
}

// Calls `copy(the kept costs of a row, its first place in the block)`.
template <class Copy>
void TileStore::each_row(Place tile, const Tiling::Part& part, Copy copy) const {
    const TileCosts::Window costs =
        costs_.from(part.tile, tiling_.origin_of(tile) + part.first - tiling_.first_cell(part.tile));
    each_place({1, part.size.y, part.size.z}, [&, first = part.first](Place row) { copy(&costs[row], first + row); });
}

void TileStore::prefetch_tile(Place tile) const {
    const Tiling::Part part = tiling_.part_of(tile);
    each_row(tile, part, [&, width = part.size.x, first = costs_.from({}).first](const double* kept, Place /*row*/) {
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
            if (is_ready_[index_of(part.tile, tiling_.count)] == 0)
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
    const TileCosts::Window kept = costs_.from(part.tile, first - tiling_.first_cell(part.tile));
    const bool is_ready = is_ready_[index_of(part.tile, tiling_.count)] != 0;
    std::size_t count = 0;
    each_place(part.size, [&, offered = &block[part.first], shape = tiling_.shape](Place offset) {
        const double cost = offered[shape.at(offset)];
        if (cost < (is_ready ? kept[offset] : HUGE_VAL)) room[count++] = {first + offset, cost};
    });
    if (count > 0 && !is_ready) make_ready(part.tile);
    for (const auto& [cell, cost] : room.first(count)) kept[cell - first] = cost;
    return room.first(count);
}

void TileStore::save_flow(Place tile, const Block& flow, Lines lowered, Processor processor) {
    run_on(processor, [&, codes = flow.data(), shape = tiling_.shape, part = tiling_.part_of(tile)] {
        each_row(tile, part, [=, bytes = flow_, first = costs_.from({}).first](const double* kept, Place row) {
            if (lowered.has_row(row)) copy_codes(codes + shape.at(row), part.size.x, bytes + (kept - first));
        });
    });
}

}  // namespace mazepath::detail::search::sweep
