// One way to read a picture: with its dark parts as walls, or its light ones.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mazepath/read.hpp"
#include "read/picture/marks.hpp"
#include "read/picture/outline.hpp"

namespace mazepath::detail {

struct Reading {
    Tone walls = Tone::dark;
    Mask ink;
    std::optional<Outline> outline{};
    bool mended = false;
    /// The marks that could hide a whole wall between two cells.
    std::vector<Mark> wide_marks{};
    /// Why this reading cannot be trusted, if so.
    std::string doubt{};
};

/// For ink that needs no threshold.
[[nodiscard]] Reading read_exact(Mask ink, Tone walls);

/// Chooses a threshold at which the walls are whole.
[[nodiscard]] Reading read_shaded(const Image& image, const Survey& survey, std::span<const Mark> marks, Tone walls);

/// Thin lines are walls, and otherwise dark is, unless only the other tone makes a maze. `invert` swaps the result.
[[nodiscard]] Reading choose_reading(const Survey& survey, const ReadOptions& options,
                                     const std::function<Reading(Tone)>& read);

}  // namespace mazepath::detail
