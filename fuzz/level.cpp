// Fuzzes the reader of levels, on elements that are written as name=text, name{ and }, one on each line.
#include "mazepath/detail/level.hpp"

#include <sstream>

#include "fuzz.hpp"

namespace {

// NOLINTNEXTLINE(misc-no-recursion): the depth is limited
mazepath::detail::Element take_element(std::istream& lines, std::string name, std::size_t depth) {
    mazepath::detail::Element element{std::move(name)};
    for (std::string line; std::getline(lines, line) && line != "}";) {
        const std::size_t equals = std::min(line.find('='), line.size());
        if (line.ends_with('{') && depth < mazepath::detail::Element::max_depth) {
            element.children.push_back(take_element(lines, line.substr(0, line.size() - 1), depth + 1));
        } else if (equals == 0) {
            element.text = line.substr(line.empty() ? 0 : 1);
        } else {
            element.children.push_back({line.substr(0, equals), line.substr(std::min(equals + 1, line.size()))});
        }
    }
    return element;
}

}  // namespace

void fuzz::run(std::string_view bytes) {
    mazepath::ReadOptions options = take_options(bytes);
    options.layer = options.unknown_open ? "1,things" : "";
    options.level = options.unknown_open && bytes.find("layerInstances") != std::string_view::npos ? "1" : "";
    if (options.wall == "#X") options.wall = "water,door";
    std::istringstream lines{std::string(bytes)};
    const mazepath::detail::Element root = take_element(lines, "map", 1);
    const auto as_it_is = [](const std::string& /*method*/, std::string_view packed, std::size_t /*size*/) {
        return std::string(packed);
    };
    // A child of the root stands for the file of its name.
    const auto open = [&](const std::string& path) -> std::optional<mazepath::detail::Element> {
        const auto file = std::ranges::find(root.children, path, &mazepath::detail::Element::name);
        return file != root.children.end() ? std::optional(*file) : std::nullopt;
    };
    const mazepath::Map map = read_level(root, {as_it_is, open}, options);
    require(map.tiles.size() == mazepath::detail::count_cells(map.size()));
    for (const mazepath::MapObject& object : map.objects) {
        for (const auto& [first, last] : object.runs)
            require(first <= last && map.contains(mazepath::to_place(first)) && map.contains(mazepath::to_place(last)));
    }
    check(map);
}
