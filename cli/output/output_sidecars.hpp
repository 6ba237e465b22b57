// The files beside a raster that GIS programs read together with it.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>

namespace mazepath::cli::inline output {

/// What an ASCII grid cannot hold itself. Each is empty if it is not known.
struct Sidecars {
    /// The text of the .prj file.
    std::string projection{};
    /// The unit of the samples, for the .aux.xml file.
    std::string unit{};
};

/// Calls `write_raster`, and then brings the raster's sidecar files up to date. A GeoTIFF has no `sidecars`.
///
/// Before anything is written, it throws `FileError` if a .prj file must change that may belong to another data set.
void write_with_sidecars(const std::filesystem::path& raster, const std::optional<Sidecars>& sidecars,
                         std::span<const std::string> inputs, const std::function<void()>& write_raster);

}  // namespace mazepath::cli::inline output
