// Recognises GDAL's virtual rasters, and finds the files that they name.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "read/levels/elements.hpp"
#include "read/text/characters.hpp"

namespace mazepath::detail::read::rasters {

[[nodiscard]] inline bool is_virtual(const std::filesystem::path& path) {
    std::string head(1024, 0);
    std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
    return contains(head, "<VRTDataset");
}

/// The file that the element `source` calls `name`, in a virtual raster that lies in `folder`.
[[nodiscard]] inline std::filesystem::path path_of_source(const Element& source, std::string_view name,
                                                          const std::filesystem::path& folder) {
    const auto relative = std::ranges::find(source.children, "relativetovrt",
                                            [](const Element& attribute) { return to_lower(attribute.name); });
    const bool is_relative = relative != source.children.end() && std::strtol(relative->text.c_str(), nullptr, 10) != 0;
    return is_relative ? folder / name : std::filesystem::path(name);
}

}  // namespace mazepath::detail::read::rasters
