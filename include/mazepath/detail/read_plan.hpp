// Chooses the reader of a file, for every host: the files library, Python and JavaScript.
//
// A host calls `plan_reading`, decodes the file as the plan says, and passes the result to the function that the plan's
// reader names. The core never waits for a host, so a host's decoders may be asynchronous.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "mazepath/detail/level.hpp"
#include "mazepath/ros.hpp"

namespace mazepath::detail {

enum class Reader : std::uint8_t {
    stream,   ///< The host passes the bytes to `read_map`.
    level,    ///< The host parses XML or JSON, and calls `read_level`.
    ros,      ///< The host parses YAML, calls `check_ros_file`, decodes the image that it names, and calls `read_ros`.
    picture,  ///< The host decodes pixels and calls `read_decoded_picture`, unless `is_tiff_stack` says yes.
    raster,   ///< The host decodes samples at their full depth, as the costs of a map.
};

struct ReadPlan {
    Reader reader = Reader::stream;
    /// The `level_syntax` of a level, or the `picture_format` of a picture or a raster.
    std::string_view format{};

    /// The name of the enumerator, for hosts in other languages.
    [[nodiscard]] std::string_view reader_name() const;
};

/// `head` is the file's first 64 KiB. Throws `InputError` for options that do not work with this kind of file.
[[nodiscard]] ReadPlan plan_reading(std::string_view head, const ReadOptions& options);

/// Like `read_picture`, but if `head` has the `cells_chunk` then each pixel is a cell.
[[nodiscard]] Map read_decoded_picture(Image image, std::string_view head, const ReadOptions& options);

struct RosFile {
    /// The picture's path, relative to the folder of the YAML file.
    std::string image{};
    RosSettings settings{};
};

/// `yaml` has a child for each key, in the file's order, and a list's items are the children of its key. As in ROS, the
/// first of a repeated key counts. Throws `InputError` if a setting is missing or malformed.
[[nodiscard]] RosFile check_ros_file(const Element& yaml);

/// The last step for a host with a file system. It turns a raster's samples into tiles if `options` ask for tiles, and
/// gives an ASCII grid the coordinate system of its .prj file. Throws `InputError` if a sidecar file of GDAL would
/// change what was read.
void finish_reading(const ReadPlan& plan, const std::filesystem::path& path, const ReadOptions& options, Map& map);

}  // namespace mazepath::detail
