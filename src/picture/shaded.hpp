// Reads a picture of many shades, in which a threshold parts wall from floor.
#pragma once

#include <vector>

#include "picture/tone_reading.hpp"

namespace mazepath::detail::picture {

struct Shaded {
    const Image& image;
    const ColourSurvey& survey;
    std::vector<ColourMark> marks;
};

/// Chooses a threshold at which the walls are whole.
[[nodiscard]] ToneReading read_shaded(const Shaded& picture, const ReadOptions& options);

/// By the threshold or the walls' colour that `options` give, with no doubt.
[[nodiscard]] ToneReading read_as_told(const Shaded& picture, const ReadOptions& options);

}  // namespace mazepath::detail::picture
