// Writes a grid's walls in the three text formats.
#include <string>

#include "mazepath/generate.hpp"

namespace mazepath {

void write_text(std::ostream& output, const Grid& grid, TextFormat format, const Control& control) {
    if (grid.has_costs()) throw UnsupportedError("this grid has costs, and these formats hold only walls");
    const std::string width = std::to_string(grid.width());
    const std::string height = std::to_string(grid.height());
    std::string_view wall_and_floor = "#.";
    std::size_t pitch = 1;
    if (format == TextFormat::classic) {
        output << height << ' ' << width << '\n';
        wall_and_floor = "10";
        pitch = 2;
    } else if (format == TextFormat::movingai) {
        output << "type octile\nheight " << height << "\nwidth " << width << "\nmap\n";
        wall_and_floor = "@.";
    }
    std::string line((grid.width() - 1) * pitch + 1, ' ');
    line += '\n';
    for (std::int32_t y = 0; y < grid.height() && output; ++y) {
        control.poll(y, grid.height());
        for (std::int32_t x = 0; x < grid.width(); ++x) {
            line[x * pitch] = wall_and_floor[grid.bits().test(Point{x, y}) ? 1 : 0];
        }
        output << line;
    }
}

}  // namespace mazepath
