#include "read/picture/tone_reading.hpp"

#include <utility>

#include "read/picture/cracks.hpp"

namespace mazepath::detail::read::picture {
namespace {

ToneReading mend(ToneReading reading) {
    std::optional<Mask> whole = reading.outline ? mend_cracks(*reading.outline, reading.ink) : std::nullopt;
    if (!whole) return reading;
    reading.ink = std::move(*whole);
    reading.outline = trace_outline(reading.ink);
    reading.mended = true;
    return reading;
}

ToneReading restore_walls(ToneReading reading, const Image& image, std::span<const ColourMark> marks) {
    // In narrower corridors, a mark's rim would reach into the next one.
    constexpr std::int32_t least_corridor = 6;
    if (!reading.outline || reading.outline->corridor < least_corridor) return reading;
    const Outline& outline = *reading.outline;
    // A corridor and a wall, whose thickness shows in the share of ink.
    const double area = static_cast<double>(outline.box.width()) * outline.box.height();
    const double pitch = outline.corridor / std::max(0.4, 1 - static_cast<double>(reading.ink.count()) / area);
    bool changed = false;
    for (const ColourMark& mark : marks) {
        const WaysOut ways = shut_hidden_walls(mark, image, outline.corridor, reading.ink);
        changed |= ways.shut > 0;
        if (ways.open > 1 && mark.box.extent() > 1.1 * pitch) reading.wide_marks.push_back(mark);
    }
    if (changed) reading.outline = trace_outline(reading.ink);
    return reading;
}

enum class Likeness : std::uint8_t { none, sealed, maze, maze_with_way_through };

// With wall and floor the wrong way round, each wall that meets the outer wall opens to a floor of its own,
// or else the margin seals the picture.
Likeness likeness(const ToneReading& reading) {
    if (!reading.doubt.empty() || !reading.outline) return Likeness::none;
    const Outline& outline = *reading.outline;
    if (outline.is_sealed()) return Likeness::sealed;
    if (outline.openings == 2 && outline.is_connected()) return Likeness::maze_with_way_through;
    return outline.openings <= 4 || outline.is_connected() ? Likeness::maze : Likeness::none;
}

bool is_connected(const ToneReading& reading) { return reading.outline && reading.outline->is_connected(); }

ToneReading likelier_reading(const ColourSurvey& survey, std::span<const Point> ends,
                             const std::function<ToneReading(Tone)>& read) {
    const bool light_first = survey.has_light_lines();
    ToneReading first = read(light_first ? Tone::light : Tone::dark);
    const auto on_ink = std::ranges::count_if(ends, [&](Point end) { return first.ink.test(end); });
    const bool ends_agree = !ends.empty() && on_ink == 0 && first.doubt.empty();
    const bool ends_say_dark = light_first && on_ink > 1 && on_ink == std::ssize(ends);
    if (ends_agree) return first;
    if (likeness(first) >= Likeness::maze && is_connected(first) && !ends_say_dark) return first;

    ToneReading second = read(light_first ? Tone::dark : Tone::light);
    const bool is_clear = second.outline && second.outline->openings <= 2 && second.outline->is_connected();
    const bool is_better = is_clear && likeness(second) > likeness(first);
    const bool back_to_dark = ends_say_dark || (light_first && likeness(first) == Likeness::none);
    return is_better || back_to_dark ? std::move(second) : std::move(first);
}

}  // namespace

ToneReading read_exact(Mask ink, Tone walls, const Control& control) {
    ink.report_to(control);
    std::optional<Outline> outline = trace_outline(ink);
    return {.walls = walls, .ink = std::move(ink), .outline = std::move(outline)};
}

// A wall that is too faint for a threshold shows at the next lower one, where it joins two pieces. So a
// threshold is trusted only if the next one joins none.
ToneReading read_shaded(const Image& image, const ColourSurvey& survey, std::span<const ColourMark> marks, Tone walls,
                        const Control& control) {
    control.poll(0, 0);
    Ink ink = measure_ink(image, survey, walls);
    for (const ColourMark& mark : marks) erase_mark(mark, image, survey, ink);
    constexpr std::array percents{50, 37, 26, 18, 12};
    bool is_broken = false;
    for (std::size_t i = 0; i + 1 < percents.size(); ++i) {
        ToneReading reading = read_exact(ink.above(percents.at(i)), walls, control);
        if (!reading.outline || (likeness(reading) == Likeness::none && !survey.is_flat())) continue;
        if (!joins_pieces(*reading.outline, reading.ink, ink.above(percents.at(i + 1))))
            return mend(restore_walls(std::move(reading), image, marks));
        is_broken = true;
    }
    // A drawing may well show obstacles and no maze.
    ToneReading reading{.walls = walls, .ink = ink.above(percents[0])};
    if (!survey.is_flat()) reading.doubt = "no outer wall of a maze can be made out";
    if (is_broken) reading.doubt = "some walls are too faint or blurred to tell from the floor";
    return reading;
}

ToneReading choose_reading(const ColourSurvey& survey, const ReadOptions& options,
                           const std::function<ToneReading(Tone)>& read) {
    ToneReading likelier = likelier_reading(survey, options.ends, read);
    if (!options.invert) return likelier;
    return read(likelier.walls == Tone::dark ? Tone::light : Tone::dark);
}

}  // namespace mazepath::detail::read::picture
