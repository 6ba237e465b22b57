// Tells from a row of names which columns of a table hold the ends of its queries.
#pragma once

#include <array>
#include <optional>

#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::trips {

/// Which field holds each value.
struct TripColumns {
    static constexpr std::size_t absent = 0xffffffff;

    /// Each has x, y and z.
    std::array<std::size_t, 3> start{absent, absent, absent};
    std::array<std::size_t, 3> goal{absent, absent, absent};
    std::size_t cost = absent;
    std::size_t both = absent;
};

/// Nothing unless x and y are named for both ends. Throws `InputError` if only some are, and not in their usual places.
std::optional<TripColumns> find_trip_columns(const Fields& names, char separator, bool has_floors);

}  // namespace mazepath::detail::read::trips
