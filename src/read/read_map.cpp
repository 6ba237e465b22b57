// Reads plain grids of single characters.
#include <sstream>

#include "mazepath/read.hpp"

namespace mazepath {

Map read_map(std::istream& input, const ReadOptions& /*options*/) {
    std::vector<std::string> rows;
    for (std::string line; std::getline(input, line);) {
        if (line.find_first_of("01") != std::string::npos) std::erase(line, ' ');
        std::erase(line, '\r');
        if (!line.empty()) rows.push_back(line);
    }
    const bool moving_ai = rows.size() > 4 && rows[0] == "type octile";
    if (moving_ai) rows.erase(rows.begin(), rows.begin() + 4);
    if (rows.empty()) throw InputError("the file is empty");
    Map map{.grid = Grid(static_cast<std::int64_t>(rows[0].size()), static_cast<std::int64_t>(rows.size()))};
    map.moves = moving_ai ? Moves::eight : Moves::four;
    for (std::int32_t y = 0; y < map.grid.height(); ++y) {
        std::vector<std::uint8_t> walls;
        for (const char c : rows[y]) walls.push_back(std::string_view("1#@TW").find(c) != std::string_view::npos);
        map.grid.set_wall_row(y, walls);
    }
    return map;
}

}  // namespace mazepath
