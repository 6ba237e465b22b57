// Reads the pages of a TIFF as the floors of a volume.
#pragma once

#include <optional>
#include <streambuf>

#include "mazepath/read.hpp"

namespace mazepath::detail::files {

/// Nothing if it has only one page, besides masks and smaller copies. `bytes` must be able to seek.
[[nodiscard]] std::optional<Map> read_tiff_stack(std::streambuf& bytes, const ReadOptions& options);

}  // namespace mazepath::detail::files
