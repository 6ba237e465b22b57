// The decoders and readers that need outside libraries. Each throws `InputError` for a file that is damaged, cut off or
// oversized, and `std::bad_alloc` when its library runs out of memory.
#pragma once

#include <filesystem>
#include <functional>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "files/source.hpp"
#include "mazepath/detail/level.hpp"
#include "mazepath/grid.hpp"
#include "mazepath/image.hpp"
#include "picture/two_tone.hpp"

namespace mazepath::detail::files {

// The codecs fill the pixels that the picture reader defines.
using namespace picture;

/// A decoded picture, turned upright as viewers show it.
struct Picture {
    std::variant<Image, TwoTone> pixels;
    /// A choice that the decoder made, if any.
    std::string note{};

    [[nodiscard]] Image to_image() &&;
};

/// Decodes a file that starts like a picture. For any other file it reads nothing and returns nothing.
[[nodiscard]] std::optional<Picture> decode_picture(Source& source);
/// Decodes any `picture_format`.
[[nodiscard]] Picture decode_whole(std::string_view format, std::string bytes);

/// Holds one bit a pixel for as long as the rows show only two colours.
[[nodiscard]] Picture decode_png(std::istream& input);
[[nodiscard]] Picture decode_svg(std::string_view bytes);
/// The pages are counted from 1.
[[nodiscard]] Picture decode_pdf(std::string_view bytes, std::uint64_t page_number);
/// The first frame of a BMP, GIF, JPEG, PNM or WebP file.
[[nodiscard]] Picture decode_raster(std::string_view format, std::string_view bytes);
/// If the first page has one band of more than 8 bits, its smallest sample becomes black, and its largest white.
[[nodiscard]] Picture decode_tiff(const std::string& bytes);

/// The samples of a grey picture of any `picture_format` but TIFF and SVG, as costs. A transparent pixel is a wall.
[[nodiscard]] Grid decode_grey_costs(std::string_view format, std::string bytes);

/// EXIF and TIFF number a picture's eight orientations from 1, which is upright.
[[nodiscard]] int exif_orientation(std::string_view exif);
[[nodiscard]] Picture upright(Picture picture, int orientation);

inline constexpr const char* first_page = "the first of several pages is read";
inline constexpr const char* cut_off = "the file is cut off";

[[noreturn]] inline void refuse_damaged(std::string_view format, std::string_view cause) {
    throw InputError("the " + std::string(format) + " picture cannot be decoded (" + printable(cause) +
                     "); download it again, or save it again as PNG");
}

/// The paths in these two kinds of file are relative to `folder`.
[[nodiscard]] Map read_level_file(Source& source, const std::filesystem::path& folder, const ReadOptions& options);
[[nodiscard]] Map read_ros_yaml(Source& source, const std::filesystem::path& folder, const ReadOptions& options);

/// Reads a band's samples as costs, or the pages of a TIFF as floors. `format` is that of the `ReadPlan`.
[[nodiscard]] Map read_raster(Source& source, std::string_view format, const ReadOptions& options);
/// Reads a picture that may be a TIFF stack, or have a place in the world. `decode` reads an ordinary picture.
[[nodiscard]] Map read_placed_picture(Source& source, std::string_view format, const ReadOptions& options,
                                      const std::function<Map(std::string bytes)>& decode);
/// Whether the corners of `map` have the same coordinates in both maps' systems. A system has many spellings.
[[nodiscard]] bool share_system(const Map& map, const Map& other);
/// Gives the map of an ASCII grid what the files beside it say.
void apply_sidecars(const std::filesystem::path& path, const ReadOptions& options, Map& map);

/// `what` names the kind of file in a message.
[[nodiscard]] Element parse_xml(const std::string& text, const std::string& what);

}  // namespace mazepath::detail::files
