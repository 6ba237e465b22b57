// Closes the seams in a picture whose walls are separate blocks. Each block grows by half a seam, so blocks that are
// diagonal neighbours meet too.
#include "picture/maze_shape.hpp"

namespace mazepath::detail::picture {
namespace {

// The width of the thin runs of background between thick runs of ink, or 0 if such runs are not common.
std::int32_t seam_width(const Mask& ink, const Box& box) {
    const std::int32_t widest = wall_thickness(ink, box) * 2 / 7;
    if (widest == 0) return 0;
    const std::vector<std::int32_t> stretches = stretches_of(false, ink, box);
    const auto seams = std::ranges::upper_bound(stretches, widest) - stretches.begin();
    return 4 * seams > std::ssize(stretches) ? stretches[seams * 9 / 10] : 0;
}

// The box around the solid rectangles of `ink`, if they are many and hold most of it.
std::optional<Box> box_of_blocks(const Mask& ink, std::int32_t least_side) {
    constexpr std::int64_t fewest = 12;
    std::optional<Box> box;
    std::int64_t count = 0;
    std::int64_t area = 0;
    for_each_patch(ink, Touch::corners, [&](const Patch& piece) {
        const std::int64_t width = piece.box.width();
        const std::int64_t height = piece.box.height();
        if (std::min(width, height) < least_side || 6 * piece.area < 5 * width * height) return;
        if (!box) box = piece.box;
        box->include(piece.box);
        ++count;
        area += piece.area;
    });
    return count >= fewest && 3 * area > 2 * ink.count() ? box : std::nullopt;
}

}  // namespace

std::optional<Mask> close_seams(const Mask& ink) {
    const std::int32_t seam = seam_width(ink, {{}, ink.size() - Point{1, 1}});
    const std::optional<Box> box = seam > 0 ? box_of_blocks(ink, 3 * seam) : std::nullopt;
    if (!box) return std::nullopt;
    const std::int32_t reach = (seam + 1) / 2;
    Mask walls = ink.with_rim(reach + 1).smear({1, 0}, reach).smear({0, 1}, reach).with_rim(1);
    // If little else is open between the blocks, the seams are the streets of a town or the aisles of a warehouse.
    Mask open = walls.emptied();
    open.fill(*box, true);
    open -= walls;
    if (5 * open.count() < std::int64_t{box->width()} * box->height()) return std::nullopt;
    return walls;
}

}  // namespace mazepath::detail::picture
