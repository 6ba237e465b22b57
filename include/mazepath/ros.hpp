// Turns a ROS occupancy map into a `Map`: a live message, or a saved picture with its settings. files.hpp reads the
// saved kind from disk.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "mazepath/frame.hpp"
#include "mazepath/read.hpp"

namespace mazepath {

/// The values of a map's YAML file, under the same names.
struct RosSettings {
    /// Metres per pixel.
    double resolution = 0.05;
    /// The lower-left corner of the picture, and its rotation in radians.
    Position origin{};
    double yaw = 0;
    bool negate = false;
    double occupied_thresh = 0.65;
    double free_thresh = 0.196;
    /// "trinary", "scale" or "raw", in any case.
    std::string mode = "trinary";
};

/// Classifies the pixels as free, occupied or unknown, as Nav2's map server does, with two exceptions: the grey that
/// marks unexplored space in a saved map is never free, and an occupancy of 99 is a wall. The map has eight moves and a
/// `Frame::world`. Throws `InputError` for a setting that is out of range.
[[nodiscard]] Map read_ros(Image image, const RosSettings& settings, const ReadOptions& options = {});

/// The contents of a nav_msgs/OccupancyGrid.
struct OccupancyGrid {
    std::int64_t width = 0;
    std::int64_t height = 0;
    /// Metres per cell.
    double resolution = 0;
    /// The outer corner of the first cell, and the grid's rotation in radians.
    Position origin{};
    double yaw = 0;
    /// Row by row, starting at the origin, so the lowest row comes first. Each value is from 0 to 100, or -1 if the
    /// cell is unknown.
    std::span<const std::int8_t> data{};
};

struct OccupancyOptions {
    /// The lowest occupancy that is a wall, from 1 to 100. A costmap has 99 where the robot would touch an obstacle.
    /// For a map of probabilities, 65 is usual.
    int occupied = 99;
    bool unknown_open = false;
};

/// The map is like that of the same data in a file: row 0 is at the top, and it has eight moves and a `Frame::world`.
/// Throws `InputError` for a value that is out of range.
[[nodiscard]] Map read_occupancy(const OccupancyGrid& grid, const OccupancyOptions& options = {});

/// Makes a robot's map agree with the next message, by the options that it was read with. It edits only the cells that
/// differ, so existing solvers keep their caches, and returns their number. The origin may have moved. Throws
/// `InputError` and changes nothing if the size or the resolution differs; make a new map and new solvers then.
std::size_t update_occupancy(Map& map, const OccupancyGrid& grid);

}  // namespace mazepath
