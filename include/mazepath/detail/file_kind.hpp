// Tells from a file's first bytes whether it needs a codec, so that every front end hands it to the same reader.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "mazepath/read.hpp"

namespace mazepath::detail {

/// "PNG", "JPEG", "BMP", "GIF", "PNM", "WebP", "TIFF" or "SVG", and otherwise empty. `head` is the first 64 KiB.
[[nodiscard]] std::string_view picture_format(std::string_view head);

/// The name of an empty PNG chunk that follows the header, and says that each pixel is a cell and black is a wall. Its
/// last capital tells an editor to drop the chunk when it changes the pixels.
inline constexpr std::string_view cells_chunk = "ceLL";

/// Whether it is a PNG with that chunk.
[[nodiscard]] bool is_png_of_cells(std::string_view head);

/// Whether it is the YAML file of a ROS map.
[[nodiscard]] bool is_ros_yaml(std::string_view head);

/// Decoders take a comment that touches the header's last number for pixels, and want a plain file's last line ended.
void tidy_pnm(std::string& bytes);

/// The number that a picture stores for white. Decoders scale it to a range of their own.
[[nodiscard]] std::int32_t greatest_sample(std::string_view head);

/// How many pages a TIFF has, masks and smaller copies aside, and the tags ImageDescription, ImageDepth and
/// Orientation of the first.
struct TiffPages {
    std::int64_t count = 0;
    std::string description{};
    std::int64_t depth = 1;
    int orientation = 1;
};

/// Whether the pages are floors. Throws if they are not its slices one for one, or for options that a stack refuses.
[[nodiscard]] bool is_tiff_stack(const TiffPages& pages, const ReadOptions& options);

}  // namespace mazepath::detail
