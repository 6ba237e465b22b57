#include "read/picture/reading.hpp"

#include <utility>

namespace mazepath::detail {
namespace {

Reading finish(Mask ink, std::optional<Walls> walls, Tone tone) {
    Reading reading{.walls = tone, .ink = std::move(ink)};
    if (std::optional<Mask> mended = walls ? mend_cracks(*walls, reading.ink) : std::nullopt) {
        reading.ink = std::move(*mended);
        reading.mended = true;
        walls = find_walls(reading.ink);
    }
    if (walls) reading.outline = trace_outline(std::move(*walls), reading.ink);
    return reading;
}

// With wall and floor the wrong way round, each wall that meets the outer wall opens to a floor of its own.
bool is_maze(const Reading& reading) {
    return reading.doubt.empty() && reading.outline &&
           (reading.outline->openings <= 4 || reading.outline->connected_share > 0.9);
}

bool is_clearly_maze(const Reading& reading) {
    return is_maze(reading) && reading.outline->openings <= 2 && reading.outline->connected_share > 0.9;
}

// Ink that fills the picture to its edge may be the ground around a maze of the other tone.
bool is_sealed(const Reading& reading) {
    return reading.outline && reading.outline->gaps.empty() && reading.outline->outside.count() == 0;
}

}  // namespace

Reading read_exact(Mask ink, Tone walls) {
    std::optional<Walls> found = find_walls(ink);
    return finish(std::move(ink), std::move(found), walls);
}

// A wall that is too faint for a threshold shows at the next lower one, where it joins two pieces. So a
// threshold is trusted only if the next one joins none.
Reading read_shaded(const Image& image, const Survey& survey, std::span<const Mark> marks, Tone walls) {
    Ink ink = measure_ink(image, survey, walls);
    for (const Mark& mark : marks) erase_mark(mark, image, survey, ink);
    Mask strong = ink.above(55);
    for (const int percent : {40, 28, 19}) {
        Mask faint = ink.above(percent);
        std::optional<Walls> found = find_walls(strong);
        if (!found || !joins_pieces(*found, strong, faint)) {
            Reading reading = finish(std::move(strong), std::move(found), walls);
            if (!reading.outline && !survey.is_flat()) reading.doubt = "no outer wall of a maze can be made out";
            return reading;
        }
        strong = std::move(faint);
    }
    Reading reading = read_exact(ink.above(55), walls);
    // Obstacles in a drawing may well be of any shade.
    if (reading.outline || !survey.is_flat())
        reading.doubt = "some walls are too faint or blurred to tell from the floor";
    return reading;
}

Reading choose_reading(const Survey& survey, const ReadOptions& options, const std::function<Reading(Tone)>& read) {
    const bool light_first = survey.has_light_lines() != options.invert;
    Reading first = read(light_first ? Tone::light : Tone::dark);
    const bool ends_agree = !options.ends.empty() && first.doubt.empty() &&
                            std::ranges::none_of(options.ends, [&](Point end) { return first.ink.test(end); });
    if (options.invert || ends_agree || (is_maze(first) && !is_sealed(first))) return first;
    Reading second = read(light_first ? Tone::dark : Tone::light);
    const bool better = is_clearly_maze(second) || (light_first && !is_maze(first));
    return better ? std::move(second) : std::move(first);
}

}  // namespace mazepath::detail
