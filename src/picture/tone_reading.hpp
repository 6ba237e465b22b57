// One way to read a picture: with its dark parts as walls, or its light ones.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "mazepath/read.hpp"
#include "picture/colour_marks.hpp"
#include "picture/outline.hpp"

namespace mazepath::detail::picture {

struct ToneReading {
    Tone walls = Tone::dark;
    Mask ink;
    std::optional<Outline> outline{};
    /// No threshold had a say.
    bool is_exact = false;
    /// Says what is a wall, where `walls` does not.
    std::string walls_note{};
    /// The other choices that were made.
    std::vector<std::string> notes{};
    /// The marks that could hide a whole wall between two cells.
    std::vector<ColourMark> wide_marks{};
    /// Why this reading cannot be trusted, if so.
    std::string doubt{};

    [[nodiscard]] bool is_connected() const { return doubt.empty() && outline && outline->is_connected(); }
};

/// How much a reading looks like a maze.
enum class Likeness : std::uint8_t { none, sealed, maze, maze_with_way_through };
[[nodiscard]] Likeness likeness(const ToneReading& reading);

/// Traces the outline.
[[nodiscard]] ToneReading read_ink(Mask ink, Tone walls, const Control& control);

/// Thin lines are walls, and otherwise dark is, unless only the other tone makes a maze. `invert` swaps the result.
[[nodiscard]] ToneReading choose_reading(const ColourSurvey& survey, const ReadOptions& options,
                                         const std::function<ToneReading(Tone)>& read);

}  // namespace mazepath::detail::picture
