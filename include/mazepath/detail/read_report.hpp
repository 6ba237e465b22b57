// What a reader learned about a file besides its cells. The library uses it to find the ends and to word its hints.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "mazepath/frame.hpp"

namespace mazepath::detail {

/// The `other_tile_costs` of a Moving AI map that has water: a query that starts and ends on water stays on water.
inline constexpr const char* water_tile_costs = "W=1,w=1,else=wall";

struct LayerReport {
    std::string name{};
    /// "tiles", "objects" or "decoration".
    std::string kind{};
    bool gives_walls = false;
};

/// How the command's user writes a cell: with the column or the row first, and counted from 0 or from 1.
struct Numbering {
    bool is_row_first = false;
    std::int32_t first = 0;

    /// `written` gives the numbers of a place in the order in which they are written, and `read` is its inverse.
    [[nodiscard]] Place written(Place place, bool has_floors) const { return shifted(place, first, has_floors); }
    [[nodiscard]] Place read(Place numbers, bool has_floors) const { return shifted(numbers, -first, has_floors); }
    [[nodiscard]] Vertex written(Vertex at) const {
        return {(is_row_first ? at.y : at.x) + first, (is_row_first ? at.x : at.y) + first, at.z + first};
    }
    /// The same for a step from one cell to another.
    [[nodiscard]] Place ordered(Place step) const { return is_row_first ? Place{step.y, step.x, step.z} : step; }
    /// The names of a place's columns in a table, as in "sx,sy" for the `prefix` "s".
    [[nodiscard]] std::string names(const std::string& prefix, bool has_floors) const {
        return prefix + (is_row_first ? "row," : "x,") + prefix + (is_row_first ? "col" : "y") +
               (has_floors ? ',' + prefix + 'z' : "");
    }

private:
    [[nodiscard]] Place shifted(Place place, std::int64_t by, bool has_floors) const {
        const auto moved = [&](std::int32_t at) { return static_cast<std::int32_t>(at + by); };
        return ordered({moved(place.x), moved(place.y), has_floors ? moved(place.z) : place.z});
    }
};

struct ReadReport {
    /// Whether open top-left and bottom-right cells are the ends when the file marks none. It is false for pictures,
    /// robot maps and game maps, whose corners mean nothing.
    bool corners_are_ends = true;
    /// One open cell in each gap of the maze's outline, with the most likely start first. If the reader traced no
    /// outline, this has no value and the border of the grid is the outline.
    std::optional<std::vector<Point>> gaps{};
    /// Open border cells that only pad a short row, and so are not gaps. They are in reading order.
    std::vector<Point> false_gaps{};
    /// The middle of the maze in a picture. Without it, the middle of the grid is used.
    std::optional<Point> centre{};
    /// Whether the maze is built around `centre`. If such a maze has only one gap, `centre` is the goal.
    bool centre_is_goal = false;
    /// The option that swaps walls and open cells, such as "--wall 0", if the file does not say which is which.
    std::string swap_option{};
    /// Why the user must give the ends, if the file's own ends are ambiguous.
    std::string doubt_about_ends{};
    /// A list of tile costs, or empty. It applies to a query whose ends are all passable under it, unless the solver
    /// has its own `tile_costs`.
    std::string other_tile_costs{};
    /// The names of all the levels in an LDtk project, and the layers of the level that was read.
    std::vector<std::string> levels{};
    std::vector<LayerReport> layers{};
    /// The frame that numbers the cells as their editor does, if the map's own frame does not.
    std::optional<Frame> editor_frame{};
    /// How `update_occupancy` reads the next message of a robot's map.
    int least_occupied = 99;
    bool is_unknown_open = false;
    /// The rules that a saved maze states, each as its keyword and its value.
    std::vector<std::pair<std::string, std::string>> saved_rules{};
    /// It applies to tables of places, and to the labels of drawings.
    Numbering numbering{};
};

}  // namespace mazepath::detail
