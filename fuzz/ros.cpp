// Fuzzes the rules of ROS maps on decoded pixels.
#include "mazepath/ros.hpp"

#include "fuzz.hpp"

void fuzz::run(std::string_view bytes) {
    constexpr std::array<const char*, 4> modes{"trinary", "scale", "RAW", "other"};
    const mazepath::ReadOptions options = take_options(bytes);
    const mazepath::RosSettings settings{.resolution = take_byte(bytes) / 100.0,
                                         .negate = take_byte(bytes) % 2 == 1,
                                         .occupied_thresh = take_byte(bytes) / 200.0,
                                         .free_thresh = take_byte(bytes) / 200.0,
                                         .mode = modes[take_byte(bytes) % modes.size()]};
    check(read_ros(take_image(bytes), settings, options));
}
