#include "read/picture/reading.hpp"

#include <utility>

#include "read/picture/cracks.hpp"

namespace mazepath::detail {
namespace {

Reading trace(Mask ink, Tone walls) {
    std::optional<Outline> outline = trace_outline(ink);
    return {.walls = walls, .ink = std::move(ink), .outline = std::move(outline)};
}

Reading mend(Reading reading) {
    std::optional<Mask> whole = reading.outline ? mend_cracks(*reading.outline, reading.ink) : std::nullopt;
    if (!whole) return reading;
    reading = trace(std::move(*whole), reading.walls);
    reading.mended = true;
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

Reading read_exact(Mask ink, Tone walls) { return mend(trace(std::move(ink), walls)); }

// A wall that is too faint for a threshold shows at the next lower one, where it joins two pieces. So a
// threshold is trusted only if the next one joins none.
Reading read_shaded(const Image& image, const Survey& survey, std::span<const Mark> marks, Tone walls) {
    Ink ink = measure_ink(image, survey, walls);
    for (const Mark& mark : marks) erase_mark(mark, image, survey, ink);
    constexpr std::array percents{50, 37, 26, 18, 12};
    bool is_broken = false;
    for (std::size_t i = 0; i + 1 < percents.size(); ++i) {
        Reading reading = trace(ink.above(percents.at(i)), walls);
        if (!reading.outline) continue;
        if (!joins_pieces(*reading.outline, reading.ink, ink.above(percents.at(i + 1))))
            return mend(std::move(reading));
        is_broken = true;
    }
    // A drawing may well show obstacles and no maze.
    Reading reading{.walls = walls, .ink = ink.above(percents[0])};
    if (!survey.is_flat()) reading.doubt = "no outer wall of a maze can be made out";
    if (is_broken) reading.doubt = "some walls are too faint or blurred to tell from the floor";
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
