// Writes paths as a vector layer of lines.
#include <algorithm>
#include <variant>

#include "base/json_writer.hpp"
#include "files/gis/coordinate_system.hpp"
#include "map/polyline.hpp"
#include "mazepath/files.hpp"

namespace mazepath {
namespace detail::files::gis {
namespace {

using Property = std::pair<const char*, std::variant<std::string, double, std::int64_t, bool>>;

// Every path of a layer has the same properties. A name is left out if no path has it.
class PathTable {
public:
    explicit PathTable(std::span<const NamedPath> paths) {
        for (const auto& label :
             {Label{"name", &NamedPath::name}, {"from", &NamedPath::from}, {"to", &NamedPath::to}}) {
            if (!std::ranges::all_of(paths, &std::string::empty, label.second)) labels_.push_back(label);
        }
    }

    [[nodiscard]] std::vector<Property> row(const NamedPath& path) const {
        std::vector<Property> row;
        row.reserve(labels_.size() + 5);
        for (const auto& [name, member] : labels_) row.emplace_back(name, printable(path.*member));
        const MapResult& result = path.result;
        row.emplace_back("status", std::string(to_string(result.status)));
        row.emplace_back("cost", result.cost);
        row.emplace_back("steps", result.steps);
        row.emplace_back("length", result.length);
        row.emplace_back("exact", result.exact);
        return row;
    }

private:
    using Label = std::pair<const char*, std::string NamedPath::*>;
    std::vector<Label> labels_;
};

std::vector<Line> lines_of(const NamedPath& path, const Map& map, const Reprojection& to_degrees) {
    const std::vector<Vertex> points = vertices_of(path.result);
    if (points.empty()) throw InputError(Message{"the result holds no line; remove ", Option::path_form});
    return lines_through(points, map, to_degrees, path.side);
}

void write_geometry(JsonWriter& json, std::span<const Line> lines, bool is_in_degrees) {
    // Nine decimals of a degree are a tenth of a millimetre.
    const auto tidy = [&](double number) { return is_in_degrees ? std::round(number * 1e9) / 1e9 : number; };
    const auto write_line = [&](const Line& line) {
        json.array(line, [&](Position position) { json.tuple(tidy(position.x), tidy(position.y)); });
    };
    json.object([&] {
        json.key("type").value(lines.size() == 1 ? "LineString" : "MultiLineString");
        json.key("coordinates");
        lines.size() == 1 ? write_line(lines[0]) : json.array(lines, write_line);
    });
}

// Empty if the map's coordinates are not tied to a globe.
Reprojection conversion_to_wgs84(const Map& map) {
    if (map.crs.empty() || !CoordinateSystem(map.crs).is_on_globe()) return {};
    const Reprojection conversion = CoordinateSystem(map.crs).to(CoordinateSystem::wgs84());
    return conversion ? conversion : [](std::span<Position> /*positions*/) {};
}

OGRGeometryH geometry_of(std::span<const Line> lines, bool has_parts) {
    OGRGeometryH whole = gdal().OGR_G_CreateGeometry(has_parts ? wkbMultiLineString : wkbLineString);
    for (const Line& line : lines) {
        OGRGeometryH part = has_parts ? gdal().OGR_G_CreateGeometry(wkbLineString) : whole;
        for (const Position position : line) gdal().OGR_G_AddPoint_2D(part, position.x, position.y);
        if (has_parts) gdal().OGR_G_AddGeometryDirectly(whole, part);
    }
    return whole;
}

void add_fields(OGRLayerH layer, std::span<const Property> row) {
    constexpr std::array types{OFTString, OFTReal, OFTInteger64, OFTInteger};
    for (const auto& [name, value] : row) {
        const Handle field(gdal().OGR_Fld_Create(name, types.at(value.index())), gdal().OGR_Fld_Destroy);
        if (std::holds_alternative<bool>(value)) gdal().OGR_Fld_SetSubType(field.get(), OFSTBoolean);
        gdal().OGR_L_CreateField(layer, field.get(), 0);
    }
}

void set_field(OGRFeatureH feature, int field, const std::string& text) {
    gdal().OGR_F_SetFieldString(feature, field, text.c_str());
}

void set_field(OGRFeatureH feature, int field, auto number) {
    gdal().OGR_F_SetFieldDouble(feature, field, static_cast<double>(number));
}

bool write_layer(const std::string& name, const Map& map, std::span<const NamedPath> paths) {
    const bool has_parts = world_for_output(map).spans_globe(map.size().x);
    const Handle file(
        gdal().GDALCreate(gdal().GDALGetDriverByName("GPKG"), name.c_str(), 0, 0, 0, GDT_Unknown, nullptr),
        gdal().GDALClose);
    if (!file) return false;
    // A GeoPackage has this name for coordinates that are tied to nothing.
    const CoordinateSystem system(map.crs.empty() ? R"(LOCAL_CS["Undefined Cartesian SRS"])" : map.crs);
    OGRLayerH layer = gdal().GDALDatasetCreateLayer(file.get(), "paths", system.get(),
                                                    has_parts ? wkbMultiLineString : wkbLineString, nullptr);
    if (layer == nullptr) return false;
    const PathTable table(paths);
    add_fields(layer, table.row({}));
    gdal().GDALDatasetStartTransaction(file.get(), 0);
    for (const NamedPath& path : paths) {
        if (!path.result.has_path()) continue;
        const Handle feature(gdal().OGR_F_Create(gdal().OGR_L_GetLayerDefn(layer)), gdal().OGR_F_Destroy);
        for (int field = 0; const Property& property : table.row(path))
            std::visit([&](const auto& value) { set_field(feature.get(), field++, value); }, property.second);
        gdal().OGR_F_SetGeometryDirectly(feature.get(), geometry_of(lines_of(path, map, {}), has_parts));
        if (gdal().OGR_L_CreateFeature(layer, feature.get()) != OGRERR_NONE) return false;
    }
    return gdal().GDALDatasetCommitTransaction(file.get()) == OGRERR_NONE;
}

}  // namespace
}  // namespace detail::files::gis

void write_geojson(std::ostream& output, const Map& map, std::span<const NamedPath> paths) {
    using namespace detail::files::gis;
    std::ignore = detail::world_for_output(map);
    std::optional<QuietGdal> quiet;
    if (!map.crs.empty()) quiet.emplace();
    const detail::Reprojection to_degrees = conversion_to_wgs84(map);
    const PathTable table(paths);
    detail::TextWriter text(output);
    detail::JsonWriter json(text);
    const auto write_feature = [&](const NamedPath& path) {
        if (!path.result.has_path()) return;
        json.object([&] {
            json.key("type").value("Feature");
            json.key("properties").object([&] {
                for (const Property& property : table.row(path))
                    std::visit([&](const auto& value) { json.key(property.first).value(value); }, property.second);
            });
            write_geometry(json.key("geometry"), lines_of(path, map, to_degrees), static_cast<bool>(to_degrees));
        });
    };
    json.object([&] {
        json.key("type").value("FeatureCollection");
        json.key("features").array(paths, write_feature);
    });
    (text << '\n').flush();
}

void write_geojson(std::ostream& output, const Map& map, const MapResult& result) {
    write_geojson(output, map, std::array{NamedPath{result}});
}

void write_geopackage(std::ostream& output, const Map& map, std::span<const NamedPath> paths) {
    using namespace detail::files::gis;
    const QuietGdal quiet;
    const MemoryFile file(".gpkg");
    if (!write_layer(file.name(), map, paths)) refuse_with_cause("the GeoPackage cannot be made", "write GeoJSON");
    output << file.contents();
}

}  // namespace mazepath
