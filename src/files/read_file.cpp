// Opens a file and hands it to the reader of its format.
#include <algorithm>
#include <utility>

#include "base/locate.hpp"
#include "base/text_writer.hpp"
#include "files/codecs.hpp"
#include "mazepath/detail/file_kind.hpp"
#include "mazepath/detail/rasters.hpp"
#include "mazepath/detail/read_plan.hpp"
#include "mazepath/files.hpp"
#include "mazepath/trips.hpp"

namespace mazepath {
namespace detail::files {
namespace {

Map map_of_picture(Picture picture, bool holds_cells, const ReadOptions& options) {
    if (auto* const two_tone = std::get_if<TwoTone>(&picture.pixels)) two_tone->holds_cells = holds_cells;
    auto* const image = std::get_if<Image>(&picture.pixels);
    Map map = image != nullptr ? read_picture(std::move(*image), options)
                               : read_two_tone(std::get<TwoTone>(std::move(picture.pixels)), options);
    if (!picture.note.empty()) map.notes.push_back(picture.note);
    return map;
}

Map read_picture_of_maze(Source& source, const ReadPlan& plan, const ReadOptions& options) {
    const bool holds_cells = is_png_of_cells(source.head());
    if (plan.format == "PDF") return map_of_picture(decode_pdf(source.read_all(), options.page), false, options);
    if (plan.format != "TIFF" && !plan.has_sidecars)
        return map_of_picture(decode_picture(source).value_or(Picture{}), holds_cells, options);
    try {
        return read_placed_picture(source, plan.format, options, [&](std::string bytes) {
            return map_of_picture(decode_whole(plan.format, std::move(bytes)), holds_cells, options);
        });
    } catch (Error& error) {
        if (error.code() == ErrorCode::bad_input && error.option() != Option::costs)
            error = Error(error.message() += {". For a raster of costs add ", Option::costs}, error.code());
        throw;
    }
}

// If both maps are georeferenced, they must line up to within half a cell.
void require_same_place(const std::string& what, const Map& numbers, const Map& map) {
    if (!numbers.frame.world || !map.frame.world || map.frame.world->is_in_pixels) return;
    const World& world = *map.frame.world;
    const Point last = map.size().flat() - Point{1, 1};
    const auto lines_up = [&](Point corner) {
        return world.to_cell(numbers.frame.world->to_position(corner)) == corner;
    };
    const bool is_same_system = share_system(map, numbers);
    if (is_same_system && numbers.size() == map.size() && lines_up({}) && lines_up(last)) return;
    const auto [left, width, shear, top, lean, step] = world.transform();
    std::string command;
    TextWriter text(command);
    text << "gdalwarp -r bilinear -te " << left << ' ' << world.origin.y << ' ' << left + width * map.size().x << ' '
         << top << " -ts " << map.size().x << ' ' << map.size().y << " IN.tif OUT.tif";
    text.flush();
    const char* const fault = is_same_system ? " lie elsewhere than the map, or have another size"
                                             : " are in another coordinate system than the map";
    throw InputError(what + fault + "; give them its cells with " + command +
                     (is_same_system ? "" : ", and its system with -t_srs"));
}

Map follow_plan(const ReadPlan& plan, Source& source, const std::filesystem::path& folder, const ReadOptions& options) {
    if (plan.reader == Reader::level) return read_level_file(source, folder, options);
    if (plan.reader == Reader::ros) return read_ros_yaml(source, folder, options);
    if (plan.reader == Reader::picture) return read_picture_of_maze(source, plan, options);
    if (plan.reader == Reader::grey) {
        return {.grid = decode_grey_costs(plan.format, source.read_all()),
                .format = "grey picture",
                .notes = {"samples are costs"}};
    }
    if (plan.reader == Reader::raster) {
        ReadOptions as_costs = options;
        as_costs.costs = true;  // tiles are first read as costs
        return read_raster(source, plan.format, as_costs);
    }
    Map map = read_map(source.stream(), options);
    if (plan.has_sidecars) apply_sidecars(source.path(), options, map);
    return map;
}

Map read_source(const std::filesystem::path& path, const ReadOptions& options) {
    Source source(path, options.costs || options.tiles);
    const ReadPlan plan = plan_reading(source.head(), options, source.path());
    Map map = follow_plan(plan, source, path.has_parent_path() ? path.parent_path() : ".", options);
    finish_reading(plan, options, map);
    return map;
}

// The numbers are in `Map::heights`.
Map read_numbers(const std::filesystem::path& path, ReadOptions options) {
    const auto [file, layer] = split_layer(path);
    options.costs = options.heights = true;
    options.layer = layer;
    Map read = read_map(file, options);
    if (read.heights.empty()) each_cell(read, [&](Place place) { read.heights.push_back(read.cost(place)); });
    return read;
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
    Map read = detail::files::read_numbers(path, {.control = control, .floors = map.frame.has_floors()});
    detail::about_file(path.string(), [&] {
        detail::files::require_same_place("the heights", read, map);
        map.set_heights(read.size(), std::move(read.heights));
    });
    // The heights may be all that says how large a cell is.
    if (!map.frame.world && read.frame.world && map.report.layers.empty())
        std::tie(map.frame.world, map.crs, map.moves) = std::tie(read.frame.world, read.crs, read.moves);
    if (!map.frame.world && !map.cell_size && read.cell_unit == "cells")
        std::tie(map.cell_size, map.cell_unit) = std::tie(read.cell_size, read.cell_unit);
    std::ranges::copy_if(read.notes, std::back_inserter(map.notes),
                         [](const std::string& note) { return note.starts_with("heights "); });
    map.files.insert(map.files.end(), read.files.begin(), read.files.end());
}

std::vector<double> read_start_costs(const std::filesystem::path& path, Map& map, const Control& control) {
    Map read =
        detail::files::read_numbers(path, {.control = control, .floors = map.frame.has_floors(), .keeps_unit = true});
    detail::about_file(path.string(), [&] {
        const auto size_of = [](const Map& of) {
            return Message::Size{of.size().x, of.size().y, of.frame.has_floors() ? of.size().z : 0};
        };
        if (read.size() != map.size()) {
            throw InputError(Message{"the start costs are of size ", size_of(read), ", and the map is ", size_of(map),
                                     "; give a number for each cell, with nan where there is no start"});
        }
        detail::files::require_same_place("the start costs", read, map);
    });
    map.files.insert(map.files.end(), read.files.begin(), read.files.end());
    return std::move(read.heights);
}

void read_links(const std::filesystem::path& path, Map& map, const std::optional<World>& metres) {
    detail::about_file(path.string(), [&] { read_links(detail::files::Source(path).stream(), map, metres); });
    map.files.push_back(path.string());
}

}  // namespace mazepath
