// Turns a picture into a map: chooses a reading, places the marks, and shuts the outside.
#include <iterator>
#include <utility>

#include "read/picture/approaches.hpp"
#include "read/picture/tone_reading.hpp"
#include "read/picture/two_tone.hpp"

namespace mazepath {
namespace detail::read::picture {
namespace {

Map map_of(Bits open, Tone walls) {
    return {.grid = Grid(std::move(open)),
            .format = "picture",
            .notes = {walls == Tone::dark ? "dark is a wall" : "light is a wall"},
            .corners_are_ends = false,
            .swap_option = std::string(option_info(Option::invert).flag)};
}

// A spot away from the maze is an ornament, and so is a lone one where two gaps give the ends.
void drop_ornaments(std::vector<ColourMark>& marks, const Outline& outline) {
    std::erase_if(marks, [&](const ColourMark& mark) {
        const std::int64_t reach = 3 * outline.corridor + mark.box.extent();
        const auto is_near = [&](Point gap) { return squared_distance(gap, mark.middle) <= reach * reach; };
        return outline.outside.test(mark.middle) && std::ranges::none_of(outline.gaps, is_near);
    });
    if (marks.size() == 1 && outline.gaps.size() == 2) marks.clear();
}

// A mark in a gap, or beyond it, hides no wall that a path could cross.
bool is_at_outline(const ColourMark& mark, const Outline& outline) {
    const Point reach{outline.corridor / 4, outline.corridor / 4};
    return outline.outside.test(mark.middle - reach) || outline.outside.test(mark.middle + reach);
}

Map map_of(ToneReading reading, std::vector<ColourMark> marks, const ReadOptions& options) {
    if (!reading.doubt.empty()) {
        throw InputError("the picture cannot be read with confidence: " + reading.doubt +
                         "; use a sharper, evenly lit picture of the whole maze, or make it pure black and white");
    }
    Mask& open = reading.ink.invert_picture();
    if (reading.outline) {
        drop_ornaments(marks, *reading.outline);
        std::vector<Point> ends = options.ends;
        std::ranges::transform(marks, std::back_inserter(ends), &ColourMark::middle);
        open -= reading.outline->outside;
        open |= find_approaches(*reading.outline, ends);
        for (const Point gap : reading.outline->gaps) open.set(gap, true);
    }
    for (const ColourMark& mark : marks) open.set(mark.middle, true);
    Map map = map_of(open.to_bits(), reading.walls);
    for (const ColourMark& mark : marks) (mark.is_start ? map.starts : map.goals).push_back(mark.middle);
    if (!marks.empty()) map.notes.emplace_back("coloured marks are floor");
    for (const ColourMark& mark : reading.wide_marks) {
        if (!reading.outline || is_at_outline(mark, *reading.outline)) continue;
        const std::string doubt = "the mark at column " + std::to_string(mark.middle.x) + ", row " +
                                  std::to_string(mark.middle.y) + " is so wide that it may hide a wall";
        if (options.ends.empty()) {
            throw InputError(Message{doubt + "; use a picture with smaller marks, or give ", Option::start, " and ",
                                     Option::goal, " to accept that"});
        }
        map.notes.push_back(doubt);
    }
    if (reading.mended) map.notes.emplace_back("hairline cracks in walls are shut");
    if (!reading.outline) {
        map.notes.emplace_back("no outer wall was found");
        return map;
    }
    if (reading.outline->outside.count() > 0) map.notes.emplace_back("the outside of the maze is shut");
    map.gaps = std::move(reading.outline->gaps);
    return map;
}

void invert(Bits& bits) {
    std::vector<std::uint8_t> row(bits.stride() / 8);
    for (std::int32_t y = 0; y < bits.height(); ++y) {
        std::transform(bits.row(y), bits.row(y + 1), row.begin(), std::bit_not{});
        bits.set_row(y, row.data());
    }
}

// The longest stretch of set bits along any side.
std::int32_t widest_gap(const Bits& bits) {
    const Point last{bits.width() - 1, bits.height() - 1};
    std::int32_t widest = 0;
    for (const auto& [first, step] :
         {std::pair<Point, Point>{{0, 0}, {1, 0}}, {{0, 0}, {0, 1}}, {last, {-1, 0}}, {last, {0, -1}}}) {
        std::int32_t width = 0;
        for (Point p = first; bits.contains(p); p = p + step) {
            width = bits.test(p) ? width + 1 : 0;
            widest = std::max(widest, width);
        }
    }
    return widest;
}

}  // namespace

Map read_two_tone(TwoTone picture, const ReadOptions& options) {
    refuse_text_options(options);
    Bits& light = picture.bits;
    const Point size{light.width(), light.height()};
    const ColourSurvey survey =
        survey_picture(size, [&](Point p) { return picture.colours.at(light.test(p) ? 1 : 0); });
    const auto level = [&](int bit) { return brightness(composited(picture.colours.at(bit), survey.backdrop)); };
    // The packer gives a picture of one colour that colour twice.
    if (picture.colours[0] == picture.colours[1] ? level(0) > 127 : level(0) > level(1)) {
        invert(light);
        std::swap(picture.colours[0], picture.colours[1]);
    }

    // Past this size, the pixels would take more memory than the whole search.
    const bool is_vast = std::int64_t{size.x} * size.y > std::int64_t{1} << 25;
    // A dark border with narrow gaps is the outer wall. One with none may be a frame, and one
    // around thin light lines the ground.
    const std::int32_t gap = widest_gap(light);
    const bool is_outer_wall = is_vast || (gap > 0 && !survey.has_light_lines());
    if (is_outer_wall && gap <= std::max(1, std::min(size.x, size.y) / 8)) {
        if (options.invert) invert(light);
        return map_of(std::move(light), options.invert ? Tone::light : Tone::dark);
    }
    check_picture_size(size.x, size.y);
    ToneReading reading = choose_reading(survey, options, [&](Tone walls) {
        Mask ink(light);
        if (walls == Tone::dark) ink.invert_picture();
        return read_exact(std::move(ink), walls, options.control);
    });
    // Every pixel is certain here, so a shape with fewer than two openings is just an obstacle to walk around.
    if (reading.outline && reading.outline->openings < 2) reading.outline->outside = reading.ink.emptied();
    Map map = map_of(std::move(reading), {}, options);
    if (!is_vast && map.grid.bits() != light) map.picture = std::make_shared<const Image>(unpack(picture));
    return map;
}

}  // namespace detail::read::picture

Map read_picture(Image image, const ReadOptions& options) {
    using namespace detail::read::picture;
    check_image(image);
    if (std::optional<TwoTone> packed = pack(image)) return read_two_tone(std::move(*packed), options);
    refuse_text_options(options);
    check_picture_size(image.width, image.height);
    const ColourSurvey survey =
        survey_picture({image.width, image.height}, [&](Point p) { return colour_at(image, p); });
    const std::vector<ColourMark> marks = find_marks(image, survey);
    Map map =
        map_of(choose_reading(survey, options,
                              [&](Tone walls) { return read_shaded(image, survey, marks, walls, options.control); }),
               marks, options);
    map.picture = std::make_shared<const Image>(std::move(image));
    return map;
}

}  // namespace mazepath
