// Measures how strongly each pixel of a picture differs from the background, toward the tone of the walls.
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
    /// The typical strength of the background, and of the walls.
    int background = 0;
    int wall = 0;

    /// The pixels that are more than `percent` of the way from the background to the walls.
    [[nodiscard]] Mask above(int percent) const {
        return stronger_than(background + (wall - background) * percent / 100);
    }
    [[nodiscard]] Mask stronger_than(int level) const;
};

/// `lines` brings out thin lines. `grain` and `hue` both smooth grain, and then use brightness and hue respectively.
enum class Filter : std::uint8_t { none, lines, grain, hue };

[[nodiscard]] Ink measure_ink(const Image& image, const ColourSurvey& survey, Tone walls, Filter filter);

/// Uses brightness alone, with no correction for the lighting.
[[nodiscard]] Ink measure_brightness(const Image& image, const ColourSurvey& survey, Tone walls);

/// A pixel's strength is 255 minus the largest difference between its channels and those of `colour`.
[[nodiscard]] Ink measure_nearness(const Image& image, const ColourSurvey& survey, const Colour& colour);

/// If the ink has two strengths, treats the paler ink as background.
[[nodiscard]] bool take_pale_ink_for_background(const ColourSurvey& survey, Ink& ink);

/// Each pixel is the mean of the nine around it.
[[nodiscard]] Image smoothed(const Image& image);

/// Keeps what is dark along a short straight line, and so drops specks and fills nicks. `shades` has one channel.
[[nodiscard]] Image along_lines(const Image& shades);

/// One channel, measured in the direction in which the picture's hues differ most. Shadows barely change it.
[[nodiscard]] Image shades_by_hue(const Image& image, const ColourSurvey& survey, Tone walls);

}  // namespace mazepath::detail::picture
