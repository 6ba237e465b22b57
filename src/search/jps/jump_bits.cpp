// Computes the bits: a block at a time at first, and a cell at a time after an edit.
#include "search/jps/jump_bits.hpp"

#include <cstring>

#include "map/tile.hpp"

namespace mazepath::detail::search::jps {
namespace {

using Square = std::array<std::uint64_t, 64>;

// Rows become columns, by swapping blocks of 32×32, 16×16 and so on.
template <unsigned side = 32>
void transpose_square(Square& rows) {
    constexpr std::uint64_t low_columns = ~std::uint64_t{0} / ((std::uint64_t{1} << side) + 1);
    for (unsigned top = 0; top < 64; top += 2 * side) {
        for (unsigned y = top; y < top + side; ++y) {
            const std::uint64_t differ = (rows[y] >> side ^ rows[y + side]) & low_columns;
            rows[y] ^= differ << side;
            rows[y + side] ^= differ;
        }
    }
    if constexpr (side > 1) transpose_square<side / 2>(rows);
}

std::uint64_t reversed(std::uint64_t word) {
    const std::uint64_t bytes = swap_bits(swap_bits(word, 0x00ff00ff00ff00ff, 8), 0x0000ffff0000ffff, 16);
    return mirrored(std::rotl(bytes, 32));
}

}  // namespace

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

void JumpBits::patch(const Box& affected) {
    for (Point p = affected.low; p.y <= affected.high.y; ++p.y) {
        for (p.x = affected.low.x; p.x <= affected.high.x; ++p.x) {
            if (usable_.contains(p)) refresh(p);
        }
    }
}

void JumpBits::forget_around(std::span<const Point> edits) {
    const Point last{usable_.width() - 1, usable_.height() - 1};
    for (const Point edit : edits) {
        const Point low{std::max(edit.x - 1, 0), std::max(edit.y - 1, 0)};
        const Point high{std::min(edit.x + 1, last.x), std::min(edit.y + 1, last.y)};
        for (const Point near : {low, high, {low.x, high.y}, {high.x, low.y}}) {
            if (ready_[block_of(near)]) forget(near);
        }
    }
}

void JumpBits::update_goals() {
    for (const Point old : marked_goals_) refresh(old);
    marked_goals_.assign(goals_.points().begin(), goals_.points().end());
    for (const Point goal : marked_goals_) refresh(goal);
}

// The bits of each direction for the 64 cells from `first`, which must start a byte.
std::array<std::uint64_t, 4> JumpBits::bits_from(Cell first) const {
    // near[1 + dy][1 + dx] has, in each cell's place, whether the cell at dx,dy from it is usable.
    std::array<std::array<std::uint64_t, 3>, 3> near{};
    for (Cell y = 0; y < 3; ++y) {
        const std::uint8_t* const bytes = usable_.bytes() + (first + (y - 1) * usable_.stride()) / 8;
        const std::uint64_t row = load_word(bytes);
        near[y] = {row << 1U | bytes[-1] >> 7U, row, row >> 1U | std::uint64_t{bytes[8]} << 63U};
    }
    const std::uint64_t free = near[1][1] & ~goals_.window(first);
    const auto across = [&](unsigned blocked, unsigned open) {
        return free & ~((near[0][open] & ~near[0][blocked]) | (near[2][open] & ~near[2][blocked]));
    };
    const auto along = [&](unsigned blocked, unsigned open) {
        return free & ~((near[open][0] & ~near[blocked][0]) | (near[open][2] & ~near[blocked][2]));
    };
    if (cuts_corners_) return {along(1, 0), across(1, 0), along(1, 2), across(1, 2)};
    return {along(2, 1), across(2, 1), along(0, 1), across(0, 1)};
}

void JumpBits::refresh(Point p) {
    if (!ready_[block_of(p)]) return;
    const Cell cell = usable_.cell(p);
    const std::array<std::uint64_t, 4> bits = bits_from(cell / 8 * 8);
    for (Direction direction = 0; direction < 4; ++direction) {
        const Cell place = lanes_[direction].place(p);
        std::uint8_t& byte = lanes_[direction].bits_[place / 8];
        byte ^= static_cast<std::uint8_t>(((byte >> place % 8 ^ bits[direction] >> cell % 8) & 1U) << place % 8);
    }
}

std::pair<Point, Point> JumpBits::corner_and_size(Point inside) const {
    const Point corner{inside.x / block_side * block_side, inside.y / block_side * block_side};
    return {corner,
            {std::min(block_side, usable_.width() - corner.x), std::min(block_side, usable_.height() - corner.y)}};
}

void JumpBits::forget(Point inside) {
    static constexpr Square zeros{};
    ready_[block_of(inside)] = false;
    const auto [corner, size] = corner_and_size(inside);
    for (const Direction direction : {left, right}) write(direction, corner, size, zeros);
    for (const Direction direction : {up, down}) write(direction, corner, {size.y, size.x}, zeros);
}

void JumpBits::make_ready(Point inside) {
    ready_[block_of(inside)] = true;
    const auto [corner, size] = corner_and_size(inside);
    std::array<Square, 4> squares{};
    for (std::int32_t y = 0; y < size.y; ++y) {
        const std::array<std::uint64_t, 4> bits = bits_from(usable_.cell(corner + Point{0, y}));
        for (Direction direction = 0; direction < 4; ++direction) squares[direction][y] = bits[direction];
    }
    for (const Direction direction : {left, right}) write(direction, corner, size, squares[direction]);
    for (const Direction direction : {up, down}) {
        transpose_square(squares[direction]);
        write(direction, corner, {size.y, size.x}, squares[direction]);
    }
}

// `size` is the length of the lines, and then their number.
void JumpBits::write(Direction direction, Point corner, Point size, std::span<const std::uint64_t> lines) {
    const Lane lane = lanes_[direction];
    const Cell next_line = directions[direction].x != 0 ? lane.per_row_ : lane.per_column_;
    const bool is_backward = direction < down;
    // Past the end of a line are the bits of the next.
    const std::uint64_t inside = ~std::uint64_t{0} >> (block_side - size.x);
    const std::uint64_t kept = ~(is_backward ? reversed(inside) : inside);
    Cell place = lane.place(corner) - (is_backward ? block_side - 1 : 0);
    for (const std::uint64_t line : lines.first(size.y)) {
        const std::uint64_t word =
            (load_word(lane.bits_ + place / 8) & kept) | ((is_backward ? reversed(line) : line) & ~kept);
        std::memcpy(lane.bits_ + place / 8, &word, sizeof word);
        place += next_line;
    }
}

}  // namespace mazepath::detail::search::jps
