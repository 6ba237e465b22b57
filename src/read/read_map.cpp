// The one table that recognises formats by their content.
#include <array>

#include "read/formats.hpp"
#include "read/text.hpp"

namespace mazepath {
namespace {

struct Format {
    bool is_text;
    bool (*matches)(std::string_view head, const ReadOptions& options);
    Map (*read)(detail::Source& source, const ReadOptions& options);
};

// The first that matches is taken.
constexpr std::array<Format, 5> formats{{
    {false, detail::is_npy, detail::read_npy},
    {true, detail::is_moving_ai, detail::read_moving_ai},
    {true, detail::is_pasted_array, detail::read_pasted_array},
    {true, detail::is_thin_walls, detail::read_thin_walls},
    {true, detail::is_table, detail::read_table},
}};

}  // namespace

Map read_map(std::istream& input, const ReadOptions& options) {
    detail::Source source(input);
    const std::string_view head = source.head(detail::Source::block);
    if (head.empty()) throw InputError("the file is empty; it needs at least one row of cells");
    for (const Format& format : formats) {
        if (format.is_text) detail::require_text(head);
        if (format.matches(head, options)) return format.read(source, options);
    }
    return detail::read_symbols(source, options);
}

}  // namespace mazepath
