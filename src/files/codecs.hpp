// The decoders of picture files. Each throws `InputError` for a file that is damaged, cut off or oversized, and
// `std::bad_alloc` when its library runs out of memory.
#pragma once

#include <cstdint>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "files/source.hpp"
#include "mazepath/image.hpp"
#include "read/picture/two_tone.hpp"

namespace mazepath::detail::files {

// The codecs fill the pixels that the picture reader defines.
using namespace read::picture;

using Picture = std::variant<Image, TwoTone>;

/// Decodes a file whose first bytes are a picture's, and leaves any other unread.
[[nodiscard]] std::optional<Picture> decode_picture(Source& source);

/// Holds one bit a pixel for as long as the rows show only two colours.
[[nodiscard]] Picture decode_png(std::istream& input);
[[nodiscard]] Image decode_jpeg(std::string_view bytes);
[[nodiscard]] Image decode_bmp(std::string_view bytes);
/// The first frame.
[[nodiscard]] Image decode_gif(std::string_view bytes);
[[nodiscard]] Image decode_pnm(std::string_view bytes);

inline constexpr const char* cut_off = "the file is cut off";

[[noreturn]] inline void refuse_damaged(std::string_view format, std::string_view cause) {
    throw InputError("the " + std::string(format) + " picture cannot be decoded (" + std::string(cause) +
                     "); download it again, or save it anew as PNG");
}

/// Refuses a size that is past the limit, or that has more pixels than the file's bytes could hold.
inline void check_claimed_size(std::string_view format, std::int64_t width, std::int64_t height,
                               std::size_t most_pixels) {
    check_picture_size(width, height);
    if (static_cast<std::size_t>(width * height) > most_pixels) refuse_damaged(format, cut_off);
}

}  // namespace mazepath::detail::files
