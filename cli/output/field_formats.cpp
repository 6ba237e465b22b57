#include "output/field_formats.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <span>
#include <string>
#include <string_view>

#include "core/json_writer.hpp"

namespace mazepath::cli::inline output {
namespace {

// By direction code, `no_flow` last.
using FlowNames = std::array<std::string_view, 9>;
constexpr FlowNames words{"up", "left", "down", "right", "up-left", "down-left", "down-right", "up-right", ""};
constexpr FlowNames arrows{"↑", "←", "↓", "→", "↖", "↙", "↘", "↗", "S"};

struct Punctuation {
    std::string_view between_cells, between_rows;
};

template <class WriteCell>
void write_rows(std::ostream& out, const Field& field, Punctuation marks, WriteCell write_cell) {
    detail::TextWriter text(out);
    for (std::size_t i = 0, x = 0; i < field.costs.size(); ++i, ++x) {
        if (x == static_cast<std::size_t>(field.width)) x = 0;
        if (i > 0) text << (x == 0 ? marks.between_rows : marks.between_cells);
        write_cell(text, i);
    }
    text.flush();
}

template <class Value, class WriteCell>
void write_json_rows(detail::JsonWriter& json, const std::vector<Value>& cells, std::size_t width,
                     WriteCell write_cell) {
    json.array([&] {
        for (std::size_t first = 0; first < cells.size(); first += width)
            json.array(std::span(cells).subspan(first, width), write_cell);
    });
}

void write_flow(detail::JsonWriter& json, std::uint8_t direction) {
    direction == Field::no_flow ? json.null() : json.tuple(directions[direction].x, directions[direction].y);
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

void write_field_json(std::ostream& out, const Field& field, bool flow) {
    detail::TextWriter text(out);
    detail::JsonWriter json(text);
    json.object([&] {
        write_json_rows(json.key("cost"), field.costs, field.width, [&](double cost) { json.value(cost); });
        const auto write_way = [&](std::uint8_t way) { write_flow(json, way); };
        if (flow) write_json_rows(json.key("flow"), field.flow, field.width, write_way);
        if (field.sources.empty()) return;
        write_json_rows(json.key("source"), field.sources, field.width,
                        [&](std::int32_t source) { source == Field::no_source ? json.null() : json.value(source); });
    });
    (text << '\n').flush();
}

void write_field_csv(std::ostream& out, const Field& field, FieldLayer layer) {
    write_rows(out, field, {",", "\n"}, [&](detail::TextWriter& text, std::size_t i) {
        if (layer == FieldLayer::costs) text << field.costs[i];
        if (layer == FieldLayer::flow) text << words[field.flow[i]];
        if (layer == FieldLayer::sources && field.sources[i] != Field::no_source) text << field.sources[i];
    });
    out << '\n';
}

void write_field_npy(std::ostream& out, const Field& field, FieldLayer layer) {
    write_npy_header(out, std::array{"<f8", "|i1", "<i4"}.at(static_cast<std::size_t>(layer)),
                     fmt::format("{}, {}{}", field.height, field.width, layer == FieldLayer::flow ? ", 2" : ""));
    if (layer == FieldLayer::costs) return write_raw(out, field.costs);
    if (layer == FieldLayer::sources) return write_raw(out, field.sources);
    write_rows(out, field, {}, [&](detail::TextWriter& bytes, std::size_t i) {
        const Point step = field.flow[i] == Field::no_flow ? Point{} : directions[field.flow[i]];
        bytes << static_cast<char>(step.x) << static_cast<char>(step.y);
    });
}

void write_reach_json(std::ostream& out, std::span<const MapReachedCell> cells, bool flow) {
    detail::TextWriter text(out);
    detail::JsonWriter json(text);
    json.object([&] {
        json.key("cells").array(cells, [&](const MapReachedCell& cell) { json.tuple(cell.place.x, cell.place.y); });
        json.key("cost").array(cells, [&](const MapReachedCell& cell) { json.value(cell.cost); });
        if (flow) json.key("flow").array(cells, [&](const MapReachedCell& cell) { write_flow(json, cell.flow); });
    });
    (text << '\n').flush();
}

void write_reach_csv(std::ostream& out, std::span<const MapReachedCell> cells, bool flow) {
    detail::TextWriter text(out);
    text << (flow ? "x,y,cost,flow\n" : "x,y,cost\n");
    for (const MapReachedCell& cell : cells) {
        text << cell.place.x << ',' << cell.place.y << ',' << cell.cost;
        if (flow) text << ',' << words[cell.flow];
        text << '\n';
    }
    text.flush();
}

void write_field_arrows(std::ostream& out, const Field& field) {
    write_rows(out, field, {" ", "\n"}, [&](detail::TextWriter& text, std::size_t i) {
        text << (std::isfinite(field.costs[i]) ? arrows[field.flow[i]] : "·");
    });
    out << '\n';
}

}  // namespace mazepath::cli::inline output
