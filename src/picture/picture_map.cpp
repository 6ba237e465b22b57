// Turns a reading of a picture into a map: places the marks, and blocks the outside.
#include <iterator>
#include <utility>

#include "base/option_table.hpp"
#include "picture/maze_shape.hpp"
#include "picture/tone_reading.hpp"

namespace mazepath::detail::picture {
namespace {

// A spot far from the maze is an ornament.
void drop_ornaments(std::vector<ColourMark>& marks, const Outline& outline) {
    std::erase_if(marks, [&](const ColourMark& mark) {
        const std::int64_t reach = 3 * outline.corridor + mark.box.extent();
        const auto is_near = [&](Point gap) { return squared_distance(gap, mark.middle) <= reach * reach; };
        return outline.outside.test(mark.middle) && std::ranges::none_of(outline.gaps, is_near);
    });
}

// If the user gives the ends, such a mark is made a wall instead.
void refuse_marks_over_walls(ToneReading& reading, std::vector<ColourMark>& marks, const ReadOptions& options) {
    for (const ColourMark& mark : marks) {
        if (!mark.may_hide_wall) continue;
        const std::string doubt = "the mark at column " + std::to_string(mark.middle.x) + ", row " +
                                  std::to_string(mark.middle.y) + " may hide a wall";
        if (options.ends.size() < 2 || mark.box.contains_any(options.ends)) {
            throw InputError(Message{doubt + "; use a picture with smaller marks, or give ", Option::start, " and ",
                                     Option::goal, " beside the marks"});
        }
        reading.ink.fill(mark.box, true);
        reading.notes.push_back(doubt + ", and is blocked");
    }
    std::erase_if(marks, [](const ColourMark& mark) { return mark.may_hide_wall; });
}

std::vector<Point> known_ends(std::vector<Point> given, std::span<const ColourMark> marks) {
    std::ranges::transform(marks, std::back_inserter(given), &ColourMark::middle);
    return given;
}

// A blob around a known end is made open. The other blobs are marks only if they supply exactly the missing ends.
void take_blobs(ToneReading& reading, const Outline& outline, std::span<const Point> known,
                std::vector<ColourMark>& marks) {
    const bool has_both = known.size() >= 2 || outline.gaps.size() == 2;
    if (has_both && known.empty()) return;
    const std::vector<Box> blobs = find_blobs(reading.ink, outline, known);
    const auto is_known = [&](const Box& blob) { return blob.contains_any(known); };
    const std::size_t others = blobs.size() - std::ranges::count_if(blobs, is_known);
    const std::int64_t reach = std::int64_t{3} * outline.corridor;
    const bool are_letters = others == 2 && squared_distance(blobs[0].centre(), blobs[1].centre()) < reach * reach;
    const bool are_marks = !has_both && known.size() + others <= 2 && !are_letters;
    for (const Box& blob : blobs) {
        if (are_marks || is_known(blob)) erase_blob(blob, reading.ink);
        if (!are_marks || is_known(blob)) continue;
        const bool is_start = marks.empty() ? others == 2 : !marks[0].is_start;
        marks.push_back({.middle = blob.centre(), .box = blob, .colour = {}, .is_start = is_start});
    }
    if (blobs.size() > (are_marks ? 0 : others)) reading.notes.emplace_back("marks that touch no wall are open");
}

Map map_with_marks(const Mask& open, const ToneReading& reading, std::span<const ColourMark> marks) {
    Map map = map_of(open.to_bits(), reading.walls);
    if (!reading.walls_note.empty()) map.notes = {reading.walls_note};
    if (reading.has_closed_seams) map.notes.emplace_back("seams between the blocks of walls are closed");
    std::ranges::copy(reading.notes, std::back_inserter(map.notes));
    for (const ColourMark& mark : marks) {
        (mark.is_start ? map.starts : map.goals).push_back(mark.middle);
        map.grid.set_open(mark.middle, true);
    }
    map.doubt_about_walls = "any mark or drawing that was not recognised as an end is a wall";
    return map;
}

}  // namespace

void refuse_picture(const std::string& doubt) {
    throw InputError(Message{"the picture cannot be read with confidence: " + doubt +
                                 "; use a sharper, evenly lit picture of the whole maze, or choose the walls with ",
                             Option::threshold, " or ", Option::wall_colour});
}

Map map_of(Bits open, Tone walls) {
    return {.grid = Grid(std::move(open)),
            .format = "picture",
            .notes = {walls == Tone::dark ? "dark is a wall" : "light is a wall"},
            .report = {.corners_are_ends = false, .swap_option = option_info(Option::invert).flag()}};
}

Map map_of(ToneReading reading, const ReadOptions& options) {
    std::vector<ColourMark> marks = std::move(reading.marks);
    if (!reading.doubt.empty()) refuse_picture(reading.doubt);
    if (!reading.outline) {
        if (!marks.empty()) reading.notes.emplace_back("coloured marks are open");
        reading.notes.emplace_back("no outer wall was found");
        return map_with_marks(reading.ink.invert_picture(), reading, marks);
    }
    Outline& outline = *reading.outline;
    if (is_edge_the_outer_wall(reading.ink, outline, options.ends.size() >= 2 || marks.size() >= 2)) {
        outline.outside.fill({{}, reading.ink.size() - Point{1, 1}}, false);
        outline.gaps.clear();
        reading.notes.emplace_back("the picture's edge is the outer wall");
    }
    drop_ornaments(marks, outline);
    refuse_marks_over_walls(reading, marks, options);
    marks = choose_ends(std::move(marks));
    if (marks.size() == 1 && outline.gaps.size() == 2) marks.clear();
    if (!marks.empty()) reading.notes.emplace_back("coloured marks are open");
    take_blobs(reading, outline, known_ends(options.ends, marks), marks);
    const std::optional<Point> heart = outline.gaps.size() < 2 ? find_heart(reading.ink, outline) : std::nullopt;

    // If no threshold was needed, a shape with fewer than two openings is just an obstacle to walk around.
    if (reading.is_exact && outline.openings < 2) outline.outside = reading.ink.emptied();
    const Mask approaches = find_approaches(outline, reading.ink, known_ends(options.ends, marks));
    Mask& open = reading.ink.invert_picture();
    (open -= outline.outside) |= approaches;

    Map map = map_with_marks(open, reading, marks);
    if (outline.outside.count() > 0) {
        map.notes.emplace_back("the outside of the maze is blocked");
        map.doubt_about_walls = "the outside of the maze is blocked, and " + map.doubt_about_walls;
    }
    std::erase_if(outline.gaps, [&](Point gap) { return !map.grid.is_open(gap); });  // stray ink may fill one
    map.report.centre = heart.value_or(outline.box.centre());
    map.report.centre_is_goal = heart && outline.gaps.size() == 1;
    map.report.gaps = std::move(outline.gaps);
    return map;
}

}  // namespace mazepath::detail::picture
