// The files beside a raster that GIS programs read together with it.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace mazepath::cli::inline output {

/// Keeps the sidecars of a raster true when the raster is written, and never changes those of another data set.
class Sidecars {
public:
    /// `projection` is the text of the .prj file, for a format that has one; it is empty if the system is not known.
    /// Throws `FileError` if that file would have to change, and may belong to another data set.
    Sidecars(const std::filesystem::path& raster, const std::optional<std::string>& projection,
             std::span<const std::string> inputs);

    /// Call it once the raster is written.
    void update() const;

private:
    std::vector<std::filesystem::path> stale_;
    /// The .prj file to write, if any, and its text.
    std::filesystem::path projection_file_;
    std::string projection_;
};

}  // namespace mazepath::cli::inline output
