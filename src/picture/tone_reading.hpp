// A reading of a picture, with its dark parts or its light parts as walls, and the map that a reading gives.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mazepath/read.hpp"
#include "picture/ink.hpp"
#include "picture/outline.hpp"

namespace mazepath::detail::picture {

struct ColourMark {
    Point middle;
    Box box;
    Colour colour;
    bool is_start = false;
    bool may_hide_wall = false;

    [[nodiscard]] Box blurred_box(Point picture) const {
        const Point blur{2 + box.extent() / 8, 2 + box.extent() / 8};
        return Box{box.low - blur, box.high + blur}.within(picture);
    }
};

/// The compact spots of a vivid colour that the rest of the picture does not use.
[[nodiscard]] std::vector<ColourMark> find_spots(const Image& image, const ColourSurvey& survey);

/// Returns those spots that are plainly ends, with the start first. Of two, green is the start and red is the goal, or
/// else the upper one is the start. Of more, the start has a colour of its own, and the goals share another.
[[nodiscard]] std::vector<ColourMark> choose_ends(std::vector<ColourMark> spots);

/// Each of these removes colour and its blurred edge from `ink`, and returns the pixels that the colour covers. The
/// second removes every colour but that of the walls.
Mask erase_marks(std::span<const ColourMark> marks, const Image& image, const ColourSurvey& survey, Ink& ink);
Mask erase_other_colours(const Image& image, const ColourSurvey& survey, Ink& ink);

struct ToneReading {
    Tone walls = Tone::dark;
    Mask ink;
    std::optional<Outline> outline{};
    /// Whether the picture has two colours, so that no threshold was needed.
    bool is_exact = false;
    /// Whether the walls are separate blocks, which were joined.
    bool has_closed_seams = false;
    /// A note on what counts as a wall, for when `walls` does not describe it.
    std::string walls_note{};
    /// The other choices that were made.
    std::vector<std::string> notes{};
    /// The coloured spots that were erased from `ink`.
    std::vector<ColourMark> marks{};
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
    std::vector<ColourMark> spots;
};

/// Puts back the walls that lay under the erased `paint`, and notes which marks may hide more.
void restore_hidden_walls(ToneReading& reading, Mask paint);

/// `read` makes a reading of the ink, once the ends' marks are erased. It is also tried without any other colour.
[[nodiscard]] ToneReading read_under_paint(Ink ink, const Shaded& picture, const ReadOptions& options,
                                           const std::function<ToneReading(const Ink&)>& read);

/// Chooses a threshold at which the walls are unbroken.
[[nodiscard]] ToneReading read_shaded(const Shaded& picture, const ReadOptions& options);

/// Uses the threshold or the wall colour in `options`. The reading never has a `doubt`.
[[nodiscard]] ToneReading read_as_told(const Shaded& picture, const ReadOptions& options);

/// Throws the `InputError` for a picture whose walls are in `doubt`.
[[noreturn]] void refuse_picture(const std::string& doubt);

/// The picture's border is taken as the outer wall.
[[nodiscard]] Map map_of(Bits open, Tone walls);

/// All ink except marks becomes walls, so no path can cross ink. Throws `InputError` if the reading has a `doubt`.
[[nodiscard]] Map map_of(ToneReading reading, const ReadOptions& options);

}  // namespace mazepath::detail::picture
