// Reads the maps of the Moving AI benchmarks: a header of keys and values, the word "map", then the rows.
#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

#include "read/formats/formats.hpp"
#include "read/text/characters.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::formats {
namespace {

enum class Ground : std::uint8_t { open, wall, unknown };
using Terrain = std::array<Ground, 256>;

struct Size {
    std::int64_t width = -1;
    std::int64_t height = -1;
};

std::int64_t parse_side(std::string_view text) {
    std::int64_t side = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), side);
    if (error == std::errc::result_out_of_range) return std::numeric_limits<std::int64_t>::max();
    if (end != text.data() + text.size() || side < 0)
        throw InputError(quote(text) + " is not a size; write a whole number");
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

Terrain terrain_under(const ReadOptions& options) {
    const std::string walls = to_lower(options.wall.empty() ? "@otw" : options.wall);
    Terrain terrain{};
    for (char32_t c = 0; c < terrain.size(); ++c) {
        const bool is_wall = walls.find(static_cast<char>(to_lower(c))) != std::string::npos;
        terrain[c] = is_wall != options.invert ? Ground::wall : Ground::open;
        if (is_wall || is_among(to_lower(c), U".gs@otw")) continue;
        terrain[c] = options.tiles && c > ' ' && c < 0x7f ? Ground::wall : Ground::unknown;
    }
    return terrain;
}

Tile tile_of(unsigned char symbol) { return is_digit(symbol) ? symbol - '0' : symbol_tile(symbol); }

Tiles read_rows(Scanner& scanner, Size size, const Terrain& terrain) {
    Tiles tiles;
    std::vector<Tile> kinds;
    std::int64_t rows = 0;
    while (const std::optional<std::string_view> line = scanner.next_line()) {
        const std::string_view row = trim(*line);
        if (row.empty()) continue;
        if (rows++ == size.height) throw InputError("this row is past the header's height; correct one of them");
        if (std::ssize(row) != size.width) {
            throw InputError("this row has " + count_of(row.size(), "cell") + " where the header's width is " +
                             std::to_string(size.width) + "; the file may be cut off or damaged");
        }
        const auto is_unknown = [&](unsigned char c) { return terrain[c] == Ground::unknown; };
        if (const std::size_t x = std::ranges::find_if(row, is_unknown) - row.begin(); x < row.size()) {
            throw InputError(
                Message{quote(row.substr(x, 1)) + " is not a Moving AI terrain; if it is a wall, add it to ",
                        Message::Setting(Option::wall, "@OTW")});
        }
        kinds.resize(row.size());
        std::ranges::transform(row, kinds.begin(), tile_of);
        tiles.append(kinds);
        scanner.found_data();
    }
    if (rows < size.height) {
        throw InputError("the file is cut off after " + std::to_string(rows) + " of its " +
                         count_of(size.height, "row") + "; download or save it again");
    }
    tiles.open_kinds.listed.clear();
    for (std::size_t c = 0; c < terrain.size(); ++c) {
        if (terrain[c] == Ground::open) tiles.open_kinds.listed.push_back(tile_of(static_cast<unsigned char>(c)));
    }
    return tiles;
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
    const Size size = scanner.locating([&] { return read_header(scanner); });
    Tiles tiles = scanner.locating([&] { return read_rows(scanner, size, terrain_under(options)); });
    Map map{.grid = Grid(size.width, size.height),
            .moves = Moves::eight,
            .format = "Moving AI map",
            .report = {.corners_are_ends = false}};
    map.set_tiles(std::move(tiles));
    const std::string walls = options.wall.empty() ? "@, O, T and W" : "the symbols " + quote(options.wall);
    map.notes = {options.tiles ? "each cell is a kind of tile" : walls + (options.invert ? " are open" : " are walls")};
    const auto is_water = [](Tile kind) { return (kind | ' ') == symbol_tile('w'); };
    if (options.wall.empty() && !options.invert && std::ranges::any_of(map.tiles.kinds(), is_water)) {
        map.report.other_tile_costs = water_tile_costs;
        if (!options.tiles) map.notes.emplace_back("a query with both ends on W goes over water alone");
    }
    return map;
}

}  // namespace mazepath::detail::read::formats
