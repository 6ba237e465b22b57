// The coloured spots that mark a picture's start and goal.
#pragma once

#include <optional>
#include <vector>

#include "picture/ink.hpp"

namespace mazepath::detail::picture {

struct ColourMark {
    Point middle;
    Box box;
    Colour colour;
    bool is_start = false;
};

/// Returns no mark, a start, a goal, or one of each. Green is the start and red is the goal. With other colours, the
/// upper mark is the start.
[[nodiscard]] std::vector<ColourMark> find_marks(const Image& image, const ColourSurvey& survey);

/// Removes a mark and its blurred edge from `ink`, and keeps the walls beside it.
void erase_mark(const ColourMark& mark, const Image& image, const ColourSurvey& survey, Ink& ink);

struct Exits {
    std::size_t open = 0;
    std::size_t blocked = 0;
};

/// Blocks the exits of an erased mark that are too narrow to be corridors, because there the mark covered a wall.
Exits block_hidden_walls(const ColourMark& mark, const Image& image, std::int32_t corridor, Mask& ink);

}  // namespace mazepath::detail::picture
