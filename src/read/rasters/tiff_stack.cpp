// ImageJ, OME and tifffile write a description of how a TIFF's pages divide into slices, channels and time frames.
#include <algorithm>
#include <cmath>

#include "mazepath/detail/file_kind.hpp"
#include "read/rasters/measures.hpp"
#include "read/text/characters.hpp"
#include "read/text/table_fields.hpp"
#include "read/unread_options.hpp"

namespace mazepath::detail {
namespace {

// The text after `key`, up to the end of the line or of the quotes. It is empty if the description has no such key.
std::string_view text_after(std::string_view description, std::string_view key) {
    const std::size_t at = description.find(key);
    description.remove_prefix(at == std::string_view::npos ? description.size() : at + key.size());
    return description.substr(0, description.find_first_of("\r\n\""));
}

std::int64_t count_after(std::string_view description, std::string_view key) {
    const std::string_view text = text_after(description, key);
    return read::text::parse_count(text.substr(0, text.find_first_not_of("0123456789"))).value_or(0);
}

// The length of the array's first axis if that may differ from the number of pages, and otherwise `pages`. An array
// whose first axis holds channels has one slice.
std::int64_t slices_of_shape(std::string_view shape, std::int64_t pages) {
    std::string_view axes = text_after(shape, R"("axes": ")");
    for (; shape.starts_with("1, "); shape.remove_prefix(3)) axes.remove_prefix(axes.empty() ? 0 : 1);
    if (axes.starts_with('C')) return 1;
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

// A voxel's side along one axis. The length is 0 if the description does not state it.
struct VoxelSide {
    double length = 0;
    std::string_view unit{};
};

std::array<VoxelSide, 3> voxel_sides(const TiffPages& pages) {
    const auto text = [&](const std::string& key, std::string_view usual) {
        const std::string_view found = text_after(pages.description, key);
        return found.empty() ? usual : found;
    };
    const auto number = [&](const std::string& key, std::string_view usual) {
        return std::abs(read::text::parse_number(text(key, usual)).value_or(0));
    };
    if (pages.description.starts_with("ImageJ=")) {
        const std::string_view unit = text("\nunit=", "");
        const bool is_depth = count_after(pages.description, "\nslices=") > 1 || text("\nframes=", "").empty();
        if (!is_depth || (unit.empty() && text("\nspacing=", "").empty())) return {};
        return {{{1 / pages.resolution[0], unit},
                 {1 / pages.resolution[1], text("\nyunit=", unit)},
                 {number("\nspacing=", "1"), text("\nzunit=", unit)}}};
    }
    const auto side = [&](const std::string& axis) {
        return VoxelSide{number(" PhysicalSize" + axis + "=\"", ""), text(" PhysicalSize" + axis + "Unit=\"", "µm")};
    };
    const bool are_time_frames = count_after(pages.description, " SizeZ=\"") == 1;
    return {side("X"), side("Y"), are_time_frames ? VoxelSide{} : side("Z")};
}

}  // namespace

void set_voxel_size(const TiffPages& pages, Map& map) {
    std::array<VoxelSide, 3> sides = voxel_sides(pages);
    const std::string_view unit = sides[0].unit;
    const auto is_stated = [](const VoxelSide& side) { return side.length > 0 && std::isfinite(side.length); };
    if (map.frame.world || pages.orientation > 4 || !is_stated(sides[0]) || !is_stated(sides[1])) return;
    const bool has_floors = map.frame.has_floors();
    if (has_floors && !is_stated(sides[2])) {
        map.notes.emplace_back("it states the size of a pixel but no distance between slices, so lengths are in cells");
        return;
    }
    if (!has_floors) sides[2] = {1, unit};
    for (VoxelSide& side : sides) {
        if (side.unit == unit) continue;
        const std::optional<double> from = read::rasters::metres_in(side.unit);
        const std::optional<double> to = read::rasters::metres_in(unit);
        if (!from || !to) {
            throw InputError("the voxels are measured in " + read::text::quote(unit) + " and " +
                             read::text::quote(side.unit) + "; save the stack with one unit");
        }
        side.length *= *from / *to;
    }
    map.cell_size = {sides[0].length, sides[1].length, sides[2].length};
    const std::optional<double> metres = read::rasters::metres_in(unit);
    map.cell_unit = metres == 1e-6 ? "µm" : printable(metres == 1 ? "m" : unit);
    const auto side = [&](std::size_t axis) { return read::rasters::in_digits(sides.at(axis).length); };
    const std::string area = side(0) + " by " + side(1);
    map.notes.push_back((has_floors ? "a voxel is " + area + " by " + side(2) : "a pixel is " + area) +
                        (unit.empty() ? "" : " ") + map.cell_unit);
}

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
    read::refuse_options(options, "a TIFF stack", {Option::wall, Option::wall_colour},
                         {", and give ", Option::threshold, " or ", Option::invert});
    return true;
}

}  // namespace mazepath::detail
