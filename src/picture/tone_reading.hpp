// A reading of a picture, with its dark parts or its light parts as walls, and the map that a reading gives.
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
    /// Whether the picture has two colours, so that no threshold was needed.
    bool is_exact = false;
    /// A note on what counts as a wall, for when `walls` does not describe it.
    std::string walls_note{};
    /// The other choices that were made.
    std::vector<std::string> notes{};
    /// The marks that could hide a whole wall between two cells.
    std::vector<ColourMark> wide_marks{};
    /// Why this reading cannot be trusted, or empty if it can.
    std::string doubt{};

    [[nodiscard]] bool is_connected() const { return doubt.empty() && outline && outline->is_connected(); }
};

/// How much a reading looks like a maze.
enum class Likeness : std::uint8_t { none, sealed, maze, maze_with_path_through };
[[nodiscard]] Likeness likeness(const ToneReading& reading);

/// Makes a reading from `ink`, and traces its outline.
[[nodiscard]] ToneReading read_ink(Mask ink, Tone walls, const Control& control);

/// Thin light lines are walls. Otherwise dark is a wall, unless only the other tone makes a maze. `invert` swaps the
/// result.
[[nodiscard]] ToneReading choose_reading(const ColourSurvey& survey, const ReadOptions& options,
                                         const std::function<ToneReading(Tone)>& read);

struct Shaded {
    const Image& image;
    const ColourSurvey& survey;
    std::vector<ColourMark> marks;
};

/// Chooses a threshold at which the walls are unbroken.
[[nodiscard]] ToneReading read_shaded(const Shaded& picture, const ReadOptions& options);

/// Uses the threshold or the wall colour in `options`. The reading never has a `doubt`.
[[nodiscard]] ToneReading read_as_told(const Shaded& picture, const ReadOptions& options);

/// The picture's border is taken as the outer wall.
[[nodiscard]] Map map_of(Bits open, Tone walls);

/// All ink except marks becomes walls, so no path can cross ink. Throws `InputError` if the reading has a `doubt`.
[[nodiscard]] Map map_of(ToneReading reading, std::vector<ColourMark> marks, const ReadOptions& options);

}  // namespace mazepath::detail::picture
