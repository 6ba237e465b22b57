// Checks of the options for tiles and levels, which every reader makes.
#pragma once

#include "mazepath/read.hpp"

namespace mazepath::detail::read {

inline void refuse_tile_clashes(const ReadOptions& options) {
    if (!options.tiles || (!options.costs && !options.invert && options.wall.empty())) return;
    const Option walls = options.invert ? Option::invert : Option::wall;
    throw InputError(Message{Option::tiles, " takes each cell's cost from its kind; remove that option or ",
                             options.costs ? Option::costs : walls});
}

/// For a file that is not a level.
inline void refuse_level_options(const ReadOptions& options) {
    refuse_tile_clashes(options);
    if (options.layer.empty() && options.level.empty()) return;
    throw UnsupportedError(
        Message{"only Tiled and LDtk files have layers and levels, and only rasters have bands; leave out ",
                options.level.empty() ? Option::layer : Option::level});
}

}  // namespace mazepath::detail::read
