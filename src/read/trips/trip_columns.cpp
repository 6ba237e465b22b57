// A column's name joins a word for an end and a word for an axis, in either order.
#include "read/trips/trip_columns.hpp"

#include <algorithm>

#include "mazepath/error.hpp"
#include "read/text/characters.hpp"

namespace mazepath::detail::read::trips {
namespace {

// Which of sx, sy, gx and gy a column's name means, as in "sx", "Start X", "x1", "goal_row" or "from.col".
std::optional<std::size_t> column_meaning(std::string_view field) {
    // In both lists the two meanings take turns.
    constexpr std::array<std::string_view, 5> axes{"x", "y", "col", "row", "column"};
    constexpr std::array<std::string_view, 16> ends{"s",     "g",   "start",  "goal",       "from", "to",
                                                    "1",     "2",   "source", "target",     "src",  "dst",
                                                    "begin", "end", "origin", "destination"};
    const std::string name = plain_name(field.substr(0, field.find_first_of("([")));
    for (std::size_t end = 0; end < ends.size(); ++end) {
        for (std::size_t axis = 0; axis < axes.size(); ++axis) {
            const bool is_named =
                name == std::string(ends[end]).append(axes[axis]) || name == std::string(axes[axis]).append(ends[end]);
            if (is_named) return end % 2 * 2 + axis % 2;
        }
    }
    return {};
}

}  // namespace

std::optional<TripColumns> find_trip_columns(const Fields& names, char separator) {
    TripColumns columns{};
    std::array<int, 4> times_named{};
    bool is_in_order = true;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const std::optional<std::size_t> meaning = column_meaning(names[i]);
        if (!meaning) continue;
        columns[*meaning] = i;
        ++times_named[*meaning];
        is_in_order = is_in_order && *meaning == i;
    }
    if (std::ranges::count(times_named, 1) == 4) return columns;
    // Between spaces, these may be the words of a title.
    if (is_in_order || separator == ' ') return {};
    throw InputError("these names do not tell the four columns apart; name them sx, sy, gx and gy");
}

}  // namespace mazepath::detail::read::trips
