// Reads the files that JavaScript parses or decodes: levels, ROS maps and TIFF stacks.
#include <cstdlib>
#include <cstring>
#include <memory>
#include <tuple>

#include "handles.hpp"
#include "mazepath/detail/file_kind.hpp"
#include "mazepath/detail/level.hpp"
#include "mazepath/ros.hpp"

using namespace mazepath;
using namespace mazepath::c;
using namespace mazepath::detail;

// web/package/levels.ts supplies these two. Each returns a negative number or null if it fails.
extern "C" int host_unpack(const char* method, const char* packed, std::size_t count, char* bytes, std::size_t room);
extern "C" char* host_open(const char* path);

namespace {

// Its name, its text and the number of its children, each ended by a zero; and then those children.
// NOLINTNEXTLINE(misc-no-recursion): the depth is limited
Element take_element(const char*& rest) {
    const auto take = [&] { return std::string(std::exchange(rest, rest + std::strlen(rest) + 1)); };
    Element element{take(), take()};
    for (int left = std::stoi(take()); left > 0; --left) element.children.push_back(take_element(rest));
    return element;
}

std::string unpack(const std::string& method, std::string_view packed, std::size_t size) {
    std::string bytes(size + 1, 0);
    const int filled = host_unpack(method.c_str(), packed.data(), packed.size(), bytes.data(), bytes.size());
    if (filled < 0) throw InputError("the layer's " + method + " data is damaged; save the file again");
    bytes.resize(filled);
    return bytes;
}

Element open_level(const std::string& path) {
    const std::unique_ptr<char, decltype(&std::free)> text(host_open(path.c_str()), std::free);
    if (!text)
        throw FileError(Message{"its level ", Message::File{path}, " is missing or damaged; give that file too"});
    const char* rest = text.get();
    return take_element(rest);
}

}  // namespace

extern "C" {

// That of `picture_format` or of `level_syntax`, or "ROS".
mazepath_code mazepath_web_file_kind(const char* head, size_t count, const mazepath_bytes** kind) {
    return answer(kind, [&] {
        const std::string_view text(head, count);
        const std::string_view known = level_syntax(text).empty() ? picture_format(text) : level_syntax(text);
        return new_bytes(std::string(known.empty() && is_ros_yaml(text) ? "ROS" : known));
    });
}

mazepath_code mazepath_web_check_tiff(int32_t pages, const char* description, int32_t depth,
                                      const mazepath_read_options* options) {
    return guarded([&] { std::ignore = is_tiff_stack({pages, description, depth}, to_cpp(options)); });
}

mazepath_code mazepath_web_read_level(const char* elements, const mazepath_read_options* options, mazepath_map** map) {
    return answer_with_map(map, [&] {
        return read_level(take_element(elements), {unpack, open_level}, to_cpp(options));
    });
}

// `numbers` are the resolution, the origin's three, negate, and the occupied and the free threshold.
mazepath_code mazepath_web_read_ros(const uint8_t* pixels, int32_t width, int32_t height, int32_t channels,
                                    const double* numbers, const char* mode, const mazepath_read_options* options,
                                    mazepath_map** map) {
    return answer_with_map(map, [&] {
        const RosSettings settings{
            numbers[0], {numbers[1], numbers[2]}, numbers[3], numbers[4] != 0, numbers[5], numbers[6], mode};
        return read_ros(image_at(pixels, width, height, channels), settings, to_cpp(options));
    });
}
}
