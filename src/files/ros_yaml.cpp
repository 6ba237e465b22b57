#include "files/ros_yaml.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <array>
#include <locale>
#include <sstream>
#include <utility>

#include "files/codecs.hpp"
#include "mazepath/ros.hpp"

namespace mazepath::detail::files {
namespace {

struct Decimal {
    double value = 0;
};

}  // namespace
}  // namespace mazepath::detail::files

// yaml-cpp reads a double by the program's global locale, in which a point may group thousands.
template <>
struct YAML::convert<mazepath::detail::files::Decimal> {
    static bool decode(const Node& node, mazepath::detail::files::Decimal& number) {
        std::istringstream text(node.Scalar());
        text.imbue(std::locale::classic());
        return text >> number.value && text.eof();
    }
};

namespace mazepath::detail::files {
namespace {

[[noreturn]] void refuse_at(const YAML::Mark& mark, const std::string& cause) {
    throw InputError(Message{Message::Line{static_cast<std::uint64_t>(mark.line + 1)}, ": " + cause});
}

template <class Value>
Value value_of(const YAML::Node& file, const std::string& key, const std::string& example) {
    const YAML::Node node = file[key];
    const std::string remedy = "a line such as '" + key + ": " + example + "'";
    if (!node || node.IsNull()) throw InputError("the ROS map has no " + key + "; add " + remedy);
    try {
        return node.as<Value>();
    } catch (const YAML::BadConversion&) {
        refuse_at(node.Mark(), "the value of " + key + " makes no sense; write " + remedy);
    }
}

RosSettings settings_of(const YAML::Node& file) {
    RosSettings settings;
    settings.resolution = value_of<Decimal>(file, "resolution", "0.05").value;
    const auto origin = value_of<std::array<Decimal, 3>>(file, "origin", "[0, 0, 0]");
    settings.origin = {origin[0].value, origin[1].value};
    settings.yaw = origin[2].value;
    if (!file["negate"] || !YAML::convert<bool>::decode(file["negate"], settings.negate)) {
        settings.negate = value_of<int>(file, "negate", "0") != 0;
    }
    settings.occupied_thresh = value_of<Decimal>(file, "occupied_thresh", "0.65").value;
    settings.free_thresh = value_of<Decimal>(file, "free_thresh", "0.196").value;
    if (file["mode"]) settings.mode = value_of<std::string>(file, "mode", "trinary");
    return settings;
}

YAML::Node parse(Source& source) {
    if (!source.head_is_all()) {
        throw InputError(Message{"a ROS map's YAML file is past the limit of 64 KiB; keep only its settings"},
                         ErrorCode::too_large);
    }
    try {
        const YAML::Node file = YAML::Load(std::string(source.head()));
        if (!file.IsMap()) throw InputError("a ROS map's YAML file needs a 'name: value' on each line");
        return file;
    } catch (const YAML::ParserException& error) {
        refuse_at(error.mark, "the ROS map's YAML is not valid (" + error.msg + "); mend that line");
    }
}

Image load_image(const std::filesystem::path& path) {
    try {
        Source source(path);
        std::optional<Picture> picture = decode_picture(source);
        if (!picture) throw InputError("this is no picture; name a PGM, PNG or BMP file after 'image:'");
        return std::move(*picture).to_image();
    } catch (Error& error) {
        error.locate({"its image ", Message::File{path.string()}});
        throw;
    }
}

}  // namespace

Map read_ros_yaml(Source& source, const std::filesystem::path& folder, const ReadOptions& options) {
    const YAML::Node file = parse(source);
    const auto image = value_of<std::string>(file, "image", "map.pgm");
    const RosSettings settings = settings_of(file);
    const std::filesystem::path path = (folder.empty() ? "." : folder) / image;
    Map map = read_ros(load_image(path), settings, options);
    map.files = {path.string()};
    return map;
}

}  // namespace mazepath::detail::files
