// The marks that have no colour of their own: dots, rings, letters and sprites that touch no wall.
#pragma once

#include <vector>

#include "read/picture/outline.hpp"

namespace mazepath::detail::read::picture {

/// The box of each, in reading order. All the ink in such a box that is no wall is the blob's.
[[nodiscard]] std::vector<Box> find_blobs(const Mask& ink, const Outline& outline);

/// Makes a blob floor.
void erase_blob(const Box& blob, Mask& ink);

}  // namespace mazepath::detail::read::picture
