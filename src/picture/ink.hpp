// Surveys a picture's colours, and measures how strongly each pixel differs from the background, toward the tone of the
// walls.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "picture/mask.hpp"
#include "picture/pixels.hpp"

namespace mazepath::detail::picture {

struct Sample {
    Point at;
    /// The colour as it looks on the backdrop.
    Colour colour;
};

struct ColourSurvey {
    Point size;
    /// The grey that transparent pixels lie on: white or black.
    int backdrop = 255;
    /// All pictures of one size are sampled at the same points.
    std::vector<Sample> samples{};

    /// Numbers the tiles of a grid of `tiles` by `tiles` over the picture.
    [[nodiscard]] int tile_of(Point p, int tiles) const;
    /// Whether the light parts are thin lines on a dark background.
    [[nodiscard]] bool has_light_lines() const;
    /// Whether nearly all pixels have one of a few flat tones, as in a drawing and unlike a photo.
    [[nodiscard]] bool is_flat() const;
};

[[nodiscard]] ColourSurvey survey_picture(Point size, const std::function<Colour(Point)>& colour_at);

/// Whether a picture is random noise, sharp or blurred. It looks only at and near the samples.
[[nodiscard]] bool is_pure_noise(const Image& image, const ColourSurvey& survey);

/// The spread between a colour's strongest and weakest channel.
inline int chroma(const Colour& c) { return std::max({c[0], c[1], c[2]}) - std::min({c[0], c[1], c[2]}); }

/// A colour with at least this chroma is not grey, paper or shadow.
inline constexpr int vivid = 56;

enum class Tone : std::uint8_t { dark, light };

struct Ink {
    /// One channel; 0 is no ink.
    Image strength;
    /// The typical strength of the background, and of the walls.
    int background = 0;
    int wall = 0;

    [[nodiscard]] int at(Point p) const { return strength.pixels[offset_of(strength, p)]; }
    /// The strength at `percent` of the way from the background to the walls, and the pixels that are stronger.
    [[nodiscard]] int level(int percent) const { return background + (wall - background) * percent / 100; }
    [[nodiscard]] Mask above(int percent) const { return stronger_than(level(percent)); }
    [[nodiscard]] Mask stronger_than(int least) const;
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

/// A morphological closing: light spreads over the lines, and then dark spreads back, which keeps the edges of shadows
/// in place. Dark spreads one pixel further, to cover those edges.
[[nodiscard]] Image without_dark_lines(const Image& shades, std::int32_t reach);

/// Keeps what is dark along a short straight line, and so drops specks and fills nicks. `shades` has one channel.
[[nodiscard]] Image along_lines(const Image& shades);

/// One channel, measured in the direction in which the picture's hues differ most. Shadows barely change it.
[[nodiscard]] Image shades_by_hue(const Image& image, const ColourSurvey& survey, Tone walls);

}  // namespace mazepath::detail::picture
