// One way to read a picture: with its dark parts as walls, or its light ones.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mazepath/read.hpp"
#include "read/picture/colour_marks.hpp"
#include "read/picture/outline.hpp"

namespace mazepath::detail::read::picture {

struct ToneReading {
    Tone walls = Tone::dark;
    Mask ink;
    std::optional<Outline> outline{};
    bool mended = false;
    /// The marks that could hide a whole wall between two cells.
    std::vector<ColourMark> wide_marks{};
    /// Why this reading cannot be trusted, if so.
    std::string doubt{};
};

/// For ink that needs no threshold.
[[nodiscard]] ToneReading read_exact(Mask ink, Tone walls, const Control& control);

/// Chooses a threshold at which the walls are whole.
[[nodiscard]] ToneReading read_shaded(const Image& image, const ColourSurvey& survey, std::span<const ColourMark> marks,
                                      Tone walls, const Control& control);

/// Thin lines are walls, and otherwise dark is, unless only the other tone makes a maze. `invert` swaps the result.
[[nodiscard]] ToneReading choose_reading(const ColourSurvey& survey, const ReadOptions& options,
                                         const std::function<ToneReading(Tone)>& read);

}  // namespace mazepath::detail::read::picture
