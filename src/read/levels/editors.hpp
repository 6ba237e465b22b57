// The readers of each editor's files. Each gives a map with its tiles, and a grid of the right size.
#pragma once

#include "mazepath/detail/level.hpp"

namespace mazepath::detail::read::levels {

[[nodiscard]] Map read_tiled(const Element& root, const LevelCodecs& codecs, const ReadOptions& options);
[[nodiscard]] Map read_ldtk(const Element& root, const LevelCodecs& codecs, const ReadOptions& options);

}  // namespace mazepath::detail::read::levels
