// Parses and unpacks the files of Tiled and LDtk, for `read_level`.
#pragma once

#include "files/source.hpp"
#include "mazepath/read.hpp"

namespace mazepath::detail::files {

/// The files that it names are in `folder`.
[[nodiscard]] Map read_level_file(Source& source, const std::filesystem::path& folder, const ReadOptions& options);

}  // namespace mazepath::detail::files
