// Reads the maps of the Moving AI benchmarks: a header of keys and values, the word "map", then the rows.
#include <algorithm>
#include <array>

#include "read/formats/formats.hpp"
#include "read/text/characters.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::formats {
namespace {

Point read_header(Scanner& scanner) {
    Point size{-1, -1};
    while (const std::optional<std::string_view> line = scanner.next_line()) {
        const std::string lower = to_lower(*line);
        const Fields words = split(lower, ' ');
        if (words.empty()) continue;
        if (words[0] == "version") throw InputError("this is a scenario, which holds only queries; give its .map file");
        if (words[0] == "map" && size.x >= 0 && size.y >= 0) return size;
        if (words.size() != 2 || !is_one_of(words[0], std::array{"type", "width", "height"})) break;
        const std::optional<std::int32_t> side = parse_count(words[1]);
        if (words[0] == "type" && words[1] != "octile")
            throw InputError("type " + quote(words[1]) + " is another format; only 'type octile' maps can be read");
        if (words[0] == "type") continue;
        if (!side) throw InputError(quote(words[1]) + " is not a size; write a whole number within the limit");
        (words[0] == "width" ? size.x : size.y) = *side;
        if (size.x >= 0 && size.y >= 0) Grid::check_size(size.x, size.y);
    }
    throw InputError("a Moving AI map starts with the lines 'type octile', 'height N', 'width N' and 'map'");
}

Tile tile_of(unsigned char symbol) { return is_digit(symbol) ? symbol - '0' : symbol_tile(symbol); }

void require_terrain(std::string_view row, const std::array<bool, 256>& is_known) {
    const auto unknown = std::ranges::find_if(row, [&](unsigned char c) { return !is_known[c]; });
    if (unknown == row.end()) return;
    throw InputError(Message{quote({&*unknown, 1}) + " is not a Moving AI terrain; if it is a wall, add it to ",
                             Message::Setting(Option::wall, "@OTW")});
}

Tiles read_rows(Scanner& scanner, Point size, const ReadOptions& options) {
    Tiles tiles;
    tiles.open_kinds.listed.clear();
    // A header may promise more than its file holds.
    tiles.reserve(std::min<std::size_t>(std::size_t{1} * size.x * size.y, 1U << 24U));
    const std::string walls = to_lower(options.wall.empty() ? "@otw" : options.wall);
    std::array<bool, 256> is_known{};
    for (unsigned char c = '!'; c < 0x7f; ++c) {
        const bool is_wall = contains(walls, to_lower(std::string(1, static_cast<char>(c))));
        const bool is_terrain = is_wall || is_among(to_lower(c), U".gs@otw");
        if (is_terrain && is_wall == options.invert) tiles.open_kinds.listed.push_back(tile_of(c));
        is_known[c] = is_terrain || options.tiles;
    }
    std::vector<Tile> kinds;
    std::int32_t rows = 0;
    while (const std::optional<std::string_view> line = scanner.next_line()) {
        const std::string_view row = trim(*line);
        if (row.empty()) continue;
        if (rows++ == size.y) throw InputError("this row is past the header's height; correct one of them");
        if (std::ssize(row) != size.x) {
            throw InputError("this row has " + count_of(row.size(), "cell") + " where the header's width is " +
                             std::to_string(size.x) + "; the file may be cut off or damaged");
        }
        const std::size_t old_kinds = tiles.kinds().size();
        kinds.resize(row.size());
        std::ranges::transform(row, kinds.begin(), [](unsigned char c) { return tile_of(c); });
        tiles.append(kinds);
        if (tiles.kinds().size() > old_kinds) require_terrain(row, is_known);
        scanner.found_data();
    }
    if (rows == size.y) return tiles;
    throw InputError("the file is cut off after " + std::to_string(rows) + " of its " + count_of(size.y, "row") +
                     "; download or save it again");
}

}  // namespace

std::optional<Map> read_moving_ai(std::string_view head, Scanner& scanner, const ReadOptions& options) {
    // A scenario matches too, so that it is refused by name.
    const std::string start = to_lower(from_first_word(head).substr(0, 200));
    const bool is_map = start.starts_with("type") && (contains(start, "octile") || contains(start, "height"));
    if (!is_map && !(start.starts_with("version") && contains(start, ".map"))) return {};
    refuse_options(options, "a Moving AI map", {Option::costs});
    const Point size = scanner.locating([&] { return read_header(scanner); });
    Tiles tiles = scanner.locating([&] { return read_rows(scanner, size, options); });
    Map map{.grid = Grid(size.x, size.y),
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
