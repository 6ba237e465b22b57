// Turns a reading of a picture into a map: places the marks, and blocks the outside.
#pragma once

#include <vector>

#include "picture/tone_reading.hpp"

namespace mazepath::detail::picture {

/// The picture's border is taken as the outer wall.
[[nodiscard]] Map map_of(Bits open, Tone walls);

/// All ink except marks becomes walls, so no path can cross ink. Throws `InputError` if the reading has a `doubt`.
[[nodiscard]] Map map_of(ToneReading reading, std::vector<ColourMark> marks, const ReadOptions& options);

}  // namespace mazepath::detail::picture
