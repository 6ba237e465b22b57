// Chooses a file's reader, and reads what JavaScript has parsed or decoded: pictures, levels and ROS maps.
#include <cstdlib>
#include <cstring>
#include <memory>

#include "handles.hpp"
#include "mazepath/detail/file_kind.hpp"
#include "mazepath/detail/read_plan.hpp"

using namespace mazepath;
using namespace mazepath::c;
using namespace mazepath::detail;

// web/package/levels.ts supplies these two. Each returns a negative number or null if it fails.
extern "C" int host_unpack(const char* method, const char* packed, std::size_t count, char* bytes, std::size_t room);
extern "C" char* host_open(const char* path);

namespace {

// What `host_open` gives starts with this if it is a message.
constexpr char damaged_file = '!';

// An element is its name, its text and the number of its children, each ended by a zero byte, and then the children.
// NOLINTNEXTLINE(misc-no-recursion): the host has limited the depth
Element take_element(const char*& rest) {
    const auto take = [&] { return std::string(std::exchange(rest, rest + std::strlen(rest) + 1)); };
    Element element{take(), take()};
    for (int left = std::stoi(take()); left > 0; --left) element.children.push_back(take_element(rest));
    return element;
}

std::optional<std::string> unpack(const std::string& method, std::string_view packed, std::size_t size) {
    std::string bytes(size + 1, 0);
    const int filled = host_unpack(method.c_str(), packed.data(), packed.size(), bytes.data(), bytes.size());
    if (filled < 0) return std::nullopt;
    bytes.resize(filled);
    return bytes;
}

std::optional<Element> open_level(const std::string& path) {
    const std::unique_ptr<char, decltype(&std::free)> text(host_open(path.c_str()), std::free);
    if (!text) return std::nullopt;
    if (*text == damaged_file)
        throw InputError(Message{"its part ", Message::File{path}, ": " + std::string(text.get() + 1)});
    const char* rest = text.get();
    return take_element(rest);
}

}  // namespace

extern "C" {

// The plan's reader and its format, separated by a space.
mazepath_code mazepath_web_plan_reading(const char* head, size_t count, const mazepath_read_options* options,
                                        const mazepath_bytes** words) {
    return answer(words, [&] {
        const ReadPlan plan = plan_reading({head, count}, to_cpp(options));
        return new_bytes(std::string(plan.reader_name()) + ' ' + std::string(plan.format));
    });
}

mazepath_code mazepath_web_is_plain_text(const char* head, size_t count, bool* is_text) {
    return answer(is_text, [&] { return is_plain_text({head, count}); });
}

mazepath_code mazepath_web_is_harmless_jpeg_warning(const char* warning, const char* jpeg, size_t count,
                                                    bool* is_harmless) {
    return answer(is_harmless, [&] { return is_harmless_jpeg_warning(warning, {jpeg, count}); });
}

mazepath_code mazepath_web_is_tiff_stack(int32_t pages, const char* description, int32_t depth,
                                         const mazepath_read_options* options, bool* is_stack) {
    return answer(is_stack, [&] { return is_tiff_stack({pages, description, depth}, to_cpp(options)); });
}

mazepath_code mazepath_web_read_stack(const int32_t* size, const uint8_t* walls, const char* description,
                                      const double* resolution, mazepath_map** map) {
    return answer_with_map(map, [&] {
        const std::int64_t rows = std::int64_t{size[1]} * size[2];
        Map stack{.grid = Grid(size[0], rows, std::span(walls, size[0] * rows)), .format = "TIFF stack"};
        stack.split_into_floors(size[2]);
        set_voxel_size({.description = description, .resolution = {resolution[0], resolution[1]}}, stack);
        return stack;
    });
}

mazepath_code mazepath_web_read_picture(const uint8_t* pixels, int32_t width, int32_t height, int32_t channels,
                                        const char* head, size_t count, const mazepath_read_options* options,
                                        mazepath_map** map) {
    return answer_with_map(map, [&] {
        return read_decoded_picture(image_at(pixels, width, height, channels), {head, count}, to_cpp(options));
    });
}

mazepath_code mazepath_web_read_level(const char* elements, const mazepath_read_options* options, mazepath_map** map) {
    return answer_with_map(map, [&] {
        return read_level(take_element(elements), {unpack, open_level}, to_cpp(options));
    });
}

mazepath_code mazepath_web_ros_image(const char* yaml, const mazepath_bytes** path) {
    return answer(path, [&] { return new_bytes(check_ros_file(take_element(yaml)).image); });
}

mazepath_code mazepath_web_read_ros(const uint8_t* pixels, int32_t width, int32_t height, int32_t channels,
                                    const char* yaml, const mazepath_read_options* options, mazepath_map** map) {
    return answer_with_map(map, [&] {
        const RosSettings settings = check_ros_file(take_element(yaml)).settings;
        return read_ros(image_at(pixels, width, height, channels), settings, to_cpp(options));
    });
}
}
