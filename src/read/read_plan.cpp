// The one choice of a reader. Formats that need no decoder are told apart later, in read_stream.cpp.
#include "mazepath/detail/read_plan.hpp"

#include <array>

#include "mazepath/detail/file_kind.hpp"
#include "picture/pixels.hpp"
#include "read/tile_options.hpp"

namespace mazepath::detail {
namespace {

ReadPlan plan_for_picture(std::string_view format, const ReadOptions& options) {
    const auto refuse_if = [](bool is_given, Option option) {
        if (is_given) throw UnsupportedError(Message{option, " does not work with a picture; leave it out"});
    };
    refuse_if(options.arrows, Option::arrows);
    refuse_if(options.keys, Option::keys);
    refuse_if(options.floors && !options.heights && format != "TIFF", Option::floors);
    if ((!options.costs && !options.tiles) || format == "SVG") return {Reader::picture, format};
    if (options.invert || !options.wall.empty() || picture::describes_walls(options)) {
        throw UnsupportedError(Message{"with ", options.tiles ? Option::tiles : Option::costs,
                                       " each sample is read as a number; leave out the options that choose walls"});
    }
    return {Reader::raster, format};
}

}  // namespace

std::string_view ReadPlan::reader_name() const {
    return std::array{"stream", "level", "ros", "picture", "raster"}.at(static_cast<std::size_t>(reader));
}

ReadPlan plan_reading(std::string_view head, const ReadOptions& options) {
    if (const std::string_view syntax = level_syntax(head); !syntax.empty()) return {Reader::level, syntax};
    read::refuse_level_options(options);
    if (const std::string_view format = picture_format(head); !format.empty()) return plan_for_picture(format, options);
    return {is_ros_yaml(head) ? Reader::ros : Reader::stream};
}

}  // namespace mazepath::detail
