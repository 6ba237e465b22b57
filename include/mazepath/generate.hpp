// Makes new mazes, and writes grids as text. For PNG see files.hpp.
#pragma once

#include <cstdint>
#include <optional>
#include <ostream>

#include "mazepath/control.hpp"
#include "mazepath/map.hpp"

namespace mazepath {

/// The first four styles have exactly one path between any two cells, unless `loops` adds more.
enum class Style : std::uint8_t {
    backtracker,  ///< Long winding corridors with few junctions.
    kruskal,      ///< Many short dead ends.
    prim,         ///< Corridors that radiate from the middle.
    wilson,       ///< Every possible maze is equally likely.
    rooms,        ///< Rectangular rooms joined by doors.
    rubble,       ///< Single walls scattered at random.
};

struct GenerateOptions {
    /// The size of the finished grid. Corridors and walls alternate, so an even size thickens the last wall.
    std::int64_t width = 41;
    std::int64_t height = 21;
    std::uint64_t seed = 0;
    Style style = Style::backtracker;
    /// The share of the inner walls to open, from 0 to 1.
    double loops = 0;
    /// The share of the cells that `Style::rubble` makes walls, from 0 to 1.
    double density = 0.25;
    /// With an outer wall, the ends are its two gaps: one in the top row and one in the bottom row.
    /// Without an outer wall, the ends are the top-left and bottom-right cells.
    bool outer_wall = true;
    /// Only `generate_map` reads `floors`, `moves` and `hex_layout`. Floors that hold a maze alternate with solid
    /// floors, in which each stair is a hole. The ends are on the first floor and the last. 0 makes a flat maze.
    std::int64_t floors = 0;
    /// `Moves::four` or `Moves::hex`. Setting `hex_layout` also makes the cells hexagons.
    Moves moves = Moves::four;
    std::optional<HexLayout> hex_layout{};
};

/// Makes a maze that can be solved with four moves. The same options give the same maze on every platform.
/// Throws `InputError` for a size or a share that is out of range, before any work.
[[nodiscard]] Grid generate(const GenerateOptions& options = {}, const Control& control = {});
/// Like `generate`, but the maze may have floors, to be solved with six moves, or hexagonal cells. The styles kruskal
/// and wilson do not work with hexagons.
[[nodiscard]] Map generate_map(const GenerateOptions& options = {}, const Control& control = {});

enum class TextFormat : std::uint8_t {
    text,      ///< `#` for a wall and `.` for an open cell.
    classic,   ///< The numbers of rows and of columns, then 1 for a wall and 0 for an open cell.
    movingai,  ///< A map of the Moving AI benchmarks.
};

/// Writes the walls of a grid in a form that `read_map` reads back. Throws `UnsupportedError` if the grid has costs.
void write_text(std::ostream& output, const Grid& grid, TextFormat format = TextFormat::text,
                const Control& control = {});
/// Like `write_text`, with an empty line between floors. Only `TextFormat::text` can hold several floors.
void write_map(std::ostream& output, const Map& map, TextFormat format = TextFormat::text, const Control& control = {});

}  // namespace mazepath
