// Reads the tables that pyamaze saves: a line for each cell, with "(row, column)" and 1 for each open side.
#include <algorithm>
#include <array>

#include "read/cell_walls/cell_codes.hpp"
#include "read/cell_walls/cell_formats.hpp"
#include "read/text/characters.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::cell_walls {
namespace {

constexpr std::string_view pyamaze_header = "cellewns";
// In the order of the columns.
constexpr BitLayout pyamaze_layout{.north = 4, .east = 1, .south = 8, .west = 2, .set_is_wall = false};

bool is_pyamaze_header(std::string_view line) { return plain_name(line) == pyamaze_header; }

// Whatever the separator and the quotes, a line is six numbers.
PlacedCode parse_cell(std::string_view line) {
    std::string spaced(line);
    std::ranges::replace_if(
        spaced, [](char c) { return is_among(c, U"\"(),;"); }, ' ');
    const Fields fields = split(spaced, ' ');
    std::array<std::int32_t, 6> numbers{};
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        numbers[i] = fields.size() == numbers.size() ? parse_count(fields[i]).value_or(-1) : -1;
        if (numbers[i] < 0 || (i >= 2 && numbers[i] > 1)) {
            throw InputError(quote(line) + " is no cell of pyamaze; write \"(row, column)\" and then four of 0 or 1");
        }
    }
    return {{numbers[1], numbers[0]},
            static_cast<std::uint8_t>(numbers[2] | numbers[3] << 1 | numbers[4] << 2 | numbers[5] << 3)};
}

}  // namespace

bool is_pyamaze(std::string_view head, const ReadOptions& /*options*/) {
    constexpr std::size_t room_for_titles = 512;
    return contains(plain_name(head.substr(0, room_for_titles)), pyamaze_header);
}

Map read_pyamaze(Scanner& scanner, const ReadOptions& options) {
    std::vector<PlacedCode> cells;
    bool has_header = false;
    scanner.locating([&] {
        while (const std::optional<std::string_view> line = scanner.next_line()) {
            if (has_header && !is_empty_row(*line) && !is_fence(*line)) {
                cells.push_back(parse_cell(*line));
                scanner.found_data();
            }
            has_header = has_header || is_pyamaze_header(*line);
        }
    });
    Map map = CellCodes(cells).to_map(std::array{pyamaze_layout}, options);
    map.format = "pyamaze table";
    map.notes.emplace_back("its cell (1, 1) is the top left one, and counts as 0,0");
    return map;
}

}  // namespace mazepath::detail::read::cell_walls
