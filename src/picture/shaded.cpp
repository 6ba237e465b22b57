// Reads a picture of many shades, in which a threshold separates the walls from the background.
#include <utility>

#include "picture/maze_shape.hpp"
#include "picture/patches.hpp"
#include "picture/tone_reading.hpp"

namespace mazepath::detail::picture {
namespace {

Ink without_marks(Ink ink, const Shaded& picture) {
    for (const ColourMark& mark : picture.marks) erase_mark(mark, picture.image, picture.survey, ink);
    return ink;
}

ToneReading without_cracks(ToneReading reading) {
    std::optional<Mask> whole = reading.outline ? fill_cracks(*reading.outline, reading.ink) : std::nullopt;
    if (!whole) return reading;
    reading.ink = std::move(*whole);
    reading.outline = trace_outline(reading.ink);
    reading.notes.emplace_back("hairline cracks in walls are filled");
    return reading;
}

ToneReading restore_walls(ToneReading reading, const Shaded& picture) {
    // In narrower corridors, a mark's rim would reach into the next one.
    constexpr std::int32_t least_corridor = 6;
    if (!reading.outline || reading.outline->corridor < least_corridor) return reading;
    const Outline& outline = *reading.outline;
    // The pitch is one corridor plus one wall. The wall's thickness is estimated from the share of ink.
    const double area = static_cast<double>(outline.box.width()) * outline.box.height();
    const double pitch = outline.corridor / std::max(0.4, 1 - static_cast<double>(reading.ink.count()) / area);
    bool changed = false;
    for (const ColourMark& mark : picture.marks) {
        const Exits exits = block_hidden_walls(mark, picture.image, outline.corridor, reading.ink);
        changed |= exits.blocked > 0;
        if (exits.open > 1 && mark.box.extent() > 1.1 * pitch) reading.wide_marks.push_back(mark);
    }
    if (changed) reading.outline = trace_outline(reading.ink);
    return reading;
}

bool has_same_rooms_and_gaps(const ToneReading& a, const ToneReading& b) {
    return a.outline && b.outline && a.outline->gaps.size() == b.outline->gaps.size() &&
           count_rooms(a.ink, a.outline->corridor) == count_rooms(b.ink, a.outline->corridor);
}

// Tracing an outline through millions of specks takes seconds, and finds none.
bool is_mostly_specks(const Mask& ink) {
    if (std::int64_t{ink.size().x} * ink.size().y < 1 << 20) return false;
    constexpr std::int64_t samples = 100;
    std::int64_t specks = 0;
    for (std::int64_t i = 0; i < samples * samples; ++i) {
        const Point p{static_cast<std::int32_t>(i % samples * ink.size().x / samples),
                      static_cast<std::int32_t>(i / samples * ink.size().y / samples)};
        const auto differs = [&](Point step) { return ink.test(p + step) != ink.test(p); };
        specks += differs({1, 0}) && differs({-1, 0}) && differs({0, 1}) && differs({0, -1}) ? 1 : 0;
    }
    return 50 * specks > samples * samples;
}

// A wall that is too faint for one threshold appears at a lower threshold, where it joins two pieces of wall. So a
// threshold is trusted only if the next lower one joins no pieces. A lower threshold is preferred if it finds more
// walls of the same maze.
ToneReading read_whole_walls(const Ink& ink, Tone walls, bool is_flat, const Control& control) {
    constexpr std::array percents{50, 37, 26, 18, 12};
    const auto is_joined_at = [&](const ToneReading& reading, int percent) {
        return reading.outline && joins_pieces(*reading.outline, reading.ink, ink.above(percent));
    };
    std::optional<ToneReading> trusted;
    bool is_broken = false;
    for (std::size_t i = 0; i + 1 < percents.size(); ++i) {
        if (trusted && !is_joined_at(*trusted, percents.at(i))) continue;
        Mask above = ink.above(percents.at(i));
        if (!is_flat && is_mostly_specks(above)) break;
        ToneReading reading = read_ink(std::move(above), walls, control);
        if (trusted && !has_same_rooms_and_gaps(*trusted, reading)) break;
        if (!reading.outline || (likeness(reading) == Likeness::none && !is_flat)) continue;
        if (!is_joined_at(reading, percents.back())) return reading;
        is_broken = true;
        if (!is_joined_at(reading, percents.at(i + 1))) trusted = std::move(reading);
    }
    if (trusted) return std::move(*trusted);
    // A drawing may well show obstacles and no maze.
    ToneReading reading{.walls = walls, .ink = ink.above(percents[0])};
    if (!is_flat) reading.doubt = "no outer wall of a maze can be made out";
    if (is_broken) reading.doubt = "some walls are too faint or blurred to tell from the background";
    return reading;
}

// Whether `lines` cut most of what they enclose into many tiles of about one size.
bool forms_tiles(Mask lines) {
    take_patch(lines.invert(), 0, Touch::sides);
    std::vector<std::int64_t> areas;
    for_each_patch(lines, Touch::sides, [&](const Patch& tile) { areas.push_back(tile.area); });
    std::ranges::sort(areas, std::greater{});
    constexpr std::size_t fewest = 12;
    if (areas.size() < fewest) return false;
    const std::int64_t usual = areas[fewest - 1];
    std::int64_t alike = 0;
    for (const std::int64_t area : areas) alike += 2 * area > usual && area < 2 * usual ? area : 0;
    return 3 * alike > 2 * lines.count();
}

std::optional<ToneReading> read_over_grid_lines(Ink ink, const Shaded& picture, Tone walls, const Control& control) {
    if (!forms_tiles(ink.above(12)) || !take_pale_ink_for_background(picture.survey, ink)) return std::nullopt;
    ToneReading reading = read_whole_walls(ink, walls, picture.survey.is_flat(), control);
    if (!reading.outline || !reading.is_connected() || !reading.outline->spans(4)) return std::nullopt;
    reading.notes.emplace_back("pale grid lines are open");
    return reading;
}

ToneReading read_tone(const Shaded& picture, Tone walls, Filter filter, const Control& control) {
    control.poll(0, 0);
    Ink ink = without_marks(measure_ink(picture.image, picture.survey, walls, filter), picture);
    ToneReading reading = read_whole_walls(ink, walls, picture.survey.is_flat(), control);
    if (!reading.is_connected() && filter == Filter::none) {
        if (auto clean = read_over_grid_lines(std::move(ink), picture, walls, control)) reading = std::move(*clean);
    }
    return without_cracks(restore_walls(std::move(reading), picture));
}

}  // namespace

// A filter can erase a wall, so filters are tried only on a picture that would otherwise be refused.
ToneReading read_shaded(const Shaded& picture, const ReadOptions& options) {
    const auto read = [&](Filter filter) {
        return choose_reading(picture.survey, options,
                              [&](Tone walls) { return read_tone(picture, walls, filter, options.control); });
    };
    ToneReading plain = read(Filter::none);
    if (plain.doubt.empty()) return plain;
    for (const auto& [filter, note] : {std::pair{Filter::lines, "faint lines are traced"},
                                       {Filter::grain, "grain is smoothed"},
                                       {Filter::hue, "grain is smoothed, and walls are told by their hue"}}) {
        ToneReading reading = read(filter);
        if (!reading.is_connected() || !reading.outline || reading.outline->openings > 2 || !reading.outline->spans(6))
            continue;
        reading.notes.emplace_back(note);
        return reading;
    }
    return plain;
}

ToneReading read_as_told(const Shaded& picture, const ReadOptions& options) {
    if (options.threshold > 255U) throw InputError(Message{Option::threshold, " takes a number of 0 to 255"});
    const auto threshold = static_cast<int>(options.threshold.value_or(0));
    if (options.wall_colour.empty()) {
        ToneReading reading = choose_reading(picture.survey, options, [&](Tone walls) {
            const Ink ink = without_marks(measure_brightness(picture.image, picture.survey, walls), picture);
            return read_ink(ink.stronger_than(walls == Tone::dark ? 255 - threshold : threshold - 1), walls,
                            options.control);
        });
        reading.notes.push_back("a brightness below " + std::to_string(threshold) + " is dark");
        return restore_walls(std::move(reading), picture);
    }
    const Ink ink =
        without_marks(measure_nearness(picture.image, picture.survey, parse_colour(options.wall_colour)), picture);
    Mask near = options.threshold ? ink.stronger_than(254 - threshold) : ink.above(50);
    if (options.invert) near.invert_picture();
    ToneReading reading = read_ink(std::move(near), Tone::dark, options.control);
    reading.walls_note = options.wall_colour + (options.invert ? " is open" : " is a wall");
    return restore_walls(std::move(reading), picture);
}

}  // namespace mazepath::detail::picture
