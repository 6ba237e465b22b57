// Reads a picture of many shades, in which a threshold separates the walls from the background.
#include <utility>

#include "picture/mask.hpp"
#include "picture/maze_shape.hpp"
#include "picture/tone_reading.hpp"

namespace mazepath::detail::picture {
namespace {

// Specks block no path, but they lengthen it, and make the corridors seem narrow.
ToneReading without_flaws(ToneReading reading, bool is_flat) {
    const auto repair = [&](Mask ink, const char* note) {
        reading.ink = std::move(ink);
        reading.outline = trace_outline(reading.ink);
        reading.notes.emplace_back(note);
    };
    if (std::optional<Mask> whole = reading.outline ? fill_cracks(*reading.outline, reading.ink) : std::nullopt)
        repair(std::move(*whole), "hairline cracks in walls are filled");
    if (is_flat || !reading.is_connected() || !reading.outline || reading.outline->corridor < 5) return reading;
    if (const Mask specks = small_pieces(reading.ink, 4); specks.count() > 100)
        repair(reading.ink -= specks, "specks are open");
    return reading;
}

// Whether `more`, which has more ink than `less`, shows the same maze. It may close gaps that no end needs.
bool is_same_maze(const ToneReading& less, const ToneReading& more, bool has_marked_ends) {
    if (!less.outline || !more.outline) return false;
    const std::size_t gaps = more.outline->gaps.size();
    const bool keeps_ends =
        gaps == less.outline->gaps.size() || (gaps < less.outline->gaps.size() && (gaps == 2 || has_marked_ends));
    return keeps_ends && count_rooms(less.ink, less.outline->corridor) == count_rooms(more.ink, more.outline->corridor);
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
ToneReading read_whole_walls(const Ink& ink, const Shaded& picture, Tone walls, const Control& control) {
    const bool is_flat = picture.survey.is_flat();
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
        if (trusted && !is_same_maze(*trusted, reading, picture.spots.size() == 2)) break;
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

ToneReading read_without_seams(const Ink& ink, const Shaded& picture, Tone walls, const Control& control) {
    const std::optional<Mask> blocks = close_seams(ink.above(50));
    if (!blocks) return read_whole_walls(ink, picture, walls, control);
    Ink closed = ink;
    for (Point p; p.y < blocks->size().y; ++p.y) {
        for (p.x = 0; p.x < blocks->size().x; ++p.x) {
            if (blocks->test(p)) closed.strength.pixels[offset_of(closed.strength, p)] = UINT8_MAX;
        }
    }
    ToneReading reading = read_whole_walls(closed, picture, walls, control);
    reading.has_closed_seams = true;
    return reading;
}

// Whether `lines` cut most of what they enclose into many tiles of about one size.
bool forms_tiles(Mask lines) {
    take_patch(lines.invert(), 0, Touch::sides);
    const std::vector<Patch> tiles = patches_of(lines, Touch::sides, 1);
    constexpr std::size_t fewest = 12;
    if (tiles.size() < fewest) return false;
    const std::int64_t usual = tiles[fewest - 1].area;
    std::int64_t alike = 0;
    for (const Patch& tile : tiles) alike += 2 * tile.area > usual && tile.area < 2 * usual ? tile.area : 0;
    return 3 * alike > 2 * lines.count();
}

std::optional<ToneReading> read_over_grid_lines(Ink ink, const Shaded& picture, Tone walls, const Control& control) {
    if (!forms_tiles(ink.above(12)) || !take_pale_ink_for_background(picture.survey, ink)) return std::nullopt;
    ToneReading reading = read_without_seams(ink, picture, walls, control);
    const bool shows_maze = reading.outline && reading.is_connected() && reading.outline->spans(4);
    if (!shows_maze && !(reading.has_closed_seams && reading.doubt.empty())) return std::nullopt;
    reading.notes.emplace_back("pale grid lines are open");
    return reading;
}

ToneReading read_tone(const Shaded& picture, Tone walls, Filter filter, const ReadOptions& options) {
    options.control.poll(0, 0);
    const auto read = [&](const Ink& ink) {
        ToneReading reading = read_without_seams(ink, picture, walls, options.control);
        if (!reading.is_connected() && filter == Filter::none) {
            if (reading.doubt.empty() && forms_tiles(reading.ink))
                reading.doubt = "its grid lines are as strong as its walls";
            reading = read_over_grid_lines(ink, picture, walls, options.control).value_or(reading);
        }
        return without_flaws(std::move(reading), picture.survey.is_flat());
    };
    return read_under_paint(measure_ink(picture.image, picture.survey, walls, filter), picture, options, read);
}

}  // namespace

// A filter can erase a wall, so filters are tried only on a picture that would otherwise be refused.
ToneReading read_shaded(const Shaded& picture, const ReadOptions& options) {
    const auto read = [&](Filter filter) {
        return choose_reading(picture.survey, options,
                              [&](Tone walls) { return read_tone(picture, walls, filter, options); });
    };
    // Grain can hide dark walls. The paper then looks like light walls that fill the margin.
    const auto is_paper = [&](const ToneReading& reading) {
        const std::int64_t area = std::int64_t{picture.image.width} * picture.image.height;
        return reading.walls == Tone::light && reading.outline && 50 * reading.outline->outside.count() < area &&
               reading.outline->gaps.size() != 2 && !picture.survey.is_flat() && !options.invert;
    };
    ToneReading plain = read(Filter::none);
    if (plain.doubt.empty() && !is_paper(plain)) return plain;
    for (const auto& [filter, note] : {std::pair{Filter::lines, "faint lines are traced"},
                                       {Filter::grain, "grain is smoothed"},
                                       {Filter::hue, "grain is smoothed, and walls are told by their hue"}}) {
        ToneReading reading = read(filter);
        if (!reading.is_connected() || !reading.outline || reading.outline->openings > 2 ||
            !reading.outline->spans(6) || is_paper(reading))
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
            return read_under_paint(
                measure_brightness(picture.image, picture.survey, walls), picture, options, [&](const Ink& ink) {
                    return read_ink(ink.stronger_than(walls == Tone::dark ? 255 - threshold : threshold - 1), walls,
                                    options.control);
                });
        });
        reading.notes.push_back("a brightness below " + std::to_string(threshold) + " is dark");
        return reading;
    }
    const auto read = [&](const Ink& ink) {
        Mask near = options.threshold ? ink.stronger_than(254 - threshold) : ink.above(50);
        if (options.invert) near.invert_picture();
        return read_ink(std::move(near), Tone::dark, options.control);
    };
    ToneReading reading = read_under_paint(
        measure_nearness(picture.image, picture.survey, parse_colour(options.wall_colour)), picture, options, read);
    reading.walls_note = options.wall_colour + (options.invert ? " is open" : " is a wall");
    return reading;
}

}  // namespace mazepath::detail::picture
