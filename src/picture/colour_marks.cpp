// The colour that is painted over a picture's maze: spots that mark the ends, routes, arrows and bars.
#include <bit>
#include <cstdlib>

#include "picture/mask.hpp"
#include "picture/tone_reading.hpp"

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

Mask rare_colours(const Image& image, const ColourSurvey& survey, const std::array<bool, 360>& widespread) {
    Mask rare(survey.size, 1);
    for (Point p; p.y < image.height; ++p.y) {
        const std::uint8_t* pixel = &image.pixels[offset_of(image, {0, p.y})];
        for (p.x = 0; p.x < image.width; ++p.x, pixel += image.channels) {
            if (chroma({pixel[0], pixel[1], pixel[2]}) < vivid) continue;
            const Colour colour = composited(colour_of(pixel, image.channels), survey.backdrop);
            // JPEG shifts the hue of a colour's weak fringe.
            const int shift = chroma(colour) < 2 * vivid ? 25 : 0;
            const auto is_widespread = [&, seen = hue(colour)](int by) {
                return widespread.at((seen + by + 360) % 360);
            };
            if (chroma(colour) >= vivid && std::ranges::none_of(std::array{0, shift, -shift}, is_widespread))
                rare.set(p, true);
        }
    }
    return rare;
}

bool is_green(int degrees) { return hues_apart(degrees, 125) <= 45; }
// Orange begins at about 20 degrees.
bool is_red(int degrees) { return degrees >= 335 || degrees <= 17; }

// Adds the compact patches of `rare` to `spots`. Returns whether any other patch was left.
bool add_spots(Mask rare, const Image& image, const ColourSurvey& survey, std::vector<ColourMark>& spots) {
    std::vector<Patch> patches;
    std::int64_t largest = 0;
    const std::int64_t least = survey.is_flat() ? 1 : 10;
    bool has_others = false;
    for_each_patch(rare, Touch::corners, [&](const Patch& patch) {
        const std::int64_t extent = patch.box.extent();
        if (patch.area < least) return;
        const bool is_spot = 6 * patch.area >= extent * extent && extent <= std::max(image.width, image.height) / 4;
        has_others = has_others || !is_spot;
        if (is_spot) patches.push_back(patch);
        if (is_spot) largest = std::max(largest, patch.area);
    });
    for (const Patch& spot : patches) {
        if (spot.area < largest / 12) continue;
        const auto colour = [&](Point p) { return composited(colour_at(image, p), survey.backdrop); };
        Point middle = take_middle(rare, spot);
        // The middle of a ring lies on the ring's blurred inner edge.
        for (const Point p : {middle + Point{1, 0}, middle + Point{0, 1}, middle - Point{1, 0}, middle - Point{0, 1}}) {
            if (spot.box.contains(p) && 4 * chroma(colour(p)) > 5 * chroma(colour(middle))) middle = p;
        }
        spots.push_back({middle, spot.box, colour(middle)});
    }
    return has_others;
}

// A pure colour, and the strength that it has as ink.
struct Paint {
    int hue = 0;
    int chroma = 0;
    int strength = 0;
};

// The share of a paint's colour in a pixel is the share of its ink that is the paint's. JPEG weakens that colour at the
// paint's edge, and also spreads it over the walls beside it.
void erase_paints(std::span<const Paint> paints, const Box& box, const Image& image, const ColourSurvey& survey,
                  Ink& ink, Mask& covered) {
    for (Point p = box.low; p.y <= box.high.y; ++p.y) {
        for (p.x = box.low.x; p.x <= box.high.x; ++p.x) {
            const Colour colour = composited(colour_at(image, p), survey.backdrop);
            if (chroma(colour) < 8) continue;
            const auto distance = [seen = hue(colour)](const Paint& paint) { return hues_apart(seen, paint.hue); };
            const Paint& paint = *std::ranges::min_element(paints, {}, distance);
            std::uint8_t& strength = ink.strength.pixels[offset_of(ink.strength, p)];
            const bool is_pure = 3 * chroma(colour) >= 2 * paint.chroma;
            if (distance(paint) > 30 ||
                (!is_pure && strength > paint.strength + std::max(16, (ink.wall - paint.strength) / 2)))
                continue;
            const int own = std::max(0, paint.strength - ink.background) * std::min(2 * chroma(colour), paint.chroma) /
                            paint.chroma;
            strength = static_cast<std::uint8_t>(is_pure ? 0 : std::max(0, strength - own));
            if (3 * chroma(colour) >= paint.chroma) covered.set(p, true);
        }
    }
}

constexpr int hue_classes = 12;
int hue_class(int degrees) { return (degrees + 15) % 360 / 30; }

// The walls cross more rows than any route does. Returns their class of hue, or `hue_classes` if they are grey.
int class_of_walls(const Image& image, const ColourSurvey& survey, const Mask& ink) {
    std::array<std::int64_t, hue_classes + 1> runs{};
    for (std::int32_t y = 0; y < image.height; y += image.height / 199 + 1) {
        for (Point p{0, y}; p.x < image.width; ++p.x) {
            std::array<std::int32_t, hue_classes + 1> pixels{};
            const std::int32_t first = p.x;
            for (; ink.test(p); ++p.x) {
                const Colour colour = composited(colour_at(image, p), survey.backdrop);
                ++pixels.at(chroma(colour) >= vivid ? hue_class(hue(colour)) : hue_classes);
            }
            for (int i = 0; i <= hue_classes && p.x > first; ++i) runs.at(i) += 4 * pixels.at(i) >= p.x - first ? 1 : 0;
        }
    }
    return static_cast<int>(std::ranges::max_element(runs) - runs.begin());
}

}  // namespace

