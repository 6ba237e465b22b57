// Tells from a row of names which columns of a table hold the ends of its queries.
#pragma once

#include <array>
#include <optional>

#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::trips {

/// The places of sx, sy, gx and gy.
using TripColumns = std::array<std::size_t, 4>;

/// Nothing unless all four are named. Throws `InputError` if only some are, and not in their usual places.
std::optional<TripColumns> find_trip_columns(const Fields& names, char separator);

}  // namespace mazepath::detail::read::trips
