// Turns the picture and the settings of a ROS occupancy map into a `Map`. files.hpp reads both from disk.
#pragma once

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

}  // namespace mazepath
