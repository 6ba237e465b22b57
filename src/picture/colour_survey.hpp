// Statistics of a picture, taken from a sample of its pixels.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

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

/// The spread between a colour's strongest and weakest channel.
inline int chroma(const Colour& c) { return std::max({c[0], c[1], c[2]}) - std::min({c[0], c[1], c[2]}); }

/// A colour with at least this chroma is not grey, paper or shadow.
inline constexpr int vivid = 56;

}  // namespace mazepath::detail::picture
