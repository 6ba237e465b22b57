// Chooses how to read a picture: by its bits if it has two colours, and otherwise by its shades.
#include <utility>

#include "mazepath/detail/file_kind.hpp"
#include "mazepath/detail/read_plan.hpp"
#include "picture/maze_shape.hpp"
#include "picture/outline.hpp"
#include "picture/tone_reading.hpp"
#include "picture/two_tone.hpp"
#include "read/unread_options.hpp"

namespace mazepath {
namespace detail::picture {
namespace {

void invert(Bits& bits) {
    std::vector<std::uint8_t> row(bits.stride() / 8);
    for (std::int32_t y = 0; y < bits.height(); ++y) {
        std::transform(bits.row(y), bits.row(y + 1), row.begin(), std::bit_not{});
        bits.set_row(y, row.data());
    }
}

ToneReading read_bits(const Bits& light, Tone walls, const Control& control) {
    Mask ink(light);
    if (walls == Tone::dark) ink.invert_picture();
    ToneReading reading = read_ink(std::move(ink), walls, control);
    reading.is_exact = true;
    return reading;
}

// `blocks` are the walls, with their seams closed.
ToneReading read_blocks(Mask blocks, Tone walls, const Control& control) {
    ToneReading reading = read_ink(std::move(blocks), walls, control);
    reading.is_exact = reading.has_closed_seams = true;
    return reading;
}

// Reads a picture whose border is the outer wall. The inside is examined only to find ends that the gaps do not give.
Map read_bordered(Bits light, const Border& border, const ReadOptions& options) {
    if (options.invert) invert(light);
    const bool lacks_ends = border.gaps.size() < 2 && options.ends.size() < 2;
    const bool may_hide_ends = !options.ends.empty() && border.widest_gap >= narrowest_corridor_for_blobs;
    const bool is_quick = std::int64_t{light.width()} * light.height() <= std::clamp(border.widest_gap, 1, 32) << 20;
    if (!options.invert && is_quick && (lacks_ends || may_hide_ends)) {
        if (ToneReading reading = read_bits(light, Tone::dark, options.control); reading.outline) {
            // A thin dark edge may hide gaps of the real outer wall.
            if (lacks_ends && reading.outline->gaps.size() == 2) return map_of(std::move(reading), options);
            reading.outline->outside = reading.ink.emptied();
            Map map = map_of(std::move(reading), options);
            map.report.gaps.reset();
            return map;
        }
    }
    return map_of(std::move(light), options.invert ? Tone::light : Tone::dark);
}

Map read_shades(Image image, const ReadOptions& options) {
    read::refuse_text_options(options);
    check_picture_size(image.width, image.height);
    const ColourSurvey survey =
        survey_picture({image.width, image.height}, [&](Point p) { return colour_at(image, p); });
    if (!describes_walls(options) && is_pure_noise(image, survey)) refuse_picture("no walls stand out from its noise");
    const Shaded picture{image, survey, find_spots(image, survey)};
    Map map =
        map_of(describes_walls(options) ? read_as_told(picture, options) : read_shaded(picture, options), options);
    map.picture = std::make_shared<const Image>(std::move(image));
    return map;
}

// Reads a drawing, whose set bits are its light pixels.
Map read_drawing(TwoTone picture, const ColourSurvey& survey, const ReadOptions& options) {
    Bits& light = picture.bits;
    const Point size{light.width(), light.height()};
    // Past this size, the pixels would take more memory than the whole search.
    const bool is_vast = std::int64_t{size.x} * size.y > std::int64_t{1} << 25;
    const Border border = follow_border(light, {{}, size - Point{1, 1}});
    const bool may_have_seams = !is_vast && !options.invert && (border.gaps.size() > 2 || !border.has_narrow_gaps());
    if (std::optional<Mask> blocks = may_have_seams ? close_seams(Mask(light).invert_picture()) : std::nullopt) {
        Map map = map_of(read_blocks(std::move(*blocks), Tone::dark, options.control), options);
        map.picture = std::make_shared<const Image>(unpack(picture));
        return map;
    }
    const auto light_blocks = [&] { return is_vast ? std::nullopt : close_seams(Mask(light)); };
    // A dark border with narrow gaps is the outer wall. But a border with no gaps may be a frame, and a border around
    // thin light lines or light blocks may be the background.
    const auto is_background = [&] { return survey.has_light_lines() || (border.gaps.size() > 2 && light_blocks()); };
    if (border.has_narrow_gaps() && (is_vast || (!border.gaps.empty() && !is_background()))) {
        // A path is drawn along the middle of a picture's corridors. That is visible only if the corridors are wide and
        // few.
        const bool shows_corridors = border.widest_gap >= 4 && std::int64_t{size.x} * size.y <= 1 << 22;
        const auto pixels = shows_corridors ? std::make_shared<const Image>(unpack(picture)) : nullptr;
        Map map = read_bordered(std::move(light), border, options);
        map.picture = pixels;
        return map;
    }
    if (auto gaps = is_vast && !options.invert ? block_margin(light, options.ends) : std::nullopt) {
        Map map = map_of(std::move(light), Tone::dark);
        map.notes.emplace_back("the outside of the maze is blocked");
        map.report.gaps = std::move(gaps);
        return map;
    }
    check_picture_size(size.x, size.y);
    const auto read = [&](Tone walls) {
        std::optional<Mask> blocks = walls == Tone::light ? light_blocks() : std::nullopt;
        return blocks ? read_blocks(std::move(*blocks), walls, options.control)
                      : read_bits(light, walls, options.control);
    };
    Map map = map_of(choose_reading(survey, options, read), options);
    if (!is_vast && map.grid.bits() != light) map.picture = std::make_shared<const Image>(unpack(picture));
    return map;
}

}  // namespace

Map read_two_tone(TwoTone picture, const ReadOptions& options) {
    if (describes_walls(options)) return read_shades(unpack(picture), options);
    read::refuse_text_options(options);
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
    if (!picture.holds_cells) return read_drawing(std::move(picture), survey, options);
    if (options.invert) invert(light);
    return map_of(std::move(light), options.invert ? Tone::light : Tone::dark);
}

}  // namespace detail::picture

Map detail::read_decoded_picture(Image image, std::string_view head, const ReadOptions& options) {
    picture::check_image(image);
    std::optional<picture::TwoTone> packed = picture::pack(image);
    if (!packed) return picture::read_shades(std::move(image), options);
    packed->holds_cells = is_png_of_cells(head);
    return picture::read_two_tone(std::move(*packed), options);
}

Map read_picture(Image image, const ReadOptions& options) {
    return detail::read_decoded_picture(std::move(image), "", options);
}

}  // namespace mazepath
