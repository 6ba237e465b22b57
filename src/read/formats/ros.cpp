// ROS occupancy maps, by the rules of Nav2's map server (nav2_map_server/src/map_io.cpp).
//
// Where its modes give a cell an occupancy from 0 to 100, both 99 and 100 are walls. A costmap is published with 99 for
// the cells where the robot's body would touch an obstacle.
#include "mazepath/ros.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "picture/pixels.hpp"
#include "read/text/characters.hpp"
#include "read/unread_options.hpp"

namespace mazepath {

namespace picture = detail::picture;

namespace {

enum class Occupancy : std::uint8_t { free, occupied, unknown };

constexpr int least_occupied = OccupancyOptions().occupied;
// The grey in which map savers write unexplored space.
constexpr int unexplored_grey = 205;

void check(const RosSettings& settings) {
    if (!std::isfinite(settings.resolution) || settings.resolution <= 0) {
        throw InputError("resolution must be the metres per pixel, a number above 0");
    }
    if (!std::isfinite(settings.origin.x + settings.origin.y + settings.yaw)) {
        throw InputError("origin must be three finite numbers, as in [-10, -10, 0]");
    }
    for (const double threshold : {settings.free_thresh, settings.occupied_thresh}) {
        if (!(threshold >= 0 && threshold <= 1)) throw InputError("free_thresh and occupied_thresh must be 0 to 1");
    }
    if (settings.mode != "trinary" && settings.mode != "scale" && settings.mode != "raw") {
        throw InputError("mode must be trinary, scale or raw");
    }
}

Occupancy occupancy_of(int grey, const RosSettings& settings) {
    if (settings.mode == "raw") {
        if (grey > 100) return Occupancy::unknown;
        return grey < least_occupied ? Occupancy::free : Occupancy::occupied;
    }
    // Single precision, as in Nav2, decides the greys that lie exactly on a threshold.
    const float shade = static_cast<float>(grey) / 255;
    const float p = settings.negate ? shade : 1 - shade;
    const auto low = static_cast<float>(settings.free_thresh);
    const auto high = static_cast<float>(settings.occupied_thresh);
    if (p <= low) return Occupancy::free;
    if (p >= high) return Occupancy::occupied;
    if (settings.mode == "trinary") return Occupancy::unknown;
    return std::round((p - low) / (high - low) * 100) < least_occupied ? Occupancy::free : Occupancy::occupied;
}

Grid sort_pixels(const Image& image, const RosSettings& settings, const ReadOptions& options) {
    const auto is_wall = [&](Occupancy cell) {
        return cell == Occupancy::unknown ? !options.unknown_open : (cell == Occupancy::occupied) != options.invert;
    };
    std::array<bool, 256> walls{};
    for (int grey = 0; grey < 256; ++grey) walls.at(grey) = is_wall(occupancy_of(grey, settings));
    // Some versions of Nav2 save a map with a threshold that takes its own unexplored space for free.
    if (settings.mode == "trinary" && occupancy_of(unexplored_grey, settings) == Occupancy::free)
        walls[unexplored_grey] = is_wall(Occupancy::unknown);
    const bool uses_alpha = settings.mode != "raw";
    Grid grid(image.width, image.height);
    std::vector<std::uint8_t> row(image.width);
    for (std::int32_t y = 0; y < image.height; ++y) {
        options.control.poll(y, image.height);
        for (std::int32_t x = 0; x < image.width; ++x) {
            const picture::Colour colour = picture::colour_at(image, {x, y});
            const bool is_clear = uses_alpha && colour[3] < 255;
            row[x] =
                static_cast<std::uint8_t>(is_clear ? is_wall(Occupancy::unknown) : walls[picture::brightness(colour)]);
        }
        grid.set_wall_row(y, row);
    }
    return grid;
}

Map robot_map(Grid grid, const RosSettings& place, const OccupancyOptions& options) {
    Map map{.grid = std::move(grid), .moves = Moves::eight, .format = "ROS occupancy map"};
    map.frame.world = {
        .resolution = place.resolution, .origin = place.origin, .yaw = place.yaw, .height = map.grid.height()};
    map.notes = {options.unknown_open ? "unknown cells are open" : "unknown cells are walls"};
    map.report = {.corners_are_ends = false,
                  .doubt_about_ends = "a robot's map marks no ends",
                  .least_occupied = options.occupied,
                  .is_unknown_open = options.unknown_open};
    return map;
}

detail::Bits open_cells(const OccupancyGrid& grid, const OccupancyOptions& options) {
    check({grid.resolution, grid.origin, grid.yaw});
    Grid::check_size(grid.width, grid.height);
    if (std::cmp_not_equal(grid.data.size(), grid.width * grid.height)) {
        throw InputError(Message{std::to_string(grid.data.size()) + " values do not fill a grid of ",
                                 Message::Size{grid.width, grid.height}});
    }
    detail::Bits open(static_cast<std::int32_t>(grid.width), static_cast<std::int32_t>(grid.height), false);
    std::vector<std::uint8_t> walls(grid.width);
    // As a byte without a sign, an unknown cell is above every occupancy. Adding 1 puts it below them.
    const std::uint8_t lift = options.unknown_open ? 1 : 0;
    const auto least = static_cast<std::uint8_t>(options.occupied + lift);
    for (std::int32_t y = 0; y < open.height(); ++y) {
        const std::span row = grid.data.subspan((grid.height - 1 - y) * grid.width, grid.width);
        std::uint8_t highest = 0;
        for (std::size_t x = 0; x < row.size(); ++x) {
            walls[x] = static_cast<std::uint8_t>(row[x] + lift) >= least ? 1 : 0;
            highest = std::max(highest, static_cast<std::uint8_t>(row[x] + 1));
        }
        if (highest > 101) {
            throw InputError(
                "an occupancy must be from 0 to 100, or -1 for unknown; scale a costmap's 0 to 255 to that");
        }
        open.set_row_where_zero(y, walls);
    }
    return open;
}

}  // namespace

Map read_ros(Image image, const RosSettings& settings, const ReadOptions& options) {
    RosSettings lower = settings;
    lower.mode = detail::read::to_lower(settings.mode);
    check(lower);
    picture::check_image(image);
    detail::read::refuse_text_options(options);
    detail::read::refuse_options(options, "a robot's map", {Option::threshold, Option::wall_colour});

    Map map = robot_map(sort_pixels(image, lower, options), settings, {.unknown_open = options.unknown_open});
    map.notes.insert(map.notes.begin(), lower.mode + " mode");
    map.picture = std::make_shared<const Image>(std::move(image));
    return map;
}

Map read_occupancy(const OccupancyGrid& grid, const OccupancyOptions& options) {
    if (options.occupied < 1 || options.occupied > 100) throw InputError("occupied must be from 1 to 100");
    Map map = robot_map(Grid(open_cells(grid, options)), {grid.resolution, grid.origin, grid.yaw}, options);
    map.notes.insert(map.notes.begin(), "an occupancy of " + std::to_string(options.occupied) + " or more is a wall");
    return map;
}

std::size_t update_occupancy(Map& map, const OccupancyGrid& grid) {
    if (!map.frame.world || map.frame.world->is_raster)
        throw InputError("this is not a robot's map; make one from the first message");
    const detail::Bits open = open_cells(grid, {map.report.least_occupied, map.report.is_unknown_open});
    World& world = *map.frame.world;
    // A message holds its resolution as a 32-bit float.
    if (static_cast<const detail::Layout&>(open) != map.grid.bits() ||
        std::abs(grid.resolution / world.resolution - 1) > 1e-6) {
        throw InputError(Message{"the message has ", Message::Size{grid.width, grid.height}, " cells, and the map has ",
                                 Message::Size{map.grid.width(), map.grid.height()},
                                 ", or their resolutions differ; make a new map from this message, and new solvers"});
    }
    std::size_t edits = 0;
    for (std::int32_t y = 0; y < open.height(); ++y) {
        if (std::equal(open.row(y), open.row(y + 1), map.grid.bits().row(y))) continue;
        for (Point cell{0, y}; cell.x < open.width(); ++cell.x) {
            if (open.test(cell) == map.grid.is_open(cell)) continue;
            map.set_open(to_place(cell), open.test(cell));
            ++edits;
        }
    }
    std::tie(world.origin, world.yaw) = std::tie(grid.origin, grid.yaw);
    if (edits > 0) map.picture = nullptr;
    return edits;
}

}  // namespace mazepath
