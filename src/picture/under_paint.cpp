// Decides whether the colour in a picture is paint on a maze, or a part of its walls.
#include <utility>

#include "picture/mask.hpp"
#include "picture/tone_reading.hpp"

namespace mazepath::detail::picture {
namespace {

// A spot that is longer than a cell, and no thicker than the walls that it touches, is a piece of those walls.
void put_back_coloured_walls(ToneReading& reading, Mask& paint) {
    if (!reading.outline || reading.marks.empty()) return;
    const std::int32_t wall = wall_thickness(reading.ink, reading.outline->box);
    const auto put_back = [&](const ColourMark& mark) {
        if (mark.box.extent() <= reading.outline->corridor + wall) return false;
        Mask spot = paint.emptied();
        spot.fill(mark.blurred_box(paint.size()), true);
        const Mask near = Mask(spot &= paint).grow(1);
        const auto touches = [&](const Mask& other) { return (Mask(near) &= other).count() > 0; };
        if (spot.shrunk(wall * 2 / 3 + 1).count() > 0 || !touches(reading.ink) || touches(reading.outline->outside))
            return false;
        reading.ink |= spot;
        paint -= spot;
        return true;
    };
    if (std::erase_if(reading.marks, put_back) > 0) reading.outline = trace_outline(reading.ink);
}

// Whether the reading without colour is a maze in its own right, with no more gaps than the `whole` reading or two.
bool is_maze(const ToneReading& bare, const ToneReading& whole) {
    const std::size_t most_gaps = std::max<std::size_t>(2, whole.outline ? whole.outline->gaps.size() : 0);
    return bare.outline && bare.is_connected() && bare.outline->spans(4) && bare.outline->gaps.size() <= most_gaps &&
           wall_thickness(bare.ink, bare.outline->box) <= 3 * bare.outline->corridor;
}

// Colour may hide walls if it is much wider than a corridor, or if the outside runs along a broad stroke of it.
bool may_hide_walls(const Mask& colour, const Outline& outline) {
    Mask inside = colour;
    inside -= outline.outside;
    if (inside.shrunk(outline.corridor * 2 / 3 + 1).count() > 0) return true;
    Mask exposed = colour.emptied();
    exposed.fill(outline.box, true);
    (exposed &= colour) &= outline.outside;
    return !patches_of(exposed.shrunk(outline.corridor / 3 + 1), Touch::corners, outline.corridor).empty();
}

// Whether the `colour` that `bare` lacks is paint. Walls may have a second colour too, but those are attached to the
// other walls, block no gap, and part no `ends`.
bool is_paint(Mask colour, const ToneReading& bare, const ToneReading& whole, std::span<const Point> ends) {
    if (!bare.outline || !whole.outline) return true;
    // Without the colour, the outer wall must still enclose the maze.
    Mask lost = bare.outline->outside;
    (lost -= whole.outline->outside) -= whole.ink;
    if (10 * lost.count() > std::int64_t{whole.outline->box.width()} * whole.outline->box.height()) return false;
    if (!whole.is_connected()) return true;
    const auto is_outside = [&](Point end) { return whole.outline->outside.test(end); };
    const bool needs_gaps = ends.size() < 2 || std::ranges::any_of(ends, is_outside);
    if (needs_gaps && bare.outline->openings != whole.outline->openings) return true;
    if (!ends.empty() && !patch_holding(Mask(whole.ink).invert_picture(), ends)) return true;
    Mask loose = whole.ink;
    for (const Point piece : bare.outline->pieces) take_patch(loose, loose.index(piece), Touch::corners);
    const std::vector<Patch> routes = patches_of(loose -= bare.ink, Touch::corners);
    return !routes.empty() && 2 * routes[0].area > (colour -= bare.outline->outside).count();
}

}  // namespace

ToneReading read_under_paint(Ink ink, const Shaded& picture, const ReadOptions& options,
                             const std::function<ToneReading(const Ink&)>& read) {
    const std::vector<ColourMark> ends = choose_ends(picture.spots);
    Mask paint = erase_marks(ends, picture.image, picture.survey, ink);
    ToneReading reading = read(ink);
    reading.marks = ends;
    put_back_coloured_walls(reading, paint);
    if (picture.image.channels >= 3 && !describes_walls(options)) {
        const std::int64_t before = ink.above(12).count();
        Mask more = erase_other_colours(picture.image, picture.survey, ink);
        if (picture.spots.size() > ends.size()) more |= erase_marks(picture.spots, picture.image, picture.survey, ink);
        ToneReading bare = ink.above(12).count() < before ? read(ink) : ToneReading{.ink = paint.emptied()};
        std::vector<Point> points = options.ends;
        for (const ColourMark& end : reading.marks) points.push_back(end.middle);
        if (bare.outline && is_maze(bare, reading)) {
            Mask colour = reading.ink;
            colour -= bare.ink;
            if (may_hide_walls(colour, *bare.outline)) {
                if (!reading.is_connected()) refuse_picture("colour covers some of its walls");
            } else if (is_paint(std::move(colour), bare, reading, points)) {
                reading = std::move(bare);
                reading.marks = picture.spots;
                reading.notes.emplace_back("colour that is not the walls' is open");
                paint |= more;
            }
        }
    }
    restore_hidden_walls(reading, std::move(paint));
    return reading;
}

}  // namespace mazepath::detail::picture
