#include "read/picture/blobs.hpp"

#include <optional>

#include "read/picture/patches.hpp"
#include "read/picture/walls.hpp"

namespace mazepath::detail::read::picture {
namespace {

Mask small_pieces(Mask ink, std::int32_t extent) {
    Mask small = ink.emptied();
    for_each_patch(ink, Touch::corners, [&](const Patch& piece) {
        if (piece.box.extent() <= extent) move_patch(ink, piece.seed, Touch::corners, small);
    });
    return small;
}

}  // namespace

std::vector<Box> find_blobs(const Mask& ink, const Outline& outline) {
    std::vector<Box> blobs;
    const std::int32_t corridor = outline.corridor;
    // Among a few rooms, a lone piece is furniture.
    if (corridor < 5 || !outline.spans(5)) return blobs;
    const std::int32_t wall = wall_thickness(ink, outline.box);
    // The strokes of a sprite may be a little apart.
    const std::int32_t reach = corridor / 8;
    const Mask grown = small_pieces(ink, corridor).with_rim(reach + 1).grow(reach).with_rim(1);
    for_each_patch(grown, Touch::corners, [&](const Patch& cluster) {
        const Box box{cluster.box.low + Point{reach, reach}, cluster.box.high - Point{reach, reach}};
        const bool is_stroke = std::min(box.width(), box.height()) < std::max(3, corridor / 5);
        const bool is_post = 4 * box.extent() >= 3 * wall && 2 * box.extent() <= 3 * wall;
        const bool is_inside = outline.box.contains(box.centre()) && !outline.outside.test(box.centre());
        if (box.extent() <= corridor && is_inside && !is_stroke && !is_post) blobs.push_back(box);
    });
    return blobs;
}

void erase_blob(const Box& blob, Mask& ink) {
    Mask within = ink.emptied();
    within.fill(blob, true);
    ink -= within &= small_pieces(ink, blob.extent());
}

}  // namespace mazepath::detail::read::picture
