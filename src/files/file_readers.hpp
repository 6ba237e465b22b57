// The readers that need outside libraries. `plan_reading` chooses among them.
#pragma once

#include <filesystem>
#include <optional>
#include <streambuf>

#include "files/source.hpp"
#include "mazepath/read.hpp"

namespace mazepath::detail::files {

/// The paths in these two kinds of file are relative to `folder`.
[[nodiscard]] Map read_level_file(Source& source, const std::filesystem::path& folder, const ReadOptions& options);
[[nodiscard]] Map read_ros_yaml(Source& source, const std::filesystem::path& folder, const ReadOptions& options);

/// Reads the samples as costs. `bytes` must be able to seek.
[[nodiscard]] Map read_geotiff(std::streambuf& bytes, const ReadOptions& options);
/// Returns nothing unless `is_tiff_stack` says that the pages are floors. `bytes` must be able to seek.
[[nodiscard]] std::optional<Map> read_tiff_stack(std::streambuf& bytes, const ReadOptions& options);

}  // namespace mazepath::detail::files
