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
    /// Numbers are costs, as are the samples of a GeoTIFF or a grey picture. NaN, infinite, negative and empty cells
    /// are walls, and so are those with no data.
    bool costs = false;
    /// The symbols that are walls; "0" where 1 is open. Empty leaves it to the reader.
    std::string wall{};
    /// Swaps wall and floor.
    bool invert = false;
    /// The cells that a robot's map leaves unknown are open instead of walls.
    bool unknown_open = false;
    /// Ends that the caller will use. The outside of a picture's maze is shut, but not around these.
    std::vector<Point> ends{};
    /// Watches and stops the reading. The progress that it is told means nothing but that the work goes on.
    Control control{};
    /// In a picture, a brightness below this, of 0 to 255, is dark. Nothing leaves it to the reader.
    std::optional<std::uint64_t> threshold{};
    /// In a picture, the walls' colour: a name, "#rrggbb" or "R,G,B". `threshold` is then how far from it each of a
    /// wall's channels may be.
    std::string wall_colour{};
    /// In text, blocks of rows that empty lines part are floors. Arrays, TIFF stacks and voxel maps need no telling.
    bool floors = false;
    /// Each fills its namesake in the `Map`. Under `keys` no letter has another meaning, and @ and $ are the ends.
    bool arrows = false;
    bool keys = false;
    /// With `costs`: the numbers also go into `Map::heights`, negative ones too, unless they are a picture's. It serves
    /// `read_heights`, and is not covered by the compatibility promise.
    bool heights = false;
    /// Each symbol or whole number, or sample of a raster, is a kind of tile, kept in `Map::tiles`. A lone S is the
    /// start, and a lone E or G the goal.
    bool tiles = false;
    /// In a level: the names of the layer and of LDtk's level, or their numbers from 1.
    std::string layer{};
    std::string level{};
};

/// Reads any format that needs no codec, known by its content. An `InputError` gives the line, the cause
/// and the remedy.
[[nodiscard]] Map read_map(std::istream& input, const ReadOptions& options = {});

/// Reads the textbook exercise's input: two sizes, then the cells, split by any white space. 0 is open and
/// any other number a wall. The sizes are rows, then columns, unless the lines show the opposite.
[[nodiscard]] Grid read_classic(std::istream& input);

/// Reads a picture of a maze.
[[nodiscard]] Map read_picture(Image image, const ReadOptions& options = {});

}  // namespace mazepath
