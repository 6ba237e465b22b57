// Reads the features of a vector file as the cells that they touch.
#include <algorithm>

#include "base/locate.hpp"
#include "files/gis/coordinate_system.hpp"
#include "files/source.hpp"
#include "mazepath/files.hpp"
#include "read/text/characters.hpp"

namespace mazepath {
namespace detail::files::gis {
namespace {

Line points_of(OGRGeometryH geometry) {
    Line points(gdal().OGR_G_GetPointCount(geometry));
    for (int i = 0; i < std::ssize(points); ++i)
        points[i] = {gdal().OGR_G_GetX(geometry, i), gdal().OGR_G_GetY(geometry, i)};
    return points;
}

// NOLINTNEXTLINE(misc-no-recursion): GDAL limits the depth
void add_shapes(OGRGeometryH geometry, std::vector<Shape>& shapes) {
    const OGRwkbGeometryType type = gdal().OGR_GT_Flatten(gdal().OGR_G_GetGeometryType(geometry));
    if (type == wkbPoint) return shapes.push_back({Shape::Kind::points, {points_of(geometry)}});
    if (type == wkbLineString) return shapes.push_back({Shape::Kind::lines, {points_of(geometry)}});
    const bool is_polygon = type == wkbPolygon || type == wkbTriangle;
    if (is_polygon) shapes.push_back({Shape::Kind::polygon});
    for (int i = 0; i < gdal().OGR_G_GetGeometryCount(geometry); ++i) {
        OGRGeometryH part = gdal().OGR_G_GetGeometryRef(geometry, i);
        is_polygon ? shapes.back().parts.push_back(points_of(part)) : add_shapes(part, shapes);
    }
}

std::vector<Shape> shapes_of(OGRFeatureH feature) {
    std::vector<Shape> shapes;
    if (OGRGeometryH geometry = gdal().OGR_F_GetGeometryRef(feature)) {
        const Handle without_curves(gdal().OGR_G_GetLinearGeometry(geometry, 0, nullptr), gdal().OGR_G_DestroyGeometry);
        add_shapes(without_curves.get(), shapes);
    }
    return shapes;
}

// GDAL finds a field by its name in any case.
std::string name_of(OGRFeatureH feature) {
    for (const char* label : {"name", "label", "id"}) {
        const int field = gdal().OGR_F_GetFieldIndex(feature, label);
        const std::string_view name = field >= 0 ? gdal().OGR_F_GetFieldAsString(feature, field) : "";
        if (!name.empty()) return printable(name);
    }
    return std::to_string(gdal().OGR_F_GetFID(feature));
}

std::vector<std::string> vector_layers(const Handle& dataset) {
    std::vector<std::string> names(gdal().GDALDatasetGetLayerCount(dataset.get()));
    for (int i = 0; i < std::ssize(names); ++i)
        names[i] = gdal().OGR_L_GetName(gdal().GDALDatasetGetLayer(dataset.get(), i));
    return names;
}

// A GeoPackage calls a missing system undefined.
std::optional<CoordinateSystem> system_of(OGRLayerH layer) {
    OGRSpatialReferenceH system = gdal().OGR_L_GetSpatialRef(layer);
    if (system == nullptr || std::string_view(gdal().OSRGetName(system)).starts_with("Undefined ")) return std::nullopt;
    return CoordinateSystem(system);
}

SiteLayer read_layer(OGRLayerH layer, const Map& map) {
    std::vector<std::pair<std::string, std::vector<Shape>>> features;
    gdal().CPLErrorReset();
    while (OGRFeatureH next = gdal().OGR_L_GetNextFeature(layer)) {
        const Handle feature(next, gdal().OGR_F_Destroy);
        features.emplace_back(name_of(next), shapes_of(next));
    }
    if (gdal().CPLGetLastErrorType() == CE_Failure) refuse_with_cause("the layer is damaged", "save it again");

    for (const auto& [name, shapes] : features) {
        // GDAL drops a geometry that it cannot parse, or leaves it empty, and does not say so.
        const auto is_empty = [](const Shape& shape) { return std::ranges::all_of(shape.parts, &Line::empty); };
        if (std::ranges::all_of(shapes, is_empty)) {
            throw InputError("the feature " + read::text::quote(name) +
                             " has no geometry that can be read; correct it, or remove it");
        }
    }

    std::optional<CoordinateSystem> system = system_of(layer);
    const bool is_assumed = !system || map.crs.empty();
    const auto is_in_degrees = [&](const auto& feature) { return are_in_degrees(feature.second, map); };
    if (!system && std::ranges::all_of(features, is_in_degrees)) system = CoordinateSystem::wgs84();
    const bool converts = system && !map.crs.empty() && CoordinateSystem(map.crs).is_on_globe();
    const Reprojection to_map = converts ? system->to(CoordinateSystem(map.crs)) : nullptr;
    const bool must_be_degrees = converts && gdal().OSRIsGeographic(system->get()) != 0;

    SiteLayer sites;
    for (auto& [name, shapes] : features) {
        if (must_be_degrees && !fit_degrees(shapes)) {
            throw InputError("the feature " + read::text::quote(name) + " is not in longitude and latitude, as the " +
                             "file says; give it its true system with ogr2ogr -a_srs");
        }
        sites.sites.push_back({name, cells_touched(std::move(shapes), map, to_map)});
    }
    if (is_assumed && !features.empty() && std::ranges::all_of(sites.sites, &std::vector<Place>::empty, &Site::cells)) {
        throw InputError("no feature lies on the map, and the " + std::string(map.crs.empty() ? "map" : "file") +
                         " has no coordinate system; give it one");
    }
    return sites;
}

}  // namespace
}  // namespace detail::files::gis

std::vector<std::string> layer_names(const std::filesystem::path& path) {
    using namespace detail::files::gis;
    if (std::error_code missing; !std::filesystem::is_regular_file(path, missing)) return {};
    const QuietGdal quiet;
    const auto open = [&](unsigned kind) {
        return open_dataset(std::filesystem::absolute(path).string(), kind, std::array{"GPKG"});
    };
    const Handle vectors = open(GDAL_OF_VECTOR);
    std::vector<std::string> names = vectors ? vector_layers(vectors) : std::vector<std::string>();
    if (open(GDAL_OF_RASTER)) names.emplace_back("raster");
    return names;
}

bool is_vector_file(const std::filesystem::path& path) {
    const std::filesystem::path file = detail::split_layer(path).first;
    std::error_code missing;
    if (!std::filesystem::is_regular_file(file, missing)) return std::filesystem::is_directory(file, missing);
    const detail::files::Source source(file);
    const std::string_view head = source.head().substr(source.head().starts_with("\xef\xbb\xbf") ? 3 : 0);
    const bool is_utf16 = head.starts_with("\xff\xfe") || head.starts_with("\xfe\xff");
    const bool is_binary = head.find('\0') != std::string_view::npos && !is_utf16;
    return is_binary || detail::read::text::from_first_word(head).find_first_of("{<\x1e!") == 0;
}

SiteLayer read_sites(const std::filesystem::path& path, const Map& map) {
    using namespace detail::files::gis;
    const auto [file, layer] = detail::split_layer(path);
    return detail::about_file(file.string(), [&, &file = file, &layer = layer] {
        if (!map.frame.world) throw InputError("a vector file needs a map with a place in the world, such as a raster");
        if (!std::filesystem::is_directory(file)) std::ignore = detail::files::Source(file);
        const QuietGdal quiet;
        const Handle dataset = open_dataset(std::filesystem::absolute(file).string(), GDAL_OF_VECTOR, vector_drivers);
        quiet.require_no_fetch();
        if (!dataset) refuse_with_cause("this cannot be read as a vector file", "save it as GeoJSON or GeoPackage");
        const auto number = static_cast<int>(detail::choose_layer(vector_layers(dataset), layer, "layer", true));
        SiteLayer sites = read_layer(gdal().GDALDatasetGetLayer(dataset.get(), number), map);
        sites.files = files_of(dataset);
        return sites;
    });
}

}  // namespace mazepath
