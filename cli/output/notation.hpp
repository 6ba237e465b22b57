// How the command writes a place, and what it calls the units.
#pragma once

#include <optional>

#include "base/json_writer.hpp"
#include "mazepath/solver.hpp"

namespace mazepath::cli::inline output {

struct Notation {
    bool has_floors = false;
    /// The world, if places are written as positions.
    std::optional<World> metres{};
    /// The text after a number of each kind, such as " m". It is empty if the number is in cells.
    std::string_view position_unit{};
    std::string_view length_unit{};
    std::string_view cost_unit{};
};

[[nodiscard]] inline Notation notation_in(const Map& map, const std::optional<World>& metres, bool is_hiking = false) {
    Notation notation{map.frame.has_floors(), metres};
    if (metres) {
        notation.length_unit = detail::length_unit(map, {.world = true}) == "m" ? " m" : " map units";
        notation.position_unit = metres->unit == 1 && metres->rows.empty() ? notation.length_unit : " map units";
        if (metres->degrees) notation.position_unit = " degrees";
        if (metres->is_in_pixels) notation.position_unit = notation.length_unit = " px";
    }
    if (is_hiking) notation.cost_unit = " s";
    return notation;
}

/// Writes one JSON object and a line end to `out`. `write_members` is given the `JsonWriter`.
template <class WriteMembers>
void write_json_line(std::ostream& out, const WriteMembers& write_members) {
    detail::TextWriter text(out);
    detail::JsonWriter json(text);
    json.object([&] { write_members(json); });
    (text << '\n').flush();
}

inline void write_place(detail::JsonWriter& json, Place place, bool has_floors) {
    has_floors ? json.tuple(place.x, place.y, place.z) : json.tuple(place.x, place.y);
}

inline void write_place(detail::TextWriter& text, Place place, bool has_floors) {
    text << place.x << ',' << place.y;
    if (has_floors) text << ',' << place.z;
}

}  // namespace mazepath::cli::inline output
