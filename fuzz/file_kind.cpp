// The tests of a file's first bytes, which every file goes through, and of a TIFF's description.
#include "mazepath/detail/file_kind.hpp"

#include "fuzz.hpp"

void fuzz::run(std::string_view bytes) {
    const std::string_view format = mazepath::detail::picture_format(bytes);
    require(format != "PNM" || bytes.starts_with('P'));
    require(!mazepath::detail::is_ros_yaml(bytes) || std::ranges::count(bytes, ':') >= 3);
    require(mazepath::detail::is_tiff_stack({6, std::string(bytes)}, {}));
    mazepath::Map map{.grid = mazepath::Grid(1, 1)};
    mazepath::detail::set_voxel_size({6, std::string(bytes)}, map);
}
