// Opens a file and hands it to the reader of its format.
#include <utility>

#include "files/codecs.hpp"
#include "files/ros_yaml.hpp"
#include "files/source.hpp"
#include "mazepath/files.hpp"

namespace mazepath {

Map read_map(const std::filesystem::path& path, const ReadOptions& options) {
    return detail::naming_file(path == "-" ? "standard input" : path.string(), [&] {
        detail::Source source(path);
        if (std::optional<detail::Picture> picture = detail::decode_picture(source)) {
            if (auto* const image = std::get_if<Image>(&*picture)) return read_picture(std::move(*image), options);
            return detail::read_two_tone(std::get<detail::TwoTone>(std::move(*picture)), options);
        }
        if (detail::is_ros_yaml(source.head())) return detail::read_ros_yaml(source, path.parent_path(), options);
        return read_map(source.stream(), options);
    });
}

}  // namespace mazepath
