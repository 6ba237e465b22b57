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
    grey,     ///< The host decodes a grey picture's samples at their full depth, as the costs of a map.
    raster,   ///< The host reads a band's samples with GDAL as the costs of a map, and calls `place_raster`.
};

struct ReadPlan {
    Reader reader = Reader::stream;
    /// The `level_syntax` of a level, or the `picture_format` of a picture or a raster, if it has one.
    std::string_view format{};
    /// Whether files beside this one may give it a place, a coordinate system or a mask. Only GDAL reads those.
    bool has_sidecars = false;

    /// The name of the enumerator, for hosts in other languages.
    [[nodiscard]] std::string_view reader_name() const;
};

/// `head` is the file's first 64 KiB. `path` is empty unless the host has opened a file or a folder by its name.
/// Throws `InputError` for options that do not work with this kind of file.
[[nodiscard]] ReadPlan plan_reading(std::string_view head, const ReadOptions& options,
                                    const std::filesystem::path& path = {});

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

/// The last step. It turns the samples of a raster or a grey picture into tiles, if `options` ask for tiles.
void finish_reading(const ReadPlan& plan, const ReadOptions& options, Map& map);

}  // namespace mazepath::detail
