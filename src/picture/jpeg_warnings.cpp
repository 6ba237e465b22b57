// Tells the warnings of libjpeg that spare the pixels from those after which it invents some.
#include <cstdlib>

#include "mazepath/detail/file_kind.hpp"
#include "read/text/characters.hpp"

namespace mazepath::detail {

// Cameras leave stray bytes between a JPEG's segments, and odd values in its headers, which are harmless. But many
// stray bytes before a restart marker or the end mean that pixels were lost, unless they are padding: one byte,
// repeated.
bool is_harmless_jpeg_warning(std::string_view warning, std::string_view jpeg) {
    // The first warning hides any later one, so the file must also have its end marker.
    const std::size_t end = jpeg.find("\xff\xd9", jpeg.rfind("\xff\xda"));
    if (end == std::string_view::npos) return false;
    std::string_view before_end = jpeg.substr(0, end);
    const auto mentions = [&](std::string_view words) { return read::text::contains(warning, words); };
    if (!mentions("extraneous")) return mentions("JFIF") || mentions("Adobe") || mentions("SOS param");
    const bool is_in_pixels = mentions("marker 0xd") && !mentions("0xdb") && !mentions("0xda") && !mentions("0xdd");
    const auto stray = std::strtoul(&warning[warning.find(':') + 1], nullptr, 10);
    before_end = before_end.substr(0, before_end.find_last_not_of('\xff') + 1);
    const std::size_t padding = before_end.size() - 1 - before_end.find_last_not_of(before_end.back());
    return !is_in_pixels || stray < 16 || (mentions("marker 0xd9") && stray < padding + 16 && padding < stray + 16);
}

}  // namespace mazepath::detail
