// The coloured spots that mark a picture's start and goal.
#pragma once

#include <optional>
#include <vector>

#include "read/picture/ink.hpp"

namespace mazepath::detail {

struct Mark {
    Point middle;
    Box box;
    Colour colour;
    bool is_start = false;
};

/// None, a start, a goal, or one of each. Green is the start and red the goal; otherwise the upper one starts.
[[nodiscard]] std::vector<Mark> find_marks(const Image& image, const Survey& survey);

/// Makes a mark floor, with its blurred edge, and leaves the walls beside it.
void erase_mark(const Mark& mark, const Image& image, const Survey& survey, Ink& ink);

struct WaysOut {
    std::size_t open = 0;
    std::size_t shut = 0;
};

/// Shuts the ways out of an erased mark that are too narrow for corridors: there it was painted over a wall.
WaysOut shut_hidden_walls(const Mark& mark, const Image& image, std::int32_t corridor, Mask& ink);

}  // namespace mazepath::detail
