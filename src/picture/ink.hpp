// How strongly each pixel of a picture stands out from the floor, toward the tone of the walls.
#pragma once

#include <cstdint>
#include <vector>

#include "picture/colour_survey.hpp"
#include "picture/mask.hpp"

namespace mazepath::detail::picture {

enum class Tone : std::uint8_t { dark, light };

struct Ink {
    /// One channel; 0 is no ink.
    Image strength;
    /// The usual strength of the floor, and of the walls.
    int floor = 0;
    int wall = 0;

    /// The pixels that are more than `percent` of the way from the floor to the walls.
    [[nodiscard]] Mask above(int percent) const { return stronger_than(floor + (wall - floor) * percent / 100); }
    [[nodiscard]] Mask stronger_than(int level) const;
};

/// Brings out thin lines, or smooths grain and goes by brightness, or smooths it and goes by hue.
enum class Filter : std::uint8_t { none, lines, grain, hue };

[[nodiscard]] Ink measure_ink(const Image& image, const ColourSurvey& survey, Tone walls, Filter filter);

/// By brightness alone, whatever the light.
[[nodiscard]] Ink measure_brightness(const Image& image, const ColourSurvey& survey, Tone walls);

/// 255 less the largest difference between a pixel's channel and that of `colour`.
[[nodiscard]] Ink measure_nearness(const Image& image, const ColourSurvey& survey, const Colour& colour);

/// Where the ink is of two strengths, makes the paler one that of the floor.
[[nodiscard]] bool take_pale_ink_for_floor(const ColourSurvey& survey, Ink& ink);

}  // namespace mazepath::detail::picture
