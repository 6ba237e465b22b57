#include "read/picture/open_spaces.hpp"

#include <array>
#include <cstdlib>
#include <utility>

#include "read/picture/patches.hpp"

namespace mazepath::detail::read::picture {
namespace {

Mask bays_of(const Outline& outline) {
    Mask bays = outline.outside.emptied();
    bays.fill(outline.box, true);
    return std::move(bays &= outline.outside);
}

// A circle leaves 21% of its box, and a hexagon 25%.
bool is_round(const Outline& outline) {
    const Box& box = outline.box;
    const double share = static_cast<double>(bays_of(outline).count()) / box.width() / box.height();
    return 6 * std::abs(box.width() - box.height()) < box.extent() && share > 0.18 && share < 0.28;
}

}  // namespace

// A maze of another shape that is cropped closely has bays too. So it takes two of three signs.
bool is_edge_the_outer_wall(const Mask& ink, const Outline& outline, bool has_both_ends) {
    const std::int32_t corridor = outline.corridor;
    const Point beyond = ink.size() - Point{1, 1} - outline.box.high;
    std::array margins{outline.box.low.x, outline.box.low.y, beyond.x, beyond.y};
    std::ranges::sort(margins);
    // Walls reach three edges. A corridor may run along the whole of the fourth.
    if (margins[2] > 2 * std::max(1, corridor / 8) || margins[3] > corridor * 5 / 4) return false;
    Mask bays = bays_of(outline);
    bays -= ink;
    if (bays.count() < std::int64_t{corridor} * corridor || bays.shrunk(corridor / 3).count() == 0) return false;
    const bool are_narrow = bays.shrunk(corridor * 3 / 4 + 1).count() == 0;
    return outline.openings > 2 ? are_narrow || has_both_ends : are_narrow && has_both_ends;
}

std::optional<Point> find_heart(const Mask& ink, const Outline& outline) {
    if (!outline.spans(5)) return std::nullopt;
    const Point middle = outline.box.centre();
    Mask floor = ink;
    floor.invert_picture() -= outline.outside;
    // Where four corridors meet, a ball has room for a radius of 0.7 of one.
    for (const std::int32_t tenths : {8, 10, 13}) {
        Mask deep = floor.shrunk((outline.corridor * tenths + 9) / 10);
        std::vector<Patch> rooms;
        for_each_patch(deep, Touch::corners, [&](const Patch& room) { rooms.push_back(room); });
        if (rooms.size() != 1) continue;
        const Point heart = take_middle(deep, rooms[0]);
        const std::int64_t reach = outline.box.extent() / 6;
        if (squared_distance(heart, middle) <= reach * reach) return heart;
    }
    return is_round(outline) ? std::optional(middle) : std::nullopt;
}

}  // namespace mazepath::detail::read::picture
