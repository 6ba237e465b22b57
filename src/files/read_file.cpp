// Opens a file and hands it to the reader of its format.
#include <utility>

#include "files/codecs.hpp"
#include "files/ros_yaml.hpp"
#include "files/source.hpp"
#include "mazepath/file_kind.hpp"
#include "mazepath/files.hpp"

namespace mazepath {
namespace detail::files {
namespace {

Map read_source(const std::filesystem::path& path, const ReadOptions& options) {
    Source source(path);
    if (std::optional<Picture> picture = decode_picture(source)) {
        auto* const image = std::get_if<Image>(&picture->pixels);
        Map map = image != nullptr ? read_picture(std::move(*image), options)
                                   : read_two_tone(std::get<TwoTone>(std::move(picture->pixels)), options);
        if (!picture->note.empty()) map.notes.push_back(picture->note);
        return map;
    }
    if (is_ros_yaml(source.head())) return read_ros_yaml(source, path.parent_path(), options);
    return read_map(source.stream(), options);
}

}  // namespace
}  // namespace detail::files

Map read_map(const std::filesystem::path& path, const ReadOptions& options) {
    Map map = about_file(path == "-" ? "standard input" : path.string(),
                         [&] { return detail::files::read_source(path, options); });
    map.files.insert(map.files.begin(), path.string());
    return map;
}

}  // namespace mazepath
