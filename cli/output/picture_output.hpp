// A drawing of a map, written where -o says.
#pragma once

#include <filesystem>
#include <string>

#include "mazepath/draw.hpp"
#include "mazepath/files.hpp"
#include "output/destination.hpp"

namespace mazepath::cli::inline output {

inline constexpr Format png_format{"png", ".png", true};
inline constexpr Format svg_format{"svg", ".svg"};

/// A picture gets passed around, so its title names no folder.
[[nodiscard]] inline std::string title_of(const Map& map) {
    if (!map.title.empty()) return map.title;
    return map.files.front() == "-" ? "standard input" : std::filesystem::path(map.files.front()).filename().string();
}

/// Takes what `draw_image` takes, and writes SVG if the destination asks for that, or else PNG.
template <class... Shown>
void write_picture(Destination& destination, const Map& map, const Shown&... shown) {
    destination.write([&](std::ostream& out) {
        if (destination.format() == svg_format.name) return write_svg(out, map, shown..., title_of(map));
        write_png(out, draw_image(map, shown...));
    });
}

}  // namespace mazepath::cli::inline output
