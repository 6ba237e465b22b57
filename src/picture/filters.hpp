// Brings out the walls of a picture in which noise hides them.
#pragma once

#include "picture/ink.hpp"

namespace mazepath::detail::picture {

/// Each pixel is the mean of the nine around it.
[[nodiscard]] Image smoothed(const Image& image);

/// Keeps what is dark along a short straight line, and so drops specks and fills nicks. `shades` has one channel.
[[nodiscard]] Image along_lines(const Image& shades);

/// One channel, measured in the direction in which the picture's hues differ most. Shadows barely change it.
[[nodiscard]] Image shades_by_hue(const Image& image, const ColourSurvey& survey, Tone walls);

}  // namespace mazepath::detail::picture
