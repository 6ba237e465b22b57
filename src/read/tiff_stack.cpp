// ImageJ, OME and tifffile write a description of how a TIFF's pages divide into slices, channels and time frames.
#include <algorithm>

#include "mazepath/detail/file_kind.hpp"
#include "read/text/characters.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail {
namespace {

// The number after `key`, or 0 if the description has none.
std::int64_t count_after(std::string_view description, std::string_view key) {
    const std::size_t at = description.find(key);
    if (at == std::string_view::npos) return 0;
    description.remove_prefix(at + key.size());
    return read::text::parse_count(description.substr(0, description.find_first_not_of("0123456789"))).value_or(0);
}

// The length of the array's first axis if that may differ from the number of pages, and otherwise `pages`.
std::int64_t slices_of_shape(std::string_view shape, std::int64_t pages) {
    while (shape.starts_with("1, ")) shape.remove_prefix(3);
    const bool has_four_axes = std::ranges::count(shape.substr(0, shape.find(']')), ',') >= 3;
    return has_four_axes || read::text::contains(shape, "truncated") ? count_after(shape, "") : pages;
}

// The number of slices along the depth axis, or else along the time axis.
std::int64_t described_slices(std::string_view description, std::int64_t pages) {
    const auto count = [&](std::string_view key) { return count_after(description, key); };
    if (description.starts_with("ImageJ=")) {
        if (count("\nslices=") > 1) return count("\nslices=");
        return std::max({count("\nframes="), count("\nchannels=") > 1 ? 1 : count("\nimages="), std::int64_t{1}});
    }
    if (constexpr std::string_view opening = R"({"shape": [)"; description.starts_with(opening))
        return slices_of_shape(description.substr(opening.size()), pages);
    if (!read::text::contains(description, "<OME") || count(" SizeZ=\"") == 0) return pages;
    return count(" SizeZ=\"") > 1 ? count(" SizeZ=\"") : count(" SizeT=\"");
}

}  // namespace

bool is_tiff_stack(const TiffPages& pages, const ReadOptions& options) {
    const std::int64_t slices = pages.depth > 1 ? pages.depth : described_slices(pages.description, pages.count);
    if (slices != pages.count) {
        throw InputError("this TIFF describes " + read::text::count_of(slices, "slice") + " and has " +
                         read::text::count_of(pages.count, "page") +
                         "; save one channel at one time, with a page for each slice, or as .npy");
    }
    if (pages.count < (options.floors && !options.heights ? 1 : 2)) return false;
    if (pages.orientation > 1) throw InputError("the pages of this TIFF stack are stored turned; save them upright");
    if (options.threshold > 255U) throw InputError(Message{Option::threshold, " takes a number of 0 to 255"});
    if (!options.wall.empty() || !options.wall_colour.empty()) {
        throw UnsupportedError(Message{"a TIFF stack's walls are its dark cells; choose others with ",
                                       Option::threshold, " or ", Option::invert});
    }
    return true;
}

}  // namespace mazepath::detail
