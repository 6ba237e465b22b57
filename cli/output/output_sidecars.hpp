// The files beside a raster that GIS programs read together with it.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>

namespace mazepath::cli::inline output {

/// What a raster cannot hold itself.
struct Sidecars {
    /// The text of an ASCII grid's .prj file, which is empty if the system is not known. It is not set for a GeoTIFF.
    std::optional<std::string> projection{};
    /// The text of the .aux.xml file, or empty.
    std::string metadata{};
};

/// Calls `write_raster`, and then brings the raster's sidecar files up to date.
///
/// Before anything is written, it throws `FileError` if a .prj file must change that may belong to another data set.
void write_with_sidecars(const std::filesystem::path& raster, const Sidecars& sidecars,
                         std::span<const std::string> inputs, const std::function<void()>& write_raster);

}  // namespace mazepath::cli::inline output
