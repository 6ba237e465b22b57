// Tells from a row of names which columns of a table hold the ends of its queries.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "mazepath/detail/read_report.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::trips {

/// What a line must hold. Without goals, a line is a single point, which counts as the start.
struct TripShape {
    bool has_floors = false;
    bool has_goals = true;
    Numbering numbering{};

    [[nodiscard]] std::size_t axes() const { return has_floors ? 3 : 2; }
    [[nodiscard]] std::size_t width() const { return has_goals ? 2 * axes() : axes(); }
    [[nodiscard]] std::string usual_names() const {
        return has_goals ? numbering.names("s", has_floors) + ',' + numbering.names("g", has_floors)
                         : numbering.names("", has_floors);
    }
};

/// Which field holds each value.
struct TripColumns {
    static constexpr std::size_t absent = 0xffffffff;

    /// Each has x, y and z.
    std::array<std::size_t, 3> start{absent, absent, absent};
    std::array<std::size_t, 3> goal{absent, absent, absent};
    std::size_t cost = absent;
    std::size_t both = absent;
    std::size_t name = absent;
    /// Whether the names refer to rows and columns, so that the numbers cannot be positions.
    bool counts_cells = false;
    /// The places and names of the other columns, except those that label a line, such as "id" and "name".
    std::vector<std::pair<std::size_t, std::string>> unknown{};
};

/// Nothing unless the names tell exactly one column for each axis of each end.
std::optional<TripColumns> find_trip_columns(const Fields& fields, TripShape shape);

/// Whether a line is more like a row of names than like a title. `is_among_words` says that the line is a comment or is
/// separated by spaces, like any sentence. Only the names themselves can then decide.
bool may_name_columns(Fields fields, bool is_among_words, TripShape shape);

/// The columns of a table that has no row of names.
TripColumns usual_columns(TripShape shape);

}  // namespace mazepath::detail::read::trips
