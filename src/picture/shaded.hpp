// Reads a picture of many shades, in which a threshold separates the walls from the background.
#pragma once

#include <vector>

#include "picture/tone_reading.hpp"

namespace mazepath::detail::picture {

struct Shaded {
    const Image& image;
    const ColourSurvey& survey;
    std::vector<ColourMark> marks;
};

/// Chooses a threshold at which the walls are unbroken.
[[nodiscard]] ToneReading read_shaded(const Shaded& picture, const ReadOptions& options);

/// Uses the threshold or the wall colour in `options`. The reading never has a `doubt`.
[[nodiscard]] ToneReading read_as_told(const Shaded& picture, const ReadOptions& options);

}  // namespace mazepath::detail::picture
