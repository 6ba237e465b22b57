// Working out the bits, a tile at a time.
#include "search/jps/jump_bits.hpp"

namespace mazepath::detail::search::jps {

JumpBits::JumpBits(const Bits& usable, const Goals& goals, bool cuts_corners)
    : usable_(usable),
      goals_(goals),
      cuts_corners_(cuts_corners),
      blocks_across_(usable.width() / block_side + 1),
      ready_(blocks_across_ * (usable.height() / block_side + 1)) {
    for (Direction direction = 0; direction < 4; ++direction) {
        const Point step = directions[direction];
        const Layout layout =
            step.x != 0 ? Layout(usable.width(), usable.height()) : Layout(usable.height(), usable.width());
        const bool is_backward = step.x + step.y < 0;
        const Cell along = is_backward ? 0 - 1U : 1;
        planes_[direction] = ZeroPages<std::uint8_t>(layout.size() / 8);
        Lane& lane = lanes_[direction];
        lane.bits_ = planes_[direction].data();
        lane.origin_ = is_backward ? static_cast<Cell>(layout.size() - 1 - layout.cell({})) : layout.cell({});
        lane.per_column_ = step.x != 0 ? along : along * layout.stride();
        lane.per_row_ = step.x != 0 ? along * layout.stride() : along;
    }
}

void JumpBits::patch(Point changed) {
    const Point low{std::max(changed.x - 1, 0) / 8, std::max(changed.y - 1, 0) / 8};
    const Point high{std::min(changed.x + 1, usable_.width() - 1) / 8,
                     std::min(changed.y + 1, usable_.height() - 1) / 8};
    for (std::int32_t y = low.y; y <= high.y; ++y) {
        for (std::int32_t x = low.x; x <= high.x; ++x) refresh({8 * x, 8 * y});
    }
}

void JumpBits::aim() {
    for (const Point old : aimed_at_) refresh(old);
    aimed_at_.assign(goals_.points().begin(), goals_.points().end());
    for (const Point goal : aimed_at_) refresh(goal);
}

void JumpBits::make_ready(Point inside) {
    ready_[block_of(inside)] = true;
    const Point corner{inside.x / block_side * block_side, inside.y / block_side * block_side};
    for (std::int32_t y = corner.y; y < std::min(corner.y + block_side, usable_.height()); y += 8) {
        for (std::int32_t x = corner.x; x < std::min(corner.x + block_side, usable_.width()); x += 8)
            write_tile({x, y});
    }
}

void JumpBits::refresh(Point inside) {
    if (ready_[block_of(inside)]) write_tile({inside.x / 8 * 8, inside.y / 8 * 8});
}

void JumpBits::write_tile(Point corner) {
    // near[1 + dy][1 + dx] has, in each cell's place, whether the cell at dx,dy from it is usable.
    std::array<std::array<TileBits, 3>, 3> near{};
    for (std::int32_t y = -1; y <= 8; ++y) {
        const std::uint64_t row =
            corner.y + y < usable_.height() ? usable_.window(usable_.cell(corner + Point{-1, y})) : 0;
        for (unsigned x = 0; x < 3; ++x) {
            near[0][x] = near[1][x];
            near[1][x] = near[2][x];
            near[2][x] = near[2][x] >> 8U | (row >> x) << 56U;
        }
    }
    const TileBits free = near[1][1] & ~gather_tile(usable_, goals_.marks(), corner);
    for (const std::int32_t behind : {0, 2}) {
        const std::int32_t shut = cuts_corners_ ? 1 : behind;
        const std::int32_t open = cuts_corners_ ? 2 - behind : 1;
        const TileBits opens_above_or_below = (near[0][open] & ~near[0][shut]) | (near[2][open] & ~near[2][shut]);
        const TileBits opens_beside = (near[open][0] & ~near[shut][0]) | (near[open][2] & ~near[shut][2]);
        scatter(behind == 0 ? right : left, corner, free & ~opens_above_or_below);
        scatter(behind == 0 ? down : up, corner, free & ~opens_beside);
    }
}

void JumpBits::scatter(Direction direction, Point corner, TileBits tile) {
    const Point step = directions[direction];
    if (step.x == 0) tile = transposed(tile);
    if (step.x + step.y < 0) tile = mirrored(tile);
    const Lane& lane = lanes_[direction];
    const std::int32_t lines = std::min(8, step.x != 0 ? usable_.height() - corner.y : usable_.width() - corner.x);
    const Cell next_line = step.x != 0 ? lane.per_row_ : lane.per_column_;
    std::uint8_t* const bits = lane.bits_;
    Cell place = lane.place(corner);
    for (std::int32_t line = 0; line < lines; ++line, place += next_line, tile >>= 8U) {
        bits[place / 8] = static_cast<std::uint8_t>(tile);
    }
}

}  // namespace mazepath::detail::search::jps
