// A maze's corridors form one winding network that holds all the ends and gaps. A field's obstacles do not. Neither do
// the walls of a maze that has no outer wall, because each of their pieces meets the border only once.
#include <algorithm>
#include <utility>
#include <vector>

#include "picture/mask.hpp"
#include "picture/outline.hpp"
#include "read/text/legend.hpp"

namespace mazepath::detail::read::inline text {
namespace {

using picture::Mask;

// With one gap or none, the open border may be a margin. The walls then have an outer wall of their own, and surround
// the marks.
Swap judge_margin(const Grid& grid, const Mask& walls, const Box& network, std::span<const Point> marks) {
    const Box box{{std::max(1, network.low.x), std::max(1, network.low.y)},
                  {std::min(grid.width() - 2, network.high.x), std::min(grid.height() - 2, network.high.y)}};
    if (picture::follow_border(grid.bits(), box).gaps.size() > 2) return Swap::yes;
    const auto is_in_corridor = [&](Point mark) {
        int cells = 0;
        for (int i = 0; i < 9; ++i) cells += walls.test(mark + Point{i % 3 - 1, i / 3 - 1}) ? 1 : 0;
        return cells <= 4;
    };
    if (marks.empty()) return Swap::doubtful;
    return std::ranges::all_of(marks, is_in_corridor) ? Swap::yes : Swap::possible;
}

// With no `ends`, it is enough that the walls join the corners.
bool do_only_walls_join(const Grid& grid, const Mask& walls, std::span<const Point> ends) {
    if (ends.empty()) return patch_holding(walls, std::array{Point{}, walls.size() - Point{1, 1}}).has_value();
    const bool are_most = std::cmp_less(2 * grid.bits().count(), std::int64_t{grid.width()} * grid.height());
    return are_most && patch_holding(walls, ends) && !patch_holding(Mask(grid.bits()), ends);
}

}  // namespace

bool do_walls_look_like_paths(const Grid& grid) {
    if (!do_only_walls_join(grid, Mask(grid.bits()).invert_picture(), {})) return false;
    const Box whole{{}, {grid.width() - 1, grid.height() - 1}};
    const std::vector<Point> gaps = picture::follow_border(grid.bits(), whole).gaps;
    const Mask open(grid.bits());
    const std::optional<picture::Patch> network = gaps.size() == 2 ? patch_holding(open, gaps) : std::nullopt;
    return !network || 3 * network->area < 2 * open.count();
}

Swap judge_swap(const Grid& grid, std::span<const Point> marks, std::span<const Point> given, bool has_open_border) {
    Mask walls(grid.bits());
    walls.invert_picture();
    for (const Point mark : marks) walls.set(mark, true);
    std::vector<Point> ends(marks.begin(), marks.end());
    ends.insert(ends.end(), given.begin(), given.end());
    const Point last{grid.width() - 1, grid.height() - 1};
    if (!has_open_border) return do_only_walls_join(grid, walls, ends) ? Swap::doubtful : Swap::no;
    const std::vector<Point> gaps = picture::follow_border(walls.to_bits(), {{}, last}).gaps;
    ends.insert(ends.end(), gaps.begin(), gaps.end());
    const std::optional<picture::Patch> network = patch_holding(walls, ends);
    const std::int64_t inside = std::int64_t{last.x - 1} * (last.y - 1);
    if (!network || 4 * network->area < std::max(inside, 3 * walls.count())) return Swap::no;
    if (marks.empty() && walls.test(Point{}) && walls.test(last)) return Swap::doubtful;
    if (std::min(last.x, last.y) < 4 || walls.test(Point{}) || walls.test(last)) return Swap::possible;

    const bool is_winding = 8 * walls.shrunk(1).count() <= network->area || network->runs >= 2 * std::int64_t{last.y};
    const bool joins_marks = marks.size() >= 2 && gaps.size() >= 2 && network->area > std::max(last.x, last.y);
    const bool is_room = marks.size() + gaps.size() >= 2 && 3 * network->area > 2 * inside;
    if (!is_winding || 3 * network->area < inside || network->area <= std::int64_t{last.x} + last.y)
        return joins_marks || is_room ? Swap::doubtful : Swap::possible;
    if (gaps.size() >= 2 || !given.empty()) return Swap::yes;
    return gaps.size() == 1 && marks.empty() ? Swap::possible : judge_margin(grid, walls, network->box, marks);
}

}  // namespace mazepath::detail::read::inline text
