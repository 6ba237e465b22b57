// The library's decisions about rasters and vector shapes, from the facts that Python's GIS packages report.
#include <nanobind/stl/array.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/function.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "bindings.hpp"
#include "keywords.hpp"
#include "mazepath/detail/rasters.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;
using detail::Line;
using detail::RasterFacts;
using detail::SystemFacts;

Line to_line(nb::handle positions) {
    const auto rows = nb::cast<Array<double, 2>>(positions);
    Line line(rows.shape(0));
    for (std::size_t i = 0; i < line.size(); ++i) line[i] = {rows(i, 0), rows(i, 1)};
    return line;
}

nb::object line_to_python(std::span<const Position> line) {
    return to_array<double>(Line(line.begin(), line.end()), {line.size(), 2});
}

// `convert` is None, or takes and returns an array with a row for each position. It is called with the GIL held.
detail::Reprojection to_reprojection(nb::handle convert) {
    if (convert.is_none()) return {};
    return [convert = nb::borrow(convert)](std::span<Position> positions) {
        const Line converted = to_line(convert(line_to_python(positions)));
        std::copy_n(converted.begin(), std::min(converted.size(), positions.size()), positions.begin());
    };
}

detail::XmlParser to_parser(const nb::callable& parse_xml) {
    return [parse_xml](const std::filesystem::path& file) { return to_element(parse_xml(file)); };
}

// Each shape is the number of its kind, and a list of arrays.
std::vector<detail::Shape> to_shapes(const nb::list& given) {
    std::vector<detail::Shape> shapes;
    for (const nb::handle shape : given) {
        shapes.push_back({static_cast<detail::Shape::Kind>(nb::cast<int>(shape[0]))});
        for (const nb::handle part : shape[1]) shapes.back().parts.push_back(to_line(part));
    }
    return shapes;
}

nb::list lines_of_path(nb::handle cells, const SharedMap& shared, nb::handle to_degrees, const nb::dict& keywords) {
    const std::uint64_t side = detail::centred_side(shared.map, placing_rules(keywords));
    nb::list lines;
    std::ignore = detail::world_for_output(shared.map);  // it refuses floors
    const std::vector<Vertex> path = to_vertices(cells, false);
    for (const Line& line : detail::lines_through(path, shared.map, to_reprojection(to_degrees), side))
        lines.append(line_to_python(line));
    return lines;
}

void bind_facts(nb::module_& module) {
    nb::class_<SystemFacts>(module, "SystemFacts")
        .def(nb::init())
        .def_rw("wkt", &SystemFacts::wkt)
        .def_rw("is_geographic", &SystemFacts::is_geographic)
        .def_rw("unit", &SystemFacts::unit)
        .def_rw("equator_radius", &SystemFacts::equator_radius)
        .def_rw("flattening", &SystemFacts::flattening)
        .def_rw("vertical_unit", &SystemFacts::vertical_unit)
        .def("set_to_degrees",
             [](SystemFacts& facts, nb::handle convert) { facts.to_degrees = to_reprojection(convert); });
    nb::class_<RasterFacts>(module, "RasterFacts")
        .def(nb::init())
        .def_rw("transform", &RasterFacts::transform, "value"_a.none())
        .def_rw("has_control_points", &RasterFacts::has_control_points)
        .def_rw("has_coordinates", &RasterFacts::has_coordinates)
        .def_rw("system", &RasterFacts::system)
        .def_rw("axis_name", &RasterFacts::axis_name)
        .def_rw("axis_unit", &RasterFacts::axis_unit)
        .def_rw("doubt", &RasterFacts::doubt)
        .def_rw("driver", &RasterFacts::driver)
        .def_rw("file", &RasterFacts::file)
        .def_rw("bits", &RasterFacts::bits)
        .def_rw("scale", &RasterFacts::scale)
        .def_rw("offset", &RasterFacts::offset)
        .def_rw("no_data", &RasterFacts::no_data, "value"_a.none())
        .def_rw("band_unit", &RasterFacts::band_unit)
        .def("wkt_beside", [](const RasterFacts& facts) { return to_text(detail::wkt_beside(facts)); })
        .def("name_axis", detail::name_axis)
        .def("no_data_ranges", detail::no_data_ranges)
        .def("hides_invalid_samples", detail::hides_invalid_samples)
        .def("require_clear_limits",
             [](const RasterFacts& facts, const detail::MetadataItem& item, const std::vector<double>& samples) {
                 detail::require_clear_limits(facts, item, samples);
             })
        .def("refuse_as_maze", detail::refuse_as_maze)
        // These three are only for a map that no other thread has yet.
        .def("place", [](const RasterFacts& facts, SharedMap& shared) { detail::place_raster(facts, shared.map); })
        .def("place_as",
             [](const RasterFacts& facts, SharedMap& shared, std::int32_t rows, std::int32_t columns) {
                 detail::place_raster(facts, shared.map, Point{columns, rows});
             })
        .def("describe",
             [](const RasterFacts& facts, SharedMap& shared) { detail::describe_raster(facts, shared.map); })
        .def("height_unit", [](const RasterFacts& facts) {
            const auto [metres, note] = detail::height_unit(facts);
            return nb::make_tuple(metres, note);
        });
}

}  // namespace

void bind_rasters(nb::module_& module) {
    bind_facts(module);
    const auto drivers = detail::local_raster_drivers();
    module.attr("local_raster_drivers") = std::vector<std::string>(drivers.begin(), drivers.end());
    nb::dict settings;
    for (const auto& [key, value] : detail::gdal_settings()) settings[key] = value;
    module.attr("gdal_settings") = settings;
    module.def("local_sources", [](const std::filesystem::path& raster, const nb::callable& parse_xml) {
        return detail::local_sources(raster, to_parser(parse_xml));
    });
    module.def("mosaic_patches", [](const std::filesystem::path& raster, int band, const nb::callable& parse_xml) {
        nb::list patches;
        for (const auto [left, top, right, bottom, has_data] :
             detail::mosaic_patches(raster, band, to_parser(parse_xml)))
            patches.append(nb::make_tuple(left, top, right, bottom, has_data));
        return patches;
    });
    module.def("refuse_overview_file", detail::refuse_overview_file);
    module.def("require_all_samples", detail::require_all_samples);
    module.def("reports_damage", [](const std::string& warning) { return detail::reports_damage(warning); });
    module.def("fit_degrees", [](const nb::list& shapes) { return detail::fit_degrees(to_shapes(shapes)); });
    module.def("choose_layer",
               [](const std::vector<std::string>& names, const std::string& wanted, const std::string& noun,
                  bool follows_file) { return detail::choose_layer(names, wanted, noun, follows_file); });
    module.def("check_size", Grid::check_size);
    module.def("split_layer", detail::split_layer);
    module.def(
        "cells_touched",
        [](const nb::list& shapes, const SharedMap& shared, nb::handle to_map) {
            return to_python(detail::cells_touched(to_shapes(shapes), shared.map, to_reprojection(to_map)), false);
        },
        "shapes"_a, "map"_a, "to_map"_a.none());
    module.def("are_in_degrees", [](const nb::list& shapes, const SharedMap& shared) {
        return detail::are_in_degrees(to_shapes(shapes), shared.map);
    });
    module.def("lines_through", lines_of_path, "cells"_a, "map"_a, "to_degrees"_a.none(), "keywords"_a);
    module.def("world_for_output", [](const SharedMap& shared) { return detail::world_for_output(shared.map); });
}

}  // namespace mazepath::python
