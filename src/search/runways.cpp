// Working out the runways, a tile at a time.
#include "search/runways.hpp"

#include "search/tile.hpp"

namespace mazepath::detail {
namespace {

void scatter_tile(const Layout& layout, std::uint8_t* bytes, Point corner, TileBits tile) {
    const std::int32_t rows = std::min(8, layout.height() - corner.y);
    const std::size_t stride = layout.stride() / 8;
    bytes += layout.cell(corner) / 8;
    for (std::int32_t y = 0; y < rows; ++y) bytes[y * stride] = static_cast<std::uint8_t>(tile >> (8 * y));
}

}  // namespace

Runways::Runways(const Bits& usable, const Goals& goals)
    : usable_(usable),
      goals_(goals),
      rows_(usable.width(), usable.height()),
      columns_(usable.height(), usable.width()),
      blocks_across_(usable.width() / block_side + 1),
      ready_(blocks_across_ * (usable.height() / block_side + 1)) {
    for (Direction direction = 0; direction < 4; ++direction) {
        planes_[direction] = ZeroPages<std::uint8_t>((directions[direction].x != 0 ? rows_ : columns_).size() / 8);
    }
}

void Runways::patch(Point changed) {
    const Point low{std::max(changed.x - 1, 0) / 8, std::max(changed.y - 1, 0) / 8};
    const Point high{std::min(changed.x + 1, rows_.width() - 1) / 8, std::min(changed.y + 1, rows_.height() - 1) / 8};
    for (std::int32_t y = low.y; y <= high.y; ++y) {
        for (std::int32_t x = low.x; x <= high.x; ++x) refresh({8 * x, 8 * y});
    }
}

void Runways::aim() {
    for (const Point old : aimed_at_) refresh(old);
    aimed_at_.assign(goals_.points().begin(), goals_.points().end());
    for (const Point goal : aimed_at_) refresh(goal);
}

void Runways::make_ready(Point inside) {
    ready_[block_of(inside)] = true;
    const Point corner{inside.x / block_side * block_side, inside.y / block_side * block_side};
    for (std::int32_t y = corner.y; y < std::min(corner.y + block_side, rows_.height()); y += 8) {
        for (std::int32_t x = corner.x; x < std::min(corner.x + block_side, rows_.width()); x += 8) write_tile({x, y});
    }
}

void Runways::refresh(Point inside) {
    if (ready_[block_of(inside)]) write_tile({inside.x / 8 * 8, inside.y / 8 * 8});
}

void Runways::write_tile(Point corner) {
    // near[1 + dy][1 + dx] has, in each cell's place, whether the cell at dx,dy from it is usable.
    std::array<std::array<TileBits, 3>, 3> near{};
    for (std::int32_t y = -1; y <= 8; ++y) {
        const std::uint64_t row = corner.y + y < rows_.height() ? usable_.window(rows_.cell(corner + Point{-1, y})) : 0;
        for (unsigned x = 0; x < 3; ++x) {
            near[0][x] = near[1][x];
            near[1][x] = near[2][x];
            near[2][x] = near[2][x] >> 8U | (row >> x) << 56U;
        }
    }
    const TileBits free = near[1][1] & ~gather_tile(rows_, goals_.marks(), corner);
    for (const std::int32_t behind : {0, 2}) {
        const TileBits opens_above_or_below = (near[0][1] & ~near[0][behind]) | (near[2][1] & ~near[2][behind]);
        const TileBits opens_beside = (near[1][0] & ~near[behind][0]) | (near[1][2] & ~near[behind][2]);
        scatter_tile(rows_, planes_[behind == 0 ? right : left].data(), corner, free & ~opens_above_or_below);
        scatter_tile(columns_, planes_[behind == 0 ? down : up].data(), {corner.y, corner.x},
                     transposed(free & ~opens_beside));
    }
}

}  // namespace mazepath::detail
