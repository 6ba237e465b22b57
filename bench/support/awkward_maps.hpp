// Square maps that each trouble some search. Their top left and bottom right cells are open, and joined.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "mazepath/map.hpp"

namespace bench {

struct NamedGrid {
    std::string name;
    mazepath::Grid grid;
};

[[nodiscard]] std::vector<NamedGrid> awkward_walls(int side);
[[nodiscard]] std::vector<NamedGrid> cost_maps(int side);
/// The arrays in the folder's SIDE/costs/ if there is one, and else the maps above.
[[nodiscard]] std::vector<NamedGrid> cost_maps(const std::filesystem::path& folder, int side);
/// Gives a flat map rolling heights, with slopes of up to 30%.
[[nodiscard]] mazepath::Map with_hills(mazepath::Map map);

/// The .npy files of a folder, by name.
[[nodiscard]] std::vector<NamedGrid> arrays_in(const std::filesystem::path& folder, bool costs);

}  // namespace bench
