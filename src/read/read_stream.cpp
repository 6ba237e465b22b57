// Tries the formats in turn.
#include <array>
#include <utility>

#include "read/formats/formats.hpp"
#include "read/text/characters.hpp"

namespace mazepath {
namespace detail::read::formats {
namespace {

// The first format that matches is used, so formats with a signature come first.
Map read_any_format(std::string_view head, Scanner& scanner, const ReadOptions& options) {
    if (head.empty()) throw InputError("the file is empty; it needs at least one row of cells");
    // With these options letters are cells, so they show no format.
    constexpr std::array lettered{read_micromouse, read_long_string, read_wall_bits, read_thin_walls};
    const bool are_letters_cells = options.keys || options.tiles;
    if (!is_npy(head) && (are_letters_cells || !is_micromouse(head))) {
        if (const char* const refusal = refusal_of(head)) throw InputError(refusal);
        require_text(head);
    }
    for (FormatReader* const read :
         {read_npy, read_micromouse, read_saved_maze, read_ascii_raster, read_moving_ai, read_voxel_map, read_pyamaze,
          read_json_cells, read_long_string, read_wall_bits, read_pasted_array, read_thin_walls, read_table}) {
        if (are_letters_cells && is_one_of(read, lettered)) continue;
        if (std::optional<Map> map = read(head, scanner, options)) return std::move(*map);
    }
    return read_symbols(scanner, options);
}

// An error should suggest `costs` only if the file can be read with `costs`. If it cannot, the error of that second
// reading replaces the suggestion.
void check_costs_as_remedy(const InputError& error, const std::string& file, ReadOptions options) {
    if (error.option() != Option::costs || std::exchange(options.costs, true) || options.invert || options.tiles)
        return;
    Scanner scanner(file);
    try {
        static_cast<void>(read_any_format(file, scanner, options));
    } catch (const InputError& as_costs) {
        const std::string_view message = error.what();
        Message both{std::string(message.substr(0, message.rfind("; "))) +
                     ", and the file is not a table of costs either: "};
        throw InputError(both += as_costs.message());
    }
}

}  // namespace
}  // namespace detail::read::formats

Map read_map(std::istream& input, const ReadOptions& options) {
    using namespace detail::read;
    refuse_tile_clashes(options);
    refuse_options(options, "text",
                   {Option::threshold, Option::wall_colour, Option::layer, Option::level, Option::page});
    Scanner scanner(input, options.control);
    const std::string head(scanner.head(Scanner::block));
    try {
        Map map = formats::read_any_format(head, scanner, options);
        if (options.tiles && map.grid.has_costs()) map.costs_to_tiles();
        for (const auto& [option, is_read] : {std::pair{Option::floors, options.heights || map.frame.has_floors()},
                                              {Option::arrows, !map.arrows.empty()},
                                              {Option::keys, !map.keys.empty()},
                                              {Option::tiles, !map.tiles.empty()}}) {
            if (!is_read) refuse_options(options, "the file reads as " + map.format + ", which", {option});
        }
        return map;
    } catch (const InputError& error) {
        if (head.size() < Scanner::block) formats::check_costs_as_remedy(error, head, options);
        throw;
    }
}

}  // namespace mazepath
