// Tells from a row of names which columns of a table hold the ends of its queries.
#pragma once

#include <array>
#include <optional>

#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::trips {

/// What a line must hold. Without goals it is a single point, which counts as the start.
struct TripShape {
    bool has_floors = false;
    bool has_goals = true;

    [[nodiscard]] std::size_t axes() const { return has_floors ? 3 : 2; }
    [[nodiscard]] std::size_t width() const { return has_goals ? 2 * axes() : axes(); }
    [[nodiscard]] std::string usual_names() const {
        if (!has_goals) return has_floors ? "x,y,z" : "x,y";
        return has_floors ? "sx,sy,sz,gx,gy,gz" : "sx,sy,gx,gy";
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
};

/// Nothing unless x and y are named for each end. Throws `InputError` if only some are, and not in their usual places.
std::optional<TripColumns> find_trip_columns(const Fields& names, char separator, TripShape shape);

/// Those of a table that names none.
TripColumns usual_columns(TripShape shape);

}  // namespace mazepath::detail::read::trips
