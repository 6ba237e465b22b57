// The one table that recognises formats by their content.
#include <array>
#include <sstream>
#include <utility>

#include "picture/pixels.hpp"
#include "read/cell_walls/cell_formats.hpp"
#include "read/formats/formats.hpp"
#include "read/text/characters.hpp"
#include "read/tile_options.hpp"

namespace mazepath {

namespace cell_walls = detail::read::cell_walls;
namespace formats = detail::read::formats;
namespace text = detail::read::text;

namespace {

struct Format {
    bool is_text;
    /// Whether the format is recognised by its letters. With `ReadOptions::keys` or `tiles`, letters are cells instead.
    bool is_lettered;
    bool (*matches)(std::string_view head, const ReadOptions& options);
    Map (*read)(text::Scanner& scanner, const ReadOptions& options);
};

// The first format that matches is used, so formats with a signature come first.
constexpr std::array<Format, 14> format_table{{
    {false, false, formats::is_npy, formats::read_npy},
    {false, true, cell_walls::is_micromouse, cell_walls::read_micromouse},
    {false, false, formats::is_foreign, formats::refuse_foreign},
    {true, false, formats::is_saved_maze, formats::read_saved_maze},
    {true, false, formats::is_ascii_raster, formats::read_ascii_raster},
    {true, false, formats::is_moving_ai, formats::read_moving_ai},
    {true, false, formats::is_voxel_map, formats::read_voxel_map},
    {true, false, cell_walls::is_pyamaze, cell_walls::read_pyamaze},
    {true, false, cell_walls::is_json_cells, cell_walls::read_json_cells},
    {true, true, formats::is_long_string, formats::read_long_string},
    {true, true, cell_walls::is_wall_bits, cell_walls::read_wall_bits},
    {true, false, formats::is_pasted_array, formats::read_pasted_array},
    {true, true, formats::is_thin_walls, formats::read_thin_walls},
    {true, false, formats::is_table, formats::read_table},
}};

Map read_any_format(text::Scanner& scanner, const ReadOptions& options) {
    const std::string_view head = scanner.head(text::Scanner::block);
    if (head.empty()) throw InputError("the file is empty; it needs at least one row of cells");
    bool is_text = false;
    for (const Format& format : format_table) {
        if (format.is_text && !std::exchange(is_text, true)) text::require_text(head);
        if ((options.keys || options.tiles) && format.is_lettered) continue;
        if (format.matches(head, options)) return format.read(scanner, options);
    }
    return formats::read_symbols(scanner, options);
}

void refuse_unread_options(const Map& map, const ReadOptions& options) {
    const auto refuse_if = [&](bool is_unread, Option option) {
        if (is_unread) {
            throw UnsupportedError(Message{"the file reads as " + map.format + ", which does not work with ", option,
                                           "; use rows of symbols, or a table"});
        }
    };
    refuse_if(options.floors && !options.heights && !map.frame.has_floors(), Option::floors);
    refuse_if(options.arrows && map.arrows.empty(), Option::arrows);
    refuse_if(options.keys && map.keys.empty(), Option::keys);
    refuse_if(options.tiles && map.tiles.empty(), Option::tiles);
}

// An error should suggest `costs` only if the file can be read with `costs`. If it cannot, the error of that second
// reading replaces the suggestion.
void check_costs_as_remedy(const InputError& error, const std::string& file, ReadOptions options) {
    if (error.option() != Option::costs || std::exchange(options.costs, true) || options.invert || options.tiles)
        return;
    std::istringstream input(file);
    text::Scanner scanner(input, options.control);
    try {
        static_cast<void>(read_any_format(scanner, options));
    } catch (const InputError& as_costs) {
        const std::string_view message = error.what();
        Message both{std::string(message.substr(0, message.rfind("; "))) +
                     ", and the file is not a table of costs either: "};
        throw InputError(both += as_costs.message());
    }
}

}  // namespace

Map read_map(std::istream& input, const ReadOptions& options) {
    detail::picture::refuse_picture_options(options);
    detail::read::refuse_level_options(options);
    text::Scanner scanner(input, options.control);
    const std::string head(scanner.head(text::Scanner::block));
    try {
        Map map = read_any_format(scanner, options);
        if (options.tiles && map.grid.has_costs()) map.costs_to_tiles();
        refuse_unread_options(map, options);
        return map;
    } catch (const InputError& error) {
        if (head.size() < text::Scanner::block) check_costs_as_remedy(error, head, options);
        throw;
    }
}

}  // namespace mazepath
