// Writes a grid's walls in the three text formats.
#include <string>

#include "mazepath/generate.hpp"

namespace mazepath {

namespace {

void write_rows(std::ostream& output, const Grid& grid, std::int32_t floor_rows, TextFormat format,
                const Control& control) {
    if (grid.has_costs()) throw UnsupportedError("this grid has costs, and these formats hold only walls");
    const std::string width = std::to_string(grid.width());
    const std::string height = std::to_string(grid.height());
    std::string_view wall_and_open = "#.";
    std::size_t pitch = 1;
    if (format == TextFormat::classic) {
        output << height << ' ' << width << '\n';
        wall_and_open = "10";
        pitch = 2;
    } else if (format == TextFormat::movingai) {
        output << "type octile\nheight " << height << "\nwidth " << width << "\nmap\n";
        wall_and_open = "@.";
    }
    std::string line((grid.width() - 1) * pitch + 1, ' ');
    line += '\n';
    for (std::int32_t y = 0; y < grid.height() && output; ++y) {
        control.poll(y, grid.height());
        for (std::int32_t x = 0; x < grid.width(); ++x) {
            line[x * pitch] = wall_and_open[grid.bits().test(Point{x, y}) ? 1 : 0];
        }
        output << (floor_rows > 0 && y % (floor_rows + 1) == floor_rows ? std::string_view("\n") : line);
    }
}

}  // namespace

void write_text(std::ostream& output, const Grid& grid, TextFormat format, const Control& control) {
    write_rows(output, grid, 0, format, control);
}

void write_map(std::ostream& output, const Map& map, TextFormat format, const Control& control) {
    if (map.frame.has_floors() && format != TextFormat::text)
        throw UnsupportedError("only the text format can hold several floors; choose that format");
    write_rows(output, map.grid, map.frame.floor_rows, format, control);
}

}  // namespace mazepath
