// The one table that recognises formats by their content.
#include <array>

#include "read/formats.hpp"
#include "read/text.hpp"

namespace mazepath {

namespace reading = detail::reading;

namespace {

struct Format {
    bool is_text;
    bool (*matches)(std::string_view head, const ReadOptions& options);
    Map (*read)(reading::Scanner& scanner, const ReadOptions& options);
};

// The first that matches is taken.
constexpr std::array<Format, 6> formats{{
    {false, reading::is_npy, reading::read_npy},
    {true, reading::is_moving_ai, reading::read_moving_ai},
    {true, reading::is_long_string, reading::read_long_string},
    {true, reading::is_pasted_array, reading::read_pasted_array},
    {true, reading::is_thin_walls, reading::read_thin_walls},
    {true, reading::is_table, reading::read_table},
}};

}  // namespace

Map read_map(std::istream& input, const ReadOptions& options) {
    reading::Scanner scanner(input);
    const std::string_view head = scanner.head(reading::Scanner::block);
    if (head.empty()) throw InputError("the file is empty; it needs at least one row of cells");
    for (const Format& format : formats) {
        if (format.is_text) reading::require_text(head);
        if (format.matches(head, options)) return format.read(scanner, options);
    }
    return reading::read_symbols(scanner, options);
}

}  // namespace mazepath
