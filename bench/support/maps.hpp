// The maps that benchmarks run on: generated ones, or those of a folder.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "mazepath/grid.hpp"
#include "mazepath/query.hpp"

namespace bench {

struct GameMap {
    std::string name;
    mazepath::Grid grid;
    /// Each has a path under eight moves.
    std::vector<mazepath::Trip> trips;
    /// The same map and trips as Moving AI files, for peers.
    std::filesystem::path map_file;
    std::filesystem::path scenario_file;
};

/// Every .map in or below `folder` that has a .map.scen beside it. Generated maps if `folder` is empty.
[[nodiscard]] std::vector<GameMap> game_maps(const std::filesystem::path& folder);

/// Writes a map and its trips into the scratch folder. `costs` has the cost of each trip.
[[nodiscard]] GameMap with_files(const std::string& name, const mazepath::Grid& grid, std::vector<mazepath::Trip> trips,
                                 const std::vector<double>& costs);

/// A temporary folder that lasts until the program ends.
[[nodiscard]] const std::filesystem::path& scratch_folder();

/// Seeded trips between cells that are joined under four moves.
[[nodiscard]] std::vector<mazepath::Trip> random_trips(const mazepath::Grid& grid, std::size_t count);

/// Each cell of `grid` as a square of so many cells a side.
[[nodiscard]] mazepath::Grid magnified(const mazepath::Grid& grid, int factor);

/// The files with this extension in or below a folder, by name.
[[nodiscard]] std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                                          const std::string& extension);

}  // namespace bench