std::vector<ColourMark> find_spots(const Image& image, const ColourSurvey& survey) {
    std::vector<ColourMark> spots;
    const std::array<bool, 360> widespread = widespread_hues(survey);
    if (image.channels < 3 || !add_spots(rare_colours(image, survey, widespread), image, survey, spots) ||
        spots.size() >= 2)
        return spots;
    // A route may join a red spot to a green one.
    std::vector<ColourMark> ends;
    for (const auto& is_wanted : {is_green, is_red}) {
        std::array<bool, 360> unwanted = widespread;
        for (int i = 0; i < 360; ++i) unwanted.at(i) = unwanted.at(i) || !is_wanted(i);
        add_spots(rare_colours(image, survey, unwanted), image, survey, ends);
    }
    return ends.size() == 2 && is_green(hue(ends[0].colour)) && is_red(hue(ends[1].colour)) ? ends : spots;
}

std::vector<ColourMark> choose_ends(std::vector<ColourMark> spots) {
    const auto is_near_in_hue = [](const ColourMark& a, const ColourMark& b, int degrees) {
        return hues_apart(hue(a.colour), hue(b.colour)) < degrees;
    };
    // People tell red from orange or pink, although the hues are close.
    const auto is_alike = [&](const ColourMark& a, const ColourMark& b) {
        return is_near_in_hue(a, b, is_red(hue(a.colour)) == is_red(hue(b.colour)) ? 45 : 12);
    };
    const auto is_single = [&](const ColourMark& spot) {
        return std::ranges::count_if(spots, [&](const ColourMark& other) { return is_alike(spot, other); }) == 1;
    };
    // Fragments of one spot, or letters, lie close together.
    const auto is_fragment = [&](const ColourMark& spot) {
        return std::ranges::any_of(spots, [&](const ColourMark& other) {
            const std::int64_t reach = spot.box.extent() + other.box.extent();
            return &other != &spot && is_near_in_hue(spot, other, 45) &&
                   squared_distance(spot.middle, other.middle) <= reach * reach;
        });
    };
    const auto order = [](const ColourMark& mark) {
        return static_cast<int>(is_red(hue(mark.colour))) - static_cast<int>(is_green(hue(mark.colour)));
    };
    constexpr std::size_t most_ends = 32;
    if (spots.size() > 2 && spots.size() <= most_ends && std::ranges::count_if(spots, is_single) == 1 &&
        std::ranges::none_of(spots, is_fragment)) {
        std::iter_swap(spots.begin(), std::ranges::find_if(spots, is_single));
        spots[0].is_start = true;
        const auto is_goal = [&](const ColourMark& spot) {
            return is_alike(spot, spots[1]) && spot.box.extent() <= 2 * spots[0].box.extent();
        };
        if (std::all_of(spots.begin() + 1, spots.end(), is_goal)) return spots;
    }
    if (spots.size() > 2) {
        std::erase_if(spots, [&](const ColourMark& spot) { return order(spot) == 0; });
        if (spots.size() != 2 || order(spots[0]) == order(spots[1])) return {};
    }
    if (std::ranges::any_of(spots, is_fragment)) return {};
    std::ranges::stable_sort(spots, {}, order);
    for (ColourMark& spot : spots) spot.is_start = &spot == spots.data() && (spots.size() == 2 || order(spot) < 0);
    return spots;
}

Mask erase_marks(std::span<const ColourMark> marks, const Image& image, const ColourSurvey& survey, Ink& ink) {
    Mask covered(survey.size, 1);
    for (const ColourMark& mark : marks) {
        const Paint paint{hue(mark.colour), chroma(mark.colour), ink.at(mark.middle)};
        erase_paints({&paint, 1}, mark.blurred_box(survey.size), image, survey, ink, covered);
    }
    return covered;
}

Mask erase_other_colours(const Image& image, const ColourSurvey& survey, Ink& ink) {
    std::array<std::vector<Paint>, hue_classes> classes;
    for (const auto& [at, colour] : survey.samples) {
        if (chroma(colour) >= vivid)
            classes.at(hue_class(hue(colour))).push_back({hue(colour), chroma(colour), ink.at(at)});
    }
    const int walls = class_of_walls(image, survey, ink.above(50));
    std::vector<Paint> paints;
    for (std::vector<Paint>& samples : classes) {
        if (samples.empty()) continue;
        // The paler samples of a class lie on blurred edges.
        std::ranges::sort(samples, {}, &Paint::chroma);
        const Paint paint = samples[samples.size() * 2 / 3];
        const bool is_wall = walls < hue_classes && hues_apart(paint.hue, 30 * walls) <= 45;
        if (!is_wall && paint.strength > ink.level(12)) paints.push_back(paint);
    }
    Mask covered(survey.size, 1);
    if (!paints.empty()) erase_paints(paints, {{}, survey.size - Point{1, 1}}, image, survey, ink, covered);
    return covered;
}

}  // namespace mazepath::detail::picture
