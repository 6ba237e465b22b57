// Finds the cells of a virtual raster that no source covers. GDAL fills those with zeros if the band has no value for
// no data.
#include <cmath>
#include <set>

#include "mazepath/detail/rasters.hpp"
#include "read/rasters/virtual_raster.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail {
namespace read::rasters {
namespace {

namespace fs = std::filesystem;

// A source's window along the axis "x" or "y". It is endless if the source states none.
std::array<double, 2> window_of(const Element& source, const char* name, const std::string& axis) {
    const Element* const window = levels::child(source, name);
    if (window == nullptr) return {0, Grid::max_side};
    return {levels::real_of(*window, axis + "Off"), levels::real_of(*window, axis + "Size")};
}

// Moves a patch of a source to the cells of the mosaic whose centres it holds.
Patch placed_by(const Element& source, Patch patch) {
    const auto place = [&](std::int32_t edge, const std::string& axis) {
        const auto [from, from_size] = window_of(source, "SrcRect", axis);
        const auto [to, to_size] = window_of(source, "DstRect", axis);
        const double at = to + std::clamp((edge - from) / from_size, 0.0, 1.0) * to_size;
        return at > 0 ? static_cast<std::int32_t>(std::lround(std::min<double>(at, Grid::max_side))) : 0;
    };
    return {place(patch.left, "x"), place(patch.top, "y"), place(patch.right, "x"), place(patch.bottom, "y"),
            patch.has_data};
}

// Only the warp itself knows which cells its source covers.
void require_marked_gaps(const Element& band, std::span<const Element* const> bands) {
    const auto is_alpha = [](const Element* other) { return levels::text_of(*other, "ColorInterp") == "Alpha"; };
    if (levels::text_of(band, "subClass") != "VRTWarpedRasterBand" || levels::child(band, "NoDataValue") != nullptr ||
        std::ranges::any_of(bands, is_alpha))
        return;
    throw InputError(
        "a warped virtual raster with no value for no data has zeros wherever its source ends; "
        "run gdalwarp again with -dstalpha or -dstnodata");
}

// NOLINTNEXTLINE(misc-no-recursion): no file is entered twice
std::vector<Patch> patches_of(const fs::path& raster, int number, const XmlParser& parse_xml,
                              std::set<fs::path> outer) {
    if (!is_virtual(raster) || !outer.insert(fs::canonical(raster)).second) return {};
    const Element root = parse_xml(raster);
    const std::vector<const Element*> bands = levels::children_of(root, "VRTRasterBand");
    if (number < 1 || number > std::ssize(bands)) return {};
    require_marked_gaps(*bands[number - 1], bands);
    constexpr Patch all_data{0, 0, Grid::max_side, Grid::max_side, true};
    std::vector<Patch> patches;
    for (const Element& source : bands[number - 1]->children) {
        const Element* const name = levels::child(source, "SourceFilename");
        if (name == nullptr || !source.name.ends_with("Source")) continue;
        if (patches.empty()) patches.push_back({0, 0, Grid::max_side, Grid::max_side, false});
        const std::int32_t band = parse_count(levels::text_of(source, "SourceBand")).value_or(1);
        std::vector<Patch> inner =
            patches_of(path_of_source(*name, name->text, fs::canonical(raster).parent_path()), band, parse_xml, outer);
        // The gaps of such a source show the sources below it.
        if (levels::child(source, "NODATA") != nullptr || levels::child(source, "UseMaskBand") != nullptr)
            std::erase_if(inner, [](const Patch& patch) { return !patch.has_data; });
        if (inner.empty()) inner = {all_data};
        for (const Patch& patch : inner) patches.push_back(placed_by(source, patch));
    }
    return patches;
}

}  // namespace
}  // namespace read::rasters

std::vector<Patch> mosaic_patches(const std::filesystem::path& raster, int band, const XmlParser& parse_xml) {
    return read::rasters::patches_of(raster, band, parse_xml, {});
}

}  // namespace mazepath::detail
