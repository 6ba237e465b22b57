// A mark is a compact spot of a vivid colour that the rest of the picture does not use.
#include "picture/colour_marks.hpp"

#include <bit>
#include <cmath>
#include <cstdlib>

#include "picture/patches.hpp"

namespace mazepath::detail::picture {
namespace {

// Degrees around the colour wheel: red is 0, green 120 and blue 240.
int hue(const Colour& c) {
    const auto top = std::max_element(c.begin(), c.begin() + 3) - c.begin();
    const int lean = 60 * (c.at((top + 1) % 3) - c.at((top + 2) % 3)) / std::max(1, chroma(c));
    return (static_cast<int>(top) * 120 + lean + 360) % 360;
}

int hues_apart(int a, int b) { return 180 - std::abs(180 - std::abs(a - b)); }

// The hues that occur all over the picture, and so belong to walls or to the background.
std::array<bool, 360> widespread_hues(const ColourSurvey& survey) {
    std::array<std::uint64_t, 360> tiles{};
    std::array<std::size_t, 360> counts{};
    for (const Sample& sample : survey.samples) {
        if (chroma(sample.colour) < vivid / 2) continue;
        const int seen = hue(sample.colour);
        for (int near = seen + 345; near <= seen + 375; ++near) {
            tiles.at(near % 360) |= std::uint64_t{1} << survey.tile_of(sample.at, 8);
            ++counts.at(near % 360);
        }
    }
    std::array<bool, 360> widespread{};
    for (int i = 0; i < 360; ++i) {
        widespread.at(i) = std::popcount(tiles.at(i)) >= 12 && counts.at(i) > survey.samples.size() / 200;
    }
    return widespread;
}

Mask rare_colours(const Image& image, const ColourSurvey& survey) {
    const std::array<bool, 360> widespread = widespread_hues(survey);
    Mask rare(survey.size, 1);
    for (Point p; p.y < image.height; ++p.y) {
        const std::uint8_t* pixel = &image.pixels[offset_of(image, {0, p.y})];
        for (p.x = 0; p.x < image.width; ++p.x, pixel += image.channels) {
            if (chroma({pixel[0], pixel[1], pixel[2]}) < vivid) continue;
            const Colour colour = composited(colour_of(pixel, image.channels), survey.backdrop);
            if (chroma(colour) >= vivid && !widespread.at(hue(colour))) rare.set(p, true);
        }
    }
    return rare;
}

std::vector<Patch> largest_spots(const Mask& rare, const ColourSurvey& survey) {
    const std::int64_t least = survey.is_flat() ? 1 : 10;
    std::vector<Patch> spots;
    std::int64_t largest = 0;
    for_each_patch(rare, Touch::corners, [&](const Patch& spot) {
        const std::int64_t extent = spot.box.extent();
        if (spot.area < least || 6 * spot.area < extent * extent) return;
        if (extent > std::max(survey.size.x, survey.size.y) / 4) return;
        spots.push_back(spot);
        largest = std::max(largest, spot.area);
    });
    std::erase_if(spots, [&](const Patch& spot) { return spot.area < largest / 12; });
    return spots;
}

bool is_green(const ColourMark& mark) { return hues_apart(hue(mark.colour), 125) <= 45; }
bool is_red(const ColourMark& mark) { return hues_apart(hue(mark.colour), 0) <= 25; }

// The mark with its holes, in a window of the picture.
Mask shape_of(const ColourMark& mark, const Image& image, const Box& window) {
    Mask shape({window.width(), window.height()}, 4);
    for (std::int32_t y = mark.box.low.y; y <= mark.box.high.y; ++y) {
        std::optional<Mask::Index> first;
        for (Point p{mark.box.low.x, y}; p.x <= mark.box.high.x; ++p.x) {
            const Colour colour = colour_at(image, p);
            if (2 * chroma(colour) < chroma(mark.colour) || hues_apart(hue(colour), hue(mark.colour)) > 30) continue;
            const Mask::Index at = shape.index(p - window.low);
            if (!first) first = at;
            shape.fill(*first, at + 1, true);
        }
    }
    return shape;
}

}  // namespace

std::vector<ColourMark> find_marks(const Image& image, const ColourSurvey& survey) {
    if (image.channels < 3) return {};
    Mask rare = rare_colours(image, survey);
    std::vector<ColourMark> marks;
    for (const Patch& spot : largest_spots(rare, survey)) {
        const auto colour = [&](Point p) { return composited(colour_at(image, p), survey.backdrop); };
        Point middle = take_middle(rare, spot);
        // The middle of a ring lies on the ring's blurred inner edge.
        for (const Point p : {middle + Point{1, 0}, middle + Point{0, 1}, middle - Point{1, 0}, middle - Point{0, 1}}) {
            if (spot.box.contains(p) && 4 * chroma(colour(p)) > 5 * chroma(colour(middle))) middle = p;
        }
        marks.push_back({middle, spot.box, colour(middle)});
    }
    // Two fragments of one spot are not a pair of ends.
    if (marks.size() == 2 && hues_apart(hue(marks[0].colour), hue(marks[1].colour)) < 60) {
        const std::int64_t reach = marks[0].box.extent() + marks[1].box.extent();
        if (squared_distance(marks[0].middle, marks[1].middle) <= reach * reach) return {};
    }
    if (marks.size() > 2) {
        std::erase_if(marks, [](const ColourMark& mark) { return !is_green(mark) && !is_red(mark); });
        if (marks.size() != 2 || is_green(marks[0]) == is_green(marks[1])) return {};
    }
    const auto order = [](const ColourMark& mark) {
        return static_cast<int>(is_red(mark)) - static_cast<int>(is_green(mark));
    };
    std::ranges::stable_sort(marks, {}, order);
    if (!marks.empty()) marks[0].is_start = marks.size() == 2 || is_green(marks[0]);
    return marks;
}

void erase_mark(const ColourMark& mark, const Image& image, const ColourSurvey& survey, Ink& ink) {
    const auto strength = [&](Point p) -> std::uint8_t& { return ink.strength.pixels[offset_of(ink.strength, p)]; };
    const int own = std::max(0, strength(mark.middle) - ink.background);
    const std::int32_t blur = 2 + mark.box.extent() / 8;
    const Point low{std::max(0, mark.box.low.x - blur), std::max(0, mark.box.low.y - blur)};
    const Point high{std::min(image.width - 1, mark.box.high.x + blur),
                     std::min(image.height - 1, mark.box.high.y + blur)};
    for (Point p = low; p.y <= high.y; ++p.y) {
        for (p.x = low.x; p.x <= high.x; ++p.x) {
            const Colour colour = composited(colour_at(image, p), survey.backdrop);
            if (hues_apart(hue(colour), hue(mark.colour)) > 30) continue;
            // The share of the mark's colour in a pixel is the share of its ink that is the mark's. JPEG weakens that
            // colour at the mark's edge.
            const int weight = mark.box.contains(p) ? 2 : 1;
            const int from_mark = own * std::min(weight * chroma(colour), chroma(mark.colour)) / chroma(mark.colour);
            strength(p) = static_cast<std::uint8_t>(std::max(0, strength(p) - from_mark));
        }
    }
}

Exits block_hidden_walls(const ColourMark& mark, const Image& image, std::int32_t corridor, Mask& ink) {
    const Box window{mark.box.low - Point{3, 3}, mark.box.high + Point{3, 3}};
    Mask shape = shape_of(mark, image, window);
    shape.smear({1, 0}, 1).smear({0, 1}, 1);  // its blurred edge
    Mask free_space = shape;
    free_space.smear({1, 0}, 1).smear({0, 1}, 1);
    for (Point p = window.low; p.y <= window.high.y; ++p.y) {
        for (p.x = window.low.x; p.x <= window.high.x; ++p.x) {
            if (!ink.contains(p) || ink.test(p)) free_space.set(p - window.low, false);
        }
    }
    if (!free_space.test(mark.middle - window.low)) return {};
    Mask rim = free_space.emptied();
    move_patch(free_space, free_space.index(mark.middle - window.low), Touch::sides, rim);
    rim -= shape;

    std::vector<Patch> exits;
    for_each_patch(rim, Touch::corners, [&](const Patch& passage) { exits.push_back(passage); });
    const auto span = [](const Patch& passage) { return std::hypot(passage.box.width(), passage.box.height()); };
    double widest = 0;
    for (const Patch& passage : exits) widest = std::max(widest, span(passage));
    const std::size_t open = std::erase_if(
        exits, [&](const Patch& passage) { return span(passage) >= std::min<double>(corridor, 0.85 * widest); });
    for (const Patch& passage : exits) {
        take_patch(rim, passage.seed, Touch::corners, [&](Mask::Index from, Mask::Index to) {
            const Mask::Index at = ink.index(rim.point(from) + window.low);
            ink.fill(at, at + to - from, true);
        });
    }
    return {.open = open, .blocked = exits.size()};
}

}  // namespace mazepath::detail::picture
