// Opens a file and hands it to the reader of its format.
#include <utility>

#include "base/locate.hpp"
#include "files/codecs.hpp"
#include "files/file_readers.hpp"
#include "mazepath/detail/file_kind.hpp"
#include "mazepath/detail/read_plan.hpp"
#include "mazepath/files.hpp"
#include "mazepath/trips.hpp"

namespace mazepath {
namespace detail::files {
namespace {

Map read_raster(Source& source, std::string_view format, ReadOptions options) {
    options.costs = true;  // tiles are first read as costs
    if (format == "TIFF") {
        std::streambuf& bytes = source.seekable();
        std::optional<Map> stack = read_tiff_stack(bytes, options);
        return stack ? std::move(*stack) : read_geotiff(bytes, options);
    }
    return {
        .grid = decode_grey_costs(format, source.read_all()), .format = "grey picture", .notes = {"samples are costs"}};
}

Map read_picture_of_maze(Source& source, std::string_view format, const ReadOptions& options) {
    try {
        const bool holds_cells = is_png_of_cells(source.head());
        std::string bytes = format == "PNG" ? "" : source.read_all();
        if (format == "TIFF") {
            std::stringbuf buffer(bytes, std::ios::in);
            if (std::optional<Map> stack = read_tiff_stack(buffer, options)) return std::move(*stack);
        }
        Picture picture = format == "PNG" ? decode_png(source.stream()) : decode_whole(format, std::move(bytes));
        if (auto* const two_tone = std::get_if<TwoTone>(&picture.pixels)) two_tone->holds_cells = holds_cells;
        auto* const image = std::get_if<Image>(&picture.pixels);
        Map map = image != nullptr ? read_picture(std::move(*image), options)
                                   : read_two_tone(std::get<TwoTone>(std::move(picture.pixels)), options);
        if (!picture.note.empty()) map.notes.push_back(picture.note);
        return map;
    } catch (Error& error) {
        if (format == "TIFF" && error.code() == ErrorCode::bad_input)
            error = Error(error.message() += {". For a raster of costs add ", Option::costs}, error.code());
        throw;
    }
}

// If both maps are georeferenced, they must line up to within half a cell.
void require_same_place(const Map& heights, const Map& map) {
    if (!heights.frame.world || !map.frame.world || heights.size() != map.size()) return;
    for (const Point corner : {Point{}, map.size().flat() - Point{1, 1}}) {
        if (map.frame.world->to_cell(heights.frame.world->to_position(corner)) != corner)
            throw InputError("the heights lie elsewhere than the map; give them its extent with gdalwarp");
    }
}

Map follow_plan(const ReadPlan& plan, Source& source, const std::filesystem::path& folder, const ReadOptions& options) {
    if (plan.reader == Reader::level) return read_level_file(source, folder, options);
    if (plan.reader == Reader::ros) return read_ros_yaml(source, folder, options);
    if (plan.reader == Reader::picture) return read_picture_of_maze(source, plan.format, options);
    if (plan.reader == Reader::raster) return read_raster(source, plan.format, options);
    return read_map(source.stream(), options);
}

Map read_source(const std::filesystem::path& path, const ReadOptions& options) {
    Source source(path);
    const ReadPlan plan = plan_reading(source.head(), options);
    Map map = follow_plan(plan, source, path.has_parent_path() ? path.parent_path() : ".", options);
    finish_reading(plan, path, options, map);
    return map;
}

}  // namespace
}  // namespace detail::files

Map read_map(const std::filesystem::path& path, const ReadOptions& options) {
    Map map = detail::about_file(path == "-" ? "standard input" : path.string(),
                                 [&] { return detail::files::read_source(path, options); });
    map.files.insert(map.files.begin(), path.string());
    return map;
}

void read_heights(const std::filesystem::path& path, Map& map, const Control& control) {
    Map read = read_map(path, {.costs = true, .control = control, .floors = map.frame.has_floors(), .heights = true});
    if (read.heights.empty())
        detail::each_place(read.size(), [&](Place place) { read.heights.push_back(read.cost(place)); });
    detail::about_file(path.string(), [&] {
        detail::files::require_same_place(read, map);
        map.set_heights(read.size(), std::move(read.heights));
    });
    map.files.insert(map.files.end(), read.files.begin(), read.files.end());
}

void read_links(const std::filesystem::path& path, Map& map, std::optional<World> metres) {
    detail::about_file(path.string(), [&] { read_links(detail::files::Source(path).stream(), map, metres); });
    map.files.push_back(path.string());
}

}  // namespace mazepath
