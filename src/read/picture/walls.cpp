// The most winding piece of ink is a wall, and so is all that stands within about a corridor of a wall.
#include "read/picture/walls.hpp"

#include <limits>
#include <utility>

#include "read/picture/patches.hpp"

namespace mazepath::detail {
namespace {

// A frame or a blob crosses each row at most twice, and a maze far more often.
std::int64_t winding(const Patch& piece) { return piece.runs - 2 * std::int64_t{piece.box.height()}; }

std::optional<Patch> most_winding(const Mask& ink) {
    // What reaches the picture's edge is more likely the surroundings.
    const auto score = [&](const Patch& piece) {
        const Box& box = piece.box;
        const bool at_edge = !ink.contains(box.low - Point{1, 1}) || !ink.contains(box.high + Point{1, 1});
        return (std::max<std::int64_t>(winding(piece), 0) + piece.runs / 8) * (at_edge ? 1 : 4);
    };
    std::optional<Patch> best;
    for_each_patch(ink, Touch::corners, [&](const Patch& piece) {
        if (!best || score(piece) > score(*best)) best = piece;
    });
    return best;
}

// Of the stretches of floor between walls, on some rows and columns, about half cross a corridor and the
// others run along one. 0 if there are none.
std::int32_t corridor_width(const Mask& ink, const Box& box) {
    std::vector<std::int32_t> stretches;
    const auto measure = [&](Point p, Point step, std::int32_t length) {
        std::int32_t last_wall = -1;
        for (std::int32_t i = 0; i < length; ++i, p = p + step) {
            if (!ink.test(ink.index(p))) continue;
            if (last_wall >= 0 && i - last_wall > 1) stretches.push_back(i - last_wall - 1);
            last_wall = i;
        }
    };
    constexpr std::int64_t lines = 97;
    for (std::int64_t i = 0; i < lines; ++i) {
        const auto part = [&](std::int32_t whole) { return static_cast<std::int32_t>(whole * i / lines); };
        measure(box.low + Point{0, part(box.height())}, {1, 0}, box.width());
        measure(box.low + Point{part(box.width()), 0}, {0, 1}, box.height());
    }
    if (stretches.empty()) return 0;
    std::ranges::sort(stretches);
    // Specks cut off many short stretches, which hold little of the floor.
    std::int64_t total = 0;
    for (const std::int32_t stretch : stretches) total += stretch;
    std::size_t first = 0;
    for (std::int64_t skipped = stretches[0]; skipped < total / 20;) skipped += stretches[++first];
    return stretches[first + (stretches.size() - first) * 3 / 10];
}

// The pixels that have some of `mask` to their left and right, and above and below.
Mask spanned_by(const Mask& mask) {
    Mask rows = mask.emptied();
    for (std::int32_t y = 0; y < mask.size().y; ++y) {
        const Mask::Index first = mask.find(true, mask.index({0, y}), mask.index({0, y + 1}));
        Mask::Index last = mask.index({mask.size().x, y});
        while (last > first && !mask.test(last - 1)) --last;
        rows.fill(first, last, true);
    }
    rows &= Mask(mask).cast_down();
    rows &= Mask(mask).cast_up();
    return rows;
}

Mask ink_near(Mask ink, Point seed, std::int32_t corridor) {
    Mask others = ink;
    others.grow(corridor);
    take_patch(others, others.index(seed), Touch::corners);
    return std::move(ink -= others);
}

std::int64_t count_apart(Mask ink, const std::vector<Point>& pixels) {
    return std::ranges::count_if(pixels,
                                 [&](Point p) { return take_patch(ink, ink.index(p), Touch::corners).area > 0; });
}

}  // namespace

std::optional<Walls> find_walls(const Mask& ink) {
    const std::optional<Patch> main = most_winding(ink);
    const std::int32_t corridor = main ? corridor_width(ink, main->box) : 0;
    if (corridor == 0 || corridor > std::min(ink.size().x, ink.size().y) / 2) return std::nullopt;

    Walls walls{.mask = Mask({1, 1}, 0), .box = main->box, .corridor = corridor};
    Mask near = ink_near(ink.with_rim(walls.ball_radius() + 2), ink.point(main->seed), corridor);
    walls.mask = near.emptied();
    std::optional<Patch> widest;
    for_each_patch(near, Touch::corners, [&](const Patch& piece) {
        if (piece.box.extent() < std::min(4 * corridor, main->box.extent())) return;
        move_patch(near, piece.seed, Touch::corners, walls.mask);
        walls.box.include(piece.box);
        if (!widest || piece.box.extent() > widest->box.extent()) widest = piece;
    });
    // Short pieces are walls only among the long ones. Beyond those, they are letters and arrows.
    walls.mask |= near &= spanned_by(walls.mask);

    for_each_patch(walls.mask, Touch::corners, [&](const Patch& piece) {
        if (piece.box.extent() > corridor) walls.pieces.push_back(walls.mask.point(piece.seed));
    });
    if (widest && widest->box.extent() > main->box.extent() && winding(*widest) < widest->box.height() / 8) {
        walls.ring = walls.mask.point(widest->seed);
    }
    return walls;
}

bool joins_pieces(const Walls& walls, const Mask& ink, const Mask& more) {
    return count_apart(more, walls.pieces) < count_apart(ink, walls.pieces);
}

std::optional<Mask> mend_cracks(const Walls& walls, const Mask& ink) {
    const std::int32_t radius = (walls.corridor + 6) / 16;
    if (radius == 0) return std::nullopt;
    Mask mended = ink.with_rim(2 * radius + 1);
    mended = mended.grow(radius).invert().grow(radius).invert().with_rim(1);
    const auto count_rooms = [&](Mask floor) {
        std::int64_t rooms = 0;
        for_each_patch(std::move(floor.invert_picture()), Touch::sides, [&](const Patch& room) {
            rooms += room.area > std::int64_t{walls.corridor} * walls.corridor / 2 ? 1 : 0;
        });
        return rooms;
    };
    if (!joins_pieces(walls, ink, mended) || count_rooms(mended) != count_rooms(ink)) return std::nullopt;
    return mended;
}

}  // namespace mazepath::detail
