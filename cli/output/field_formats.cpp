#include "output/field_formats.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <span>
#include <string>
#include <string_view>

namespace mazepath::cli::inline output {
namespace {

// Indexed by direction code. After the directions come `no_flow` and any other step.
using FlowNames = std::array<std::string_view, 10>;
constexpr FlowNames words{"up", "left", "down", "right", "up-left", "down-left", "down-right", "up-right", ""};
constexpr FlowNames arrows{"↑", "←", "↓", "→", "↖", "↙", "↘", "↗", "S", "*"};

std::size_t direction_of(Place step) { return std::ranges::find(directions, step, to_place) - directions.begin(); }

// A step that has no name is given by its numbers.
void write_flow(detail::TextWriter& text, Place step, const Notation& notation) {
    if (step == Place{} || direction_of(step) < directions.size()) {
        text << words[direction_of(step)];
        return;
    }
    step = notation.numbering.ordered(step);
    text << step.x << ' ' << step.y;
    if (notation.has_floors) text << ' ' << step.z;
}

void write_flow(detail::JsonWriter& json, Place step, const Notation& notation) {
    step == Place{} ? json.null() : write_place(json, notation.numbering.ordered(step), {notation.has_floors});
}

struct Punctuation {
    std::string_view between_cells, between_rows;
};

// An empty row separates the floors.
template <class WriteCell>
void write_rows(std::ostream& out, const Field& field, Punctuation marks, WriteCell write_cell) {
    detail::TextWriter text(out);
    std::size_t i = 0;
    detail::each_place(field.size(), [&](Place place) {
        if (i > 0) text << (place.x == 0 ? marks.between_rows : marks.between_cells);
        if (i > 0 && place.flat() == Point{}) text << marks.between_rows;
        write_cell(text, i++);
    });
    text.flush();
}

template <class WriteCell>
void write_json_rows(detail::JsonWriter& json, const Field& field, WriteCell write_cell) {
    std::size_t i = 0;
    const auto write_list = [&](std::int32_t count, const auto& write_item) {
        json.array([&] {
            for (; count > 0; --count) write_item();
        });
    };
    const auto write_row = [&] { write_list(field.width, [&] { write_cell(i++); }); };
    const auto write_floor = [&] { write_list(field.height, write_row); };
    field.floors > 0 ? write_list(field.floors, write_floor) : write_floor();
}

template <class Value>
void write_raw(std::ostream& out, const std::vector<Value>& values) {
    out.write(reinterpret_cast<const char*>(values.data()), std::ssize(std::as_bytes(std::span(values))));
}

void write_npy_header(std::ostream& out, std::string_view type, const std::string& shape) {
    constexpr std::string_view magic_version_and_length("\x93NUMPY\x01\x00\x76\x00", 10);
    out << magic_version_and_length
        << fmt::format("{:117}\n",
                       fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}), }}", type, shape));
}

}  // namespace

void write_field_json(std::ostream& out, const Field& field, bool flow, std::span<const Site> sites,
                      const Notation& notation) {
    write_json_line(out, [&](detail::JsonWriter& json) {
        if (!sites.empty()) json.key("names").array(sites, [&](const Site& site) { json.value(site.name); });
        if (!is_in_cells(field)) json.key("unit").value(field.unit);
        if (field.first_tile != Point{}) json.key("first_tile").tuple(field.first_tile.x, field.first_tile.y);
        write_json_rows(json.key("cost"), field, [&](std::size_t i) { json.value(field.costs[i]); });
        const auto write_step = [&](std::size_t i) { write_flow(json, field.step(field.flow[i], i), notation); };
        if (flow) write_json_rows(json.key("flow"), field, write_step);
        if (field.sources.empty()) return;
        write_json_rows(json.key("source"), field, [&](std::size_t i) {
            field.sources[i] == Field::no_source ? json.null() : json.value(field.sources[i]);
        });
    });
}

void write_field_csv(std::ostream& out, const Field& field, FieldLayer layer, const Notation& notation) {
    write_rows(out, field, {",", "\n"}, [&](detail::TextWriter& text, std::size_t i) {
        if (layer == FieldLayer::costs) text << field.costs[i];
        if (layer == FieldLayer::flow) write_flow(text, field.step(field.flow[i], i), notation);
        if (layer == FieldLayer::sources && field.sources[i] != Field::no_source) text << field.sources[i];
    });
    out << '\n';
}

void write_field_npy(std::ostream& out, const Field& field, FieldLayer layer, const Notation& notation) {
    const std::size_t axes = field.floors > 0 ? 3 : 2;
    const std::size_t step_bytes = field.other_steps.empty() && field.link_steps.empty() ? 1 : 4;
    std::string shape =
        (axes == 3 ? fmt::format("{}, ", field.floors) : "") + fmt::format("{}, {}", field.height, field.width);
    if (layer == FieldLayer::flow) shape += fmt::format(", {}", axes);
    write_npy_header(out, std::array{"<f8", step_bytes == 1 ? "|i1" : "<i4", "<i4"}.at(static_cast<std::size_t>(layer)),
                     shape);
    if (layer == FieldLayer::costs) return write_raw(out, field.costs);
    if (layer == FieldLayer::sources) return write_raw(out, field.sources);
    write_rows(out, field, {}, [&](detail::TextWriter& bytes, std::size_t i) {
        const auto step =
            std::bit_cast<std::array<char, sizeof(Place)>>(notation.numbering.ordered(field.step(field.flow[i], i)));
        for (std::size_t axis = 0; axis < axes; ++axis) bytes << std::string_view(&step[4 * axis], step_bytes);
    });
}

void write_reach_json(std::ostream& out, std::span<const MapReachedCell> cells, bool flow, const Notation& notation) {
    write_json_line(out, [&](detail::JsonWriter& json) {
        json.key("cells").array(cells, [&](const MapReachedCell& cell) { write_place(json, cell.place, notation); });
        json.key("cost").array(cells, [&](const MapReachedCell& cell) { json.value(cell.cost); });
        if (flow)
            json.key("flow").array(cells, [&](const MapReachedCell& cell) { write_flow(json, cell.step, notation); });
    });
}

void write_reach_csv(std::ostream& out, std::span<const MapReachedCell> cells, bool flow, const Notation& notation) {
    detail::TextWriter text(out);
    text << notation.numbering.names("", notation.has_floors) << (flow ? ",cost,flow\n" : ",cost\n");
    for (const MapReachedCell& cell : cells) {
        write_place(text, cell.place, notation);
        text << ',' << cell.cost;
        if (flow) write_flow(text << ',', cell.step, notation);
        text << '\n';
    }
    text.flush();
}

void write_field_arrows(std::ostream& out, const Field& field) {
    write_rows(out, field, {" ", "\n"}, [&](detail::TextWriter& text, std::size_t i) {
        const std::string_view arrow = arrows[std::min<std::size_t>(field.flow[i], arrows.size() - 1)];
        const bool is_goal = field.toward_goals && field.flow[i] == Field::no_flow;
        if (std::isfinite(field.costs[i])) {
            text << (is_goal ? "G" : arrow);
        } else {
            text << "·";
        }
    });
    out << '\n';
}

}  // namespace mazepath::cli::inline output
