#include "picture/tone_reading.hpp"

#include <utility>

namespace mazepath::detail::picture {

// If walls and corridors are swapped, each wall that meets the outer wall looks like an opening to a separate
// component, or else the margin seals the picture.
Likeness likeness(const ToneReading& reading) {
    if (!reading.doubt.empty() || !reading.outline) return Likeness::none;
    const Outline& outline = *reading.outline;
    if (outline.is_sealed()) return Likeness::sealed;
    if (outline.openings == 2 && outline.is_connected()) return Likeness::maze_with_path_through;
    return outline.openings <= 4 || outline.is_connected() ? Likeness::maze : Likeness::none;
}

namespace {

ToneReading likelier_reading(const ColourSurvey& survey, std::span<const Point> ends,
                             const std::function<ToneReading(Tone)>& read) {
    const bool light_first = survey.has_light_lines();
    ToneReading first = read(light_first ? Tone::light : Tone::dark);
    const auto on_ink = std::ranges::count_if(ends, [&](Point end) { return first.ink.test(end); });
    const bool ends_agree = !ends.empty() && on_ink == 0 && first.doubt.empty();
    const bool ends_say_dark = light_first && on_ink > 1 && on_ink == std::ssize(ends);
    // Light blocks with dark seams may also be a floor with grid lines.
    if (ends_agree || (first.has_closed_seams && !light_first)) return first;
    if (likeness(first) >= Likeness::maze && first.is_connected() && !ends_say_dark) return first;

    ToneReading second = read(light_first ? Tone::dark : Tone::light);
    const bool is_clear = second.outline && second.outline->openings <= 2 && second.outline->is_connected();
    const bool is_better = is_clear && likeness(second) > likeness(first);
    const bool back_to_dark = ends_say_dark || (light_first && likeness(first) == Likeness::none);
    return is_better || back_to_dark ? std::move(second) : std::move(first);
}

}  // namespace

ToneReading read_ink(Mask ink, Tone walls, const Control& control) {
    ink.report_to(control);
    std::optional<Outline> outline = trace_outline(ink);
    return {.walls = walls, .ink = std::move(ink), .outline = std::move(outline)};
}

ToneReading choose_reading(const ColourSurvey& survey, const ReadOptions& options,
                           const std::function<ToneReading(Tone)>& read) {
    ToneReading likelier = likelier_reading(survey, options.ends, read);
    if (!options.invert) return likelier;
    return read(likelier.walls == Tone::dark ? Tone::light : Tone::dark);
}

}  // namespace mazepath::detail::picture
