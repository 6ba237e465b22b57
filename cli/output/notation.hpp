// How the command writes a place.
#pragma once

#include <optional>

#include "core/json_writer.hpp"
#include "mazepath/map_solver.hpp"

namespace mazepath::cli::inline output {

struct Notation {
    bool has_floors = false;
    /// Set where positions are wanted.
    std::optional<World> metres{};
};

[[nodiscard]] inline Notation notation_of(const Map& map, const MapSolver& solver) {
    return {map.frame.has_floors(), solver.world()};
}

inline void write_place(detail::JsonWriter& json, Place place, bool has_floors) {
    has_floors ? json.tuple(place.x, place.y, place.z) : json.tuple(place.x, place.y);
}

inline void write_place(detail::TextWriter& text, Place place, bool has_floors) {
    text << place.x << ',' << place.y;
    if (has_floors) text << ',' << place.z;
}

}  // namespace mazepath::cli::inline output
