// How the command writes a place, and what it calls the units.
#pragma once

#include <optional>

#include "base/json_writer.hpp"
#include "mazepath/solver.hpp"

namespace mazepath::cli::inline output {

struct Notation {
    bool has_floors = false;
    detail::Numbering numbering{};
    /// The world, if places are written as positions.
    std::optional<World> metres{};
    /// The text after a number of each kind, such as " m". It is empty if the number is in cells.
    std::string_view position_unit{};
    std::string_view length_unit{};
    std::string_view cost_unit{};
    /// What a result's `steps` counts.
    std::string_view step = "step";

    /// The notation that writes places as cells.
    [[nodiscard]] Notation in_cells() const { return {has_floors, numbering}; }
    [[nodiscard]] std::string cell(Place place) const {
        return to_string(numbering.written(place, has_floors), has_floors);
    }
};

/// Writes the places in a message as the user counts them.
class NumberedSpelling : public Message::Spelling {
public:
    explicit NumberedSpelling(detail::Numbering numbering) : numbering_(numbering) {}

    [[nodiscard]] std::string place(Place place, bool has_floors) const override {
        return Notation{has_floors, numbering_}.cell(place);
    }
    [[nodiscard]] std::string setting(const Message::Setting& setting) const override {
        std::string text = Spelling::setting(setting);
        if (numbering_.is_row_first && text.ends_with(" X,Y")) text.replace(text.size() - 3, 3, "ROW,COL");
        return text;
    }
    [[nodiscard]] std::string axis_order(bool has_floors) const override {
        if (!numbering_.is_row_first) return Spelling::axis_order(has_floors);
        return has_floors ? "a point is row, column, then floor" : "a point is row then column";
    }

private:
    detail::Numbering numbering_;
};

[[nodiscard]] inline Notation notation_in(const Map& map, const std::optional<World>& metres = {},
                                          bool is_hiking = false) {
    Notation notation{map.frame.has_floors(), map.report.numbering, metres};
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

/// These write a place, or a vertex, in cells.
inline void write_place(detail::JsonWriter& json, Place place, const Notation& notation) {
    const auto [first, second, floor] = notation.numbering.written(place, notation.has_floors);
    notation.has_floors ? json.tuple(first, second, floor) : json.tuple(first, second);
}

inline void write_place(detail::JsonWriter& json, Vertex vertex, const Notation& notation) {
    const auto [first, second, floor] = notation.numbering.written(vertex);
    notation.has_floors ? json.tuple(first, second, floor) : json.tuple(first, second);
}

inline void write_place(detail::TextWriter& text, Vertex vertex, const Notation& notation) {
    const auto [first, second, floor] = notation.numbering.written(vertex);
    text << first << ',' << second;
    if (notation.has_floors) text << ',' << floor;
}

inline void write_place(detail::TextWriter& text, Place place, const Notation& notation) {
    const auto [first, second, floor] = notation.numbering.written(place, notation.has_floors);
    text << first << ',' << second;
    if (notation.has_floors) text << ',' << floor;
}

}  // namespace mazepath::cli::inline output
