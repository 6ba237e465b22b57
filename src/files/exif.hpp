// The way up of a photo.
#pragma once

#include <string_view>

namespace mazepath::detail::files {

/// How stored pixels become the picture that viewers show: swap the axes, then mirror.
struct Orientation {
    bool swap_axes = false;
    bool mirror_x = false;
    bool mirror_y = false;
};

/// Reads the orientation tag from the TIFF structure of an EXIF segment. Without a valid one, nothing turns.
[[nodiscard]] Orientation exif_orientation(std::string_view tiff);

}  // namespace mazepath::detail::files
