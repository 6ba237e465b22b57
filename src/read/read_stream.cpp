// The one table that recognises formats by their content.
#include <array>

#include "read/formats/formats.hpp"
#include "read/text/characters.hpp"

namespace mazepath {

namespace formats = detail::read::formats;
namespace text = detail::read::text;

namespace {

struct Format {
    bool is_text;
    bool (*matches)(std::string_view head, const ReadOptions& options);
    Map (*read)(text::Scanner& scanner, const ReadOptions& options);
};

// The first that matches is taken.
constexpr std::array<Format, 6> format_table{{
    {false, formats::is_npy, formats::read_npy},
    {true, formats::is_moving_ai, formats::read_moving_ai},
    {true, formats::is_long_string, formats::read_long_string},
    {true, formats::is_pasted_array, formats::read_pasted_array},
    {true, formats::is_thin_walls, formats::read_thin_walls},
    {true, formats::is_table, formats::read_table},
}};

}  // namespace

Map read_map(std::istream& input, const ReadOptions& options) {
    text::Scanner scanner(input, options.control);
    const std::string_view head = scanner.head(text::Scanner::block);
    if (head.empty()) throw InputError("the file is empty; it needs at least one row of cells");
    for (const Format& format : format_table) {
        if (format.is_text) text::require_text(head);
        if (format.matches(head, options)) return format.read(scanner, options);
    }
    return formats::read_symbols(scanner, options);
}

}  // namespace mazepath
