// Turns a reading of a picture into a map: places the marks, and shuts the outside.
#pragma once

#include <vector>

#include "picture/tone_reading.hpp"

namespace mazepath::detail::picture {

/// With the picture's border for the outer wall.
[[nodiscard]] Map map_of(Bits open, Tone walls);

/// No ink is open in it but that of marks, so no path can cross any. Throws `InputError` for a reading in doubt.
[[nodiscard]] Map map_of(ToneReading reading, std::vector<ColourMark> marks, const ReadOptions& options);

}  // namespace mazepath::detail::picture
