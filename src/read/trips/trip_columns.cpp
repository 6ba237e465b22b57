// A column's name joins a word for an end and a word for an axis, in either order.
#include "read/trips/trip_columns.hpp"

#include <algorithm>

#include "mazepath/error.hpp"
#include "read/text/characters.hpp"

namespace mazepath::detail::read::trips {
namespace {

// The column that a name means, as in "sx", "Start X", "x1", "goal_row" or "from.col". Null if it is another.
std::size_t* named_column(std::string_view field, TripColumns& columns, bool has_goals) {
    constexpr std::array<std::string_view, 7> axes{"x", "y", "z", "col", "row", "floor", "column"};
    // The start and the goal take turns.
    constexpr std::array<std::string_view, 16> ends{"s",     "g",   "start",  "goal",       "from", "to",
                                                    "1",     "2",   "source", "target",     "src",  "dst",
                                                    "begin", "end", "origin", "destination"};
    const std::string name = plain_name(field.substr(0, field.find_first_of("([")));
    if (!has_goals) {
        constexpr std::array<std::string_view, 15> names{"x",        "y",   "z",       "col",      "row",
                                                         "floor",    "lon", "lat",     "z",        "longitude",
                                                         "latitude", "z",   "easting", "northing", "z"};
        const std::size_t axis = std::ranges::find(names, name == "column" ? "col" : name) - names.begin();
        return axis < names.size() ? &columns.start[axis % 3] : nullptr;
    }
    for (std::size_t end = 0; end < ends.size(); ++end) {
        for (std::size_t axis = 0; axis < axes.size(); ++axis) {
            const bool is_named =
                name == std::string(ends[end]).append(axes[axis]) || name == std::string(axes[axis]).append(ends[end]);
            if (is_named) return &(end % 2 == 0 ? columns.start : columns.goal)[axis % 3];
        }
    }
    if (name == "cost" || name == "weight") return &columns.cost;
    return name == "both" || name == "twoway" || name == "bidirectional" ? &columns.both : nullptr;
}

}  // namespace

std::optional<TripColumns> find_trip_columns(const Fields& names, char separator, TripShape shape) {
    TripColumns columns;
    std::vector<std::size_t*> needed;
    needed.reserve(shape.width());
    for (std::size_t i = 0; i < shape.width(); ++i)
        needed.push_back(&(i < shape.axes() ? columns.start : columns.goal)[i % shape.axes()]);
    std::size_t named = 0;
    bool is_in_order = true;
    for (std::size_t i = 0; i < names.size(); ++i) {
        std::size_t* const column = named_column(names[i], columns, shape.has_goals);
        if (column != nullptr) *column = i;
        if (!is_one_of(column, needed)) continue;
        ++named;
        is_in_order = is_in_order && i < needed.size() && needed[i] == column;
    }
    const auto is_named = [](const std::size_t* column) { return *column != TripColumns::absent; };
    if (named == needed.size() && std::ranges::all_of(needed, is_named)) return columns;
    // Between spaces, these may be the words of a title.
    if (is_in_order || separator == ' ') return {};
    throw InputError((shape.has_floors ? "on a map with floors a point has three coordinates; name the columns "
                                       : "these names do not tell the columns apart; name them ") +
                     shape.usual_names());
}

TripColumns usual_columns(TripShape shape) {
    TripColumns columns;
    for (std::size_t i = 0; i < shape.width(); ++i)
        (i < shape.axes() ? columns.start : columns.goal)[i % shape.axes()] = i;
    return columns;
}

}  // namespace mazepath::detail::read::trips
