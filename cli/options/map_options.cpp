#include "options/map_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

#include "base/locate.hpp"
#include "mazepath/detail/rasters.hpp"
#include "mazepath/files.hpp"
#include "output/console.hpp"
#include "output/summary.hpp"

namespace mazepath::cli::inline options {
namespace {

// These options stay declared, so that a user who gives one learns why it is refused.
void hide_unused(Options& options, detail::Feature use) {
    const auto hide = [&](const detail::OptionInfo& info) {
        if (!info.flag().empty() && !detail::is_used_by(info.option, use)) options.hide(info.flag());
    };
    std::ranges::for_each(detail::option_rows<ReadOptions>(), hide);
    std::ranges::for_each(detail::option_rows<Rules>(), hide);
    hide(detail::option_info(Option::links));
}

}  // namespace

void MapOptions::declare(Options& options, const SharedOptions& shared) {
    options.argument(
        "MAP", path_,
        "A maze as text, a picture, an array, a raster, a level or a robot's map. Give - for standard input.");
    options.group("Reading the map");
    options.members(read_options_);
    read_options_.is_for_listing = shared.lists;
    options.option(Option::links, links_);
    options.option(Option::heights, heights_);
    options.group("Rules");
    options.members(rules_);
    if (shared.use) hide_unused(options, *shared.use);
    options.group("Query");
    if (shared.ends) query_options_.declare_ends(options);
    if (shared.use == detail::Feature::field) options.option(Option::start_costs, start_costs_file_);
    if (shared.use && shared.query) query_options_.declare(options, *shared.use);
    options.group("Speed");
    if (shared.index) options.option(Option::index, index_);
    if (shared.threads) options.option(Option::threads, threads_);
    options.group("Output");
}

Map MapOptions::read() {
    ReadOptions options = read_options_;
    options.tiles = !rules().tile_costs.empty();
    if (!rules_.world) options.ends = query_options_.typed_cells(detail::numbering_of(options));
    std::error_code missing;
    const auto [heights_file, heights_layer] = detail::split_layer(heights_);
    const bool has_only_heights =
        std::filesystem::equivalent(heights_file, path_, missing) && !options.costs && !options.tiles;
    if (has_only_heights && options.layer.empty()) options.layer = heights_layer;
    const bool is_same_layer = has_only_heights && heights_layer.empty() && !options.layer.empty();
    options.costs = options.costs || has_only_heights;
    Map map = read_map(std::filesystem::path(path_), options);
    map.report.numbering = detail::numbering_of(options);
    if (has_only_heights) map.make_ground_plain();
    if (!heights_.empty()) read_heights(is_same_layer ? heights_ + ":" + options.layer : heights_, map);
    if (!start_costs_file_.empty()) start_costs_ = read_start_costs(start_costs_file_, map);
    detail::about_file(input_name(path_), [&] {
        if (!links_.empty()) read_links(std::filesystem::path(links_), map, world(map));
        query_options_.resolve_on(map, rules_);
    });
    return map;
}

MapQuery MapOptions::query(const Map& map) const {
    MapQuery query = query_options_.query(map);
    query.start_costs = start_costs_;
    return query;
}

MapSolver MapOptions::solver(const Map& map) const {
    MapSolver solver(map, rules_, threads());
    if (!std::exchange(has_warned_, true)) {
        for (const Message& warning : solver.warnings()) print_error(Message{"warning: "} += warning);
    }
    if (!index_.empty()) detail::about_file(index_, [&] { solver.use_index(Index::load(index_)); });
    return solver;
}

Exit MapOptions::with_map(const std::function<Exit(const Map&)>& work, Destination* destination, bool prints_data) {
    if (destination != nullptr) destination->open(std::array{path_, index_}, prints_data);
    try {
        const Map map = read();
        if (destination != nullptr) destination->protect(map.files);
        return work_on(map, work);
    } catch (const InputError& error) {
        throw InputError(Message{error.message().text(NumberedSpelling(detail::numbering_of(read_options_)))},
                         error.code());
    }
}

Exit MapOptions::work_on(const Map& map, const std::function<Exit(const Map&)>& work) const {
    return detail::about_file(input_name(path_), [&] {
        try {
            return work(map);
        } catch (const InputError& error) {
            if (const std::optional<std::string> explained = explain_in_metres(map, error))
                throw InputError(*explained);
            throw;
        }
    });
}

std::optional<std::string> MapOptions::explain_in_metres(const Map& map, const Error& error) const {
    const std::optional<Place> place = error.place();
    if (!map.frame.world || !place) return std::nullopt;
    if (!rules_.world && error.code() == ErrorCode::outside) {
        return error.message().text(NumberedSpelling(map.report.numbering)) +
               std::string(map.frame.world->is_in_pixels ? ". For pixels add --world"
                                                         : ". For map coordinates add --world");
    }
    const Notation notation = this->notation(map);
    std::string end = query_options_.name_of_end(*place, map);
    if (end.empty()) return std::nullopt;
    end += map.picture && !end.ends_with('\'') ? " m is " : " is ";
    if (error.option() == Option::avoid || error.option() == Option::snap_within) {
        const std::string_view text = error.what();
        return end + std::string(text.substr(text.find(" is ") + 4));
    }

    const Place first = to_place(map.frame.first_tile);
    switch (error.code()) {
        case ErrorCode::outside:
            return end + fmt::format("outside the map, whose corner cells are at {} and {}{}",
                                     describe_point(first + Place{0, map.size().y - 1}, notation),
                                     describe_point(first + Place{map.size().x - 1, 0}, notation),
                                     notation.position_unit);
        case ErrorCode::on_wall:
            if (!map.picture) {
                return end +
                       (map.frame.world->is_in_pixels ? "on a wall (cell "
                                                      : "on a cell with no data, or a wall (cell ") +
                       notation.cell(*place) + "); move it, or add --snap";
            }
            return end + fmt::format("on an occupied {}cell (pixel {}); move it to free space, or add --snap",
                                     read_options_.unknown_open ? "" : "or unknown ", notation.cell(*place));
        case ErrorCode::near_wall:
            return end +
                   (detail::unit_in_cells(map, rules_) > 1
                        ? "too near a wall or the map's edge for --unit; move it, or add --snap"
                        : fmt::format(
                              "within {}{} of a wall or the map's edge; move it, or lower --radius, or add --snap",
                              rules().radius, notation.length_unit));
        default:
            return std::nullopt;
    }
}

}  // namespace mazepath::cli::inline options
