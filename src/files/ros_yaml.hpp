// The YAML file of a ROS occupancy map.
#pragma once

#include <filesystem>
#include <string_view>

#include "files/source.hpp"
#include "mazepath/read.hpp"

namespace mazepath::detail::files {

[[nodiscard]] bool is_ros_yaml(std::string_view head);

/// Reads the settings, and the picture that they name relative to `folder`.
[[nodiscard]] Map read_ros_yaml(Source& source, const std::filesystem::path& folder, const ReadOptions& options);

}  // namespace mazepath::detail::files
