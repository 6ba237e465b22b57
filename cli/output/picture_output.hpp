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

/// Pictures are often shared, so a title has only the file's name, without its folder.
[[nodiscard]] inline std::string title_of(const Map& map) {
    if (!map.title.empty()) return map.title;
    return map.files.front() == "-" ? "standard input" : std::filesystem::path(map.files.front()).filename().string();
}

/// Writes SVG if the destination asks for that, or else PNG.
inline void write_picture(Destination& destination, const Drawing& drawing) {
    destination.write([&](std::ostream& out) {
        if (destination.format() == svg_format.name) return drawing.write_svg(out, title_of(drawing.map));
        write_png(out, drawing.image());
    });
}

}  // namespace mazepath::cli::inline output
