// The readers that need outside libraries. `plan_reading` chooses among them.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "files/source.hpp"
#include "mazepath/detail/level.hpp"

namespace mazepath::detail::files {

/// The paths in these two kinds of file are relative to `folder`.
[[nodiscard]] Map read_level_file(Source& source, const std::filesystem::path& folder, const ReadOptions& options);
[[nodiscard]] Map read_ros_yaml(Source& source, const std::filesystem::path& folder, const ReadOptions& options);

/// Reads a band's samples as costs, or the pages of a TIFF as floors. `format` is that of the `ReadPlan`.
[[nodiscard]] Map read_raster(Source& source, std::string_view format, const ReadOptions& options);
/// Reads a picture that may be a TIFF stack, or have a place in the world. `decode` reads an ordinary picture.
[[nodiscard]] Map read_placed_picture(Source& source, std::string_view format, const ReadOptions& options,
                                      const std::function<Map(std::string bytes)>& decode);
/// Gives the map of an ASCII grid what the files beside it say.
void apply_sidecars(const std::filesystem::path& path, const ReadOptions& options, Map& map);

/// `what` names the kind of file in a message.
[[nodiscard]] Element parse_xml(const std::string& text, const std::string& what);

}  // namespace mazepath::detail::files
