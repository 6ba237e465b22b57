// ROS occupancy maps, by the rules of Nav2's map server (nav2_map_server/src/map_io.cpp).
//
// Where its modes give a cell an occupancy from 0 to 100, both 99 and 100 are walls. A costmap is published with 99 for
// the cells where the robot's body would touch an obstacle.
#include "mazepath/ros.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <utility>

#include "picture/pixels.hpp"

namespace mazepath {

namespace picture = detail::picture;

namespace {

enum class Occupancy : std::uint8_t { free, occupied, unknown };

constexpr int least_occupied = 99;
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

// Whether the picture has only the greys that a map saver writes.
bool has_only_saved_greys(const Image& image, const Control& control) {
    for (std::int32_t y = 0; y < image.height; ++y) {
        control.poll(y, image.height);
        for (std::int32_t x = 0; x < image.width; ++x) {
            const picture::Colour colour = picture::colour_at(image, {x, y});
            const int grey = picture::brightness(colour);
            if (colour[3] == 255 && grey != 0 && grey != unexplored_grey && grey < 254) return false;
        }
    }
    return true;
}

Grid sort_pixels(const Image& image, const RosSettings& settings, const ReadOptions& options) {
    const auto is_wall = [&](Occupancy cell) {
        return cell == Occupancy::unknown ? !options.unknown_open : (cell == Occupancy::occupied) != options.invert;
    };
    std::array<bool, 256> walls{};
    for (int grey = 0; grey < 256; ++grey) walls.at(grey) = is_wall(occupancy_of(grey, settings));
    // Some versions of Nav2 save a map with a threshold that takes its own unexplored space for free.
    if (settings.mode == "trinary" && occupancy_of(unexplored_grey, settings) == Occupancy::free &&
        has_only_saved_greys(image, options.control)) {
        walls[unexplored_grey] = is_wall(Occupancy::unknown);
    }
    const bool uses_alpha = settings.mode != "raw";

    Grid grid(image.width, image.height);
    std::vector<std::uint8_t> row(image.width);
    for (std::int32_t y = 0; y < image.height; ++y) {
        options.control.poll(y, image.height);
        for (std::int32_t x = 0; x < image.width; ++x) {
            const picture::Colour colour = picture::colour_at(image, {x, y});
            const bool wall =
                uses_alpha && colour[3] < 255 ? is_wall(Occupancy::unknown) : walls[picture::brightness(colour)];
            row[x] = wall ? 1 : 0;
        }
        grid.set_wall_row(y, row);
    }
    return grid;
}

}  // namespace

Map read_ros(Image image, const RosSettings& settings, const ReadOptions& options) {
    RosSettings lower = settings;
    std::ranges::transform(lower.mode, lower.mode.begin(), [](unsigned char c) { return std::tolower(c); });
    check(lower);
    picture::check_image(image);
    picture::refuse_text_options(options);
    picture::refuse_picture_options(options);

    Map map{.grid = sort_pixels(image, lower, options), .moves = Moves::eight, .format = "ROS occupancy map"};
    map.frame.world = {
        .resolution = settings.resolution, .origin = settings.origin, .yaw = settings.yaw, .height = image.height};
    map.notes = {lower.mode + " mode", options.unknown_open ? "unknown cells are open" : "unknown cells are walls"};
    map.picture = std::make_shared<const Image>(std::move(image));
    map.report.corners_are_ends = false;
    return map;
}

}  // namespace mazepath
