// Recognises the formats that need a decoder, and holds the rules that every host's picture decoder follows.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "mazepath/read.hpp"

namespace mazepath::detail {

/// "PNG", "JPEG", "BMP", "GIF", "PNM", "WebP", "TIFF", "SVG" or "PDF", and otherwise empty. `head` is the first 64 KiB.
[[nodiscard]] std::string_view picture_format(std::string_view head);

/// Whether the file is text that a host decodes to UTF-8 before the library reads it. XML has its own parser for that.
[[nodiscard]] bool is_plain_text(std::string_view head);

/// The name of an empty PNG chunk that follows the header, and says that each pixel is a cell and black is a wall. The
/// final capital letter tells an editor to drop the chunk when it changes the pixels.
inline constexpr std::string_view cells_chunk = "ceLL";

/// Whether the file is a PNG with that chunk.
[[nodiscard]] bool is_png_of_cells(std::string_view head);

/// Whether the file is the YAML file of a ROS map.
[[nodiscard]] bool is_ros_yaml(std::string_view head);

/// Works around two faults of PNM decoders: they read a comment that touches the header's last number as pixels, and
/// they need a line end after the last line of a plain file.
void tidy_pnm(std::string& bytes);

/// The number that a picture stores for white. Decoders scale it to a range of their own.
[[nodiscard]] std::int32_t greatest_sample(std::string_view head);

/// The most pixels along a side of a drawn SVG or PDF.
inline constexpr double longest_canvas = 32767;

/// How many times 96 pixels an inch a PDF's page needs, for its walls and corridors to be clear. The page's size is in
/// points, and `draw` draws it at such a scale.
[[nodiscard]] int choose_pdf_scale(double width, double height, const std::function<Image(int scale)>& draw);
[[nodiscard]] std::string describe_pdf_page(std::uint64_t page, std::uint64_t pages, int scale);

/// The number of a TIFF's pages, not counting masks and overviews, and the tags ImageDescription, ImageDepth,
/// Orientation, XResolution and YResolution of its first page.
struct TiffPages {
    std::int64_t count = 0;
    std::string description{};
    std::int64_t depth = 1;
    int orientation = 1;
    std::array<double, 2> resolution{1, 1};
};

/// Whether the pages are floors. Throws `InputError` unless each page is one slice, and for options that do not work
/// with a stack.
[[nodiscard]] bool is_tiff_stack(const TiffPages& pages, const ReadOptions& options);
/// Sets `Map::cell_size`, if ImageJ or OME describe the size of a pixel or a voxel and the map has no world.
void set_voxel_size(const TiffPages& pages, Map& map);

/// Whether the file's pixels are whole, although libjpeg has given this warning.
[[nodiscard]] bool is_harmless_jpeg_warning(std::string_view warning, std::string_view jpeg);

}  // namespace mazepath::detail
