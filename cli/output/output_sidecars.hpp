// The files beside a raster that GIS programs read together with it.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>

namespace mazepath::cli::inline output {

/// Calls `write_raster`, and then brings the raster's sidecar files up to date. `projection` is the text of the .prj
/// file, for a format that has one. The text is empty if the coordinate system is not known.
///
/// Before anything is written, it throws `FileError` if a .prj file must change that may belong to another data set.
void write_with_sidecars(const std::filesystem::path& raster, const std::optional<std::string>& projection,
                         std::span<const std::string> inputs, const std::function<void()>& write_raster);

}  // namespace mazepath::cli::inline output
