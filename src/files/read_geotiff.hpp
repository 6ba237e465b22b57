// Reads a TIFF's samples as costs, and where it lies.
#pragma once

#include <streambuf>

#include "mazepath/read.hpp"

namespace mazepath::detail::files {

/// `bytes` must be able to seek.
[[nodiscard]] Map read_geotiff(std::streambuf& bytes, const ReadOptions& options);

}  // namespace mazepath::detail::files
