// How an agent may move.
#pragma once

#include <cstdint>

namespace mazepath {

enum class Moves : std::uint8_t { four = 4, eight = 8 };

/// How many walls a diagonal step may brush past: none, one, or two.
enum class CutCorners : std::uint8_t { never, one_wall, always };

/// A step pays its length (1 or √2) times the cost of the cell entered, or times the mean of both cells.
enum class StepCost : std::uint8_t { enter, average };

struct Rules {
    Moves moves = Moves::four;
    CutCorners cut_corners = CutCorners::never;
    StepCost step_cost = StepCost::enter;
    /// Only cells whose centre is more than this far from every wall's centre are used; the others count
    /// as walls. Beyond the grid is wall.
    double radius = 0;

    friend bool operator==(const Rules&, const Rules&) = default;
};

}  // namespace mazepath
