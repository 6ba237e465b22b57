// The YAML file of a ROS occupancy map.
#pragma once

#include <filesystem>

#include "files/source.hpp"
#include "mazepath/read.hpp"

namespace mazepath::detail::files {

/// Reads the settings, and the picture that they name relative to `folder`.
[[nodiscard]] Map read_ros_yaml(Source& source, const std::filesystem::path& folder, const ReadOptions& options);

}  // namespace mazepath::detail::files
