// Turns the bytes of a file, or its decoded pixels, into a `Map`. For paths and codecs see files.hpp.
#pragma once

#include <cstdint>
#include <istream>
#include <optional>
#include <string>
#include <vector>

#include "mazepath/control.hpp"
#include "mazepath/image.hpp"
#include "mazepath/map.hpp"

namespace mazepath {

struct ReadOptions {
    /// Reads numbers as costs, including the samples of a raster or a grey picture. A cell is a wall if it is NaN,
    /// infinite, negative or empty, or has no data.
    bool costs = false;
    /// The symbols that are walls. Use "0" for a file in which 1 is open. If this is empty, the reader decides. In
    /// a level, it lists tiles and objects by their numbers, classes or properties, separated by commas.
    std::string wall{};
    /// Swaps walls and open cells.
    bool invert = false;
    /// The cells that a robot's map leaves unknown are open instead of walls.
    bool unknown_open = false;
    /// The starts and goals that the caller will use. The reader blocks the area outside a picture's maze, but leaves
    /// it open around these points.
    std::vector<Point> ends{};
    /// Lets the caller stop the reading. The progress numbers show only that the work continues.
    Control control{};
    /// In a picture, a pixel is dark if its brightness, from 0 to 255, is below this. Without a value, the reader
    /// decides.
    std::optional<std::uint64_t> threshold{};
    /// In a picture, the colour of the walls: a name, "#rrggbb" or "R,G,B". `threshold` is then the most that each
    /// channel of a wall pixel may differ from this colour.
    std::string wall_colour{};
    /// In text, blocks of rows separated by empty lines are floors. Arrays, TIFF stacks and voxel maps have their
    /// floors without this option.
    bool floors = false;
    /// These fill `Map::arrows` and `Map::keys`. With `keys`, every letter is a key or a door, @ is the start and $ is
    /// the goal.
    bool arrows = false;
    bool keys = false;
    /// With `costs`, also stores the numbers in `Map::heights`, including negative numbers. A raster's are
    /// converted to metres. It has no effect on a grey picture. `read_heights` reads heights from a second file.
    bool heights = false;
    /// Reads each symbol, whole number or raster sample as a kind of tile, into `Map::tiles`. An S that occurs only
    /// once is the start, and an E or G that occurs only once is the goal.
    bool tiles = false;
    /// For a Tiled or LDtk file: which layers, and which LDtk level, to read. Each is a name, or a number from 1, and
    /// layers are separated by commas. For a raster, `layer` is a band, a variable, or VARIABLE:BAND.
    std::string layer{};
    std::string level{};
    /// Reads a file only to list what it holds. An LDtk project then gives its first level by default, and a level that
    /// does not say what collides has no walls.
    bool is_for_listing = false;
    /// The ends in a file's header have the row first, if the header and the walls would allow either order.
    bool row_col = false;
    /// The ends in a file's header are counted from 1.
    bool from_one = false;
    /// The page of a PDF to read, from 1.
    std::uint64_t page = 1;
    /// With `heights`, a raster's numbers are not converted to metres.
    bool keeps_unit = false;
};

namespace detail {

[[nodiscard]] inline Numbering numbering_of(const ReadOptions& options) {
    return {options.row_col, options.from_one ? 1 : 0};
}

}  // namespace detail

/// Reads any format that needs no codec. The format is recognised by its content. Text must be UTF-8, which
/// `TextDecoder` of files.hpp can supply. An `InputError` gives the line, the cause and the remedy.
[[nodiscard]] Map read_map(std::istream& input, const ReadOptions& options = {});

/// Reads the textbook exercise's input: two sizes, then the cells, separated by any white space. 0 is open and any
/// other number is a wall. The sizes are rows and then columns, unless the line breaks show the opposite order.
[[nodiscard]] Grid read_classic(std::istream& input);

/// Reads a picture of a maze.
[[nodiscard]] Map read_picture(Image image, const ReadOptions& options = {});

}  // namespace mazepath
