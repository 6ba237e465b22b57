// How strongly each pixel of a picture stands out from the floor, toward the tone of the walls.
#pragma once

#include <cstdint>
#include <vector>

#include "read/picture/colour_survey.hpp"
#include "read/picture/mask.hpp"

namespace mazepath::detail::read::picture {

enum class Tone : std::uint8_t { dark, light };

struct Ink {
    /// One channel; 0 is no ink.
    Image strength;
    /// The usual strength of the floor, and of the walls.
    int floor = 0;
    int wall = 0;

    /// The pixels that are more than `percent` of the way from the floor to the walls.
    [[nodiscard]] Mask above(int percent) const;
};

[[nodiscard]] Ink measure_ink(const Image& image, const ColourSurvey& survey, Tone walls);

}  // namespace mazepath::detail::read::picture
