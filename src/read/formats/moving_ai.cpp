// Reads the maps of the Moving AI benchmarks: a header of keys and values, the word "map", then the rows.
#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

#include "read/formats/formats.hpp"
#include "read/text/characters.hpp"
#include "read/text/grid_rows.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::formats {
namespace {

constexpr std::uint8_t no_terrain = 2;

struct Size {
    std::int64_t width = -1;
    std::int64_t height = -1;
};

std::int64_t parse_side(std::string_view text) {
    std::int64_t side = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), side);
    if (error == std::errc::result_out_of_range) return std::numeric_limits<std::int64_t>::max();
    if (end != text.data() + text.size() || side < 0)
        throw InputError(quote(text) + " is no size; write a whole number");
    return side;
}

Size read_header(Scanner& scanner) {
    Size size;
    while (const std::optional<std::string_view> line = scanner.next_line()) {
        const std::string lower = to_lower(*line);
        const Fields words = split(lower, ' ');
        if (words.empty()) continue;
        if (words[0] == "version") throw InputError("this is a scenario, which holds only queries; give its .map file");
        if (words[0] == "map" && size.width >= 0 && size.height >= 0) return size;
        if (words.size() != 2 || (words[0] != "type" && words[0] != "width" && words[0] != "height")) break;
        if (words[0] == "type" && words[1] != "octile") {
            throw InputError("type " + quote(words[1]) + " is another format; only 'type octile' maps can be read");
        }
        if (words[0] != "type") (words[0] == "width" ? size.width : size.height) = parse_side(words[1]);
        if (size.width >= 0 && size.height >= 0) Grid::check_size(size.width, size.height);
    }
    throw InputError("a Moving AI map starts with the lines 'type octile', 'height N', 'width N' and 'map'");
}

// For each byte: 0 for open, 1 for a wall, or `no_terrain`.
std::array<std::uint8_t, 256> terrain(const ReadOptions& options) {
    const std::string walls = to_lower(options.wall.empty() ? "@otw" : options.wall);
    std::array<std::uint8_t, 256> table{};
    for (char32_t c = 0; c < table.size(); ++c) {
        const bool is_wall = walls.find(static_cast<char>(to_lower(c))) != std::string::npos;
        table[c] = is_wall != options.invert ? 1 : 0;
        if (!is_wall && !is_among(to_lower(c), U".gs@otw")) table[c] = no_terrain;
    }
    return table;
}

GridRows read_rows(Scanner& scanner, Size size, const std::array<std::uint8_t, 256>& table) {
    GridRows rows;
    std::vector<std::uint8_t> walls;
    while (const std::optional<std::string_view> line = scanner.next_line()) {
        const std::string_view row = trim(*line);
        if (row.empty()) continue;
        if (rows.height() == size.height) throw InputError("this row is past the header's height; correct one of them");
        if (std::ssize(row) != size.width) {
            throw InputError("this row has " + count_of(row.size(), "cell") + " where the header's width is " +
                             std::to_string(size.width) + "; the file may be cut off or damaged");
        }
        walls.resize(row.size());
        std::ranges::transform(row, walls.begin(), [&](unsigned char c) { return table[c]; });
        const std::string_view codes(reinterpret_cast<const char*>(walls.data()), walls.size());
        if (const std::size_t x = codes.find(no_terrain); x != std::string_view::npos) {
            throw InputError(Message{quote(row.substr(x, 1)) + " is no Moving AI terrain; if it is a wall, add it to ",
                                     Message::Setting(Option::wall, "@OTW")});
        }
        rows.add(walls);
        scanner.found_data();
    }
    if (rows.height() < size.height) {
        throw InputError("the file is cut off after " + std::to_string(rows.height()) + " of its " +
                         count_of(size.height, "row") + "; fetch or save it again");
    }
    return rows;
}

}  // namespace

// A scenario matches too, so that it is refused by name.
bool is_moving_ai(std::string_view head, const ReadOptions& /*options*/) {
    const std::string start = to_lower(from_first_word(head).substr(0, 200));
    return (start.starts_with("type") && (contains(start, "octile") || contains(start, "height"))) ||
           (start.starts_with("version") && contains(start, ".map"));
}

Map read_moving_ai(Scanner& scanner, const ReadOptions& options) {
    if (options.costs) throw InputError(Message{"a Moving AI map has no costs; leave out ", Option::costs});
    GridRows rows = scanner.locating([&] { return read_rows(scanner, read_header(scanner), terrain(options)); });
    const std::string walls = options.wall.empty() ? "@, O, T and W" : "the symbols " + quote(options.wall);
    return {.grid = rows.finish(options.control),
            .moves = Moves::eight,
            .format = "Moving AI map",
            .notes = {walls + (options.invert ? " are open" : " are walls")},
            .corners_are_ends = false};
}

}  // namespace mazepath::detail::read::formats
