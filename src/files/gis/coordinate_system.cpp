#include "files/gis/coordinate_system.hpp"

#include <cmath>
#include <numbers>

#include "files/codecs.hpp"
#include "mazepath/files.hpp"
#include "read/text/characters.hpp"

namespace mazepath {
namespace detail::files::gis {
namespace {

Handle own_system(OGRSpatialReferenceH system) {
    if (system == nullptr)
        refuse_with_cause("the coordinate system is not valid", "correct it, in the raster or in its .prj file");
    return {system, gdal().OSRRelease};
}

double degrees_in_unit(OGRSpatialReferenceH system) {
    const double degrees = gdal().OSRGetAngularUnits(system, nullptr) * 180 / std::numbers::pi;
    return std::abs(degrees - 1) < 1e-9 ? 1 : degrees;
}

}  // namespace

CoordinateSystem::CoordinateSystem(OGRSpatialReferenceH system) : system_(own_system(gdal().OSRClone(system))) {
    if (gdal().OSRIsCompound(system) != 0) gdal().OSRDemoteTo2D(get(), nullptr);
    gdal().OSRSetAxisMappingStrategy(get(), OAMS_TRADITIONAL_GIS_ORDER);
}

CoordinateSystem::CoordinateSystem(const std::string& wkt) : CoordinateSystem(parse_system(wkt).get()) {}

CoordinateSystem CoordinateSystem::wgs84() { return CoordinateSystem(std::string(SRS_WKT_WGS84_LAT_LONG)); }

bool CoordinateSystem::is_on_globe() const {
    return gdal().OSRIsGeographic(get()) != 0 || gdal().OSRIsProjected(get()) != 0;
}

std::string CoordinateSystem::wkt(const std::string& format) const {
    const std::string option = "FORMAT=" + format;
    const std::array<const char*, 2> options{option.c_str(), nullptr};
    char* text = nullptr;
    const OGRErr error = gdal().OSRExportToWktEx(get(), &text, options.data());
    const Handle owner(text, gdal().VSIFree);
    return error == OGRERR_NONE ? text : "";
}

Reprojection CoordinateSystem::to(const CoordinateSystem& other) const {
    if (gdal().OSRIsSame(get(), other.get()) != 0) return {};
    const Handle conversion(gdal().OCTNewCoordinateTransformation(get(), other.get()),
                            gdal().OCTDestroyCoordinateTransformation);
    if (!conversion) {
        throw InputError("coordinates cannot be converted from " + read::text::quote(gdal().OSRGetName(get())) +
                         " to " + read::text::quote(gdal().OSRGetName(other.get())) +
                         "; use a GeoPackage in the raster's own system");
    }
    return [conversion](std::span<Position> positions) {
        for (Position& position : positions) {
            int is_done = 0;
            gdal().OCTTransformEx(conversion.get(), 1, &position.x, &position.y, nullptr, &is_done);
            if (is_done == 0) position = {HUGE_VAL, HUGE_VAL};
        }
    };
}

Handle parse_system(const std::string& wkt) { return own_system(gdal().OSRNewSpatialReference(wkt.c_str())); }

SystemFacts facts_of(OGRSpatialReferenceH system) {
    if (system == nullptr) return {};
    const CoordinateSystem flat(system);
    SystemFacts facts{.wkt = flat.wkt(), .is_geographic = gdal().OSRIsGeographic(flat.get()) != 0};
    facts.unit = facts.is_geographic ? degrees_in_unit(flat.get()) : gdal().OSRGetLinearUnits(flat.get(), nullptr);
    if (gdal().OSRIsCompound(system) != 0) {
        OGRAxisOrientation direction = OAO_Up;
        gdal().OSRGetAxis(system, "VERT_CS", 0, &direction);
        facts.vertical_unit =
            gdal().OSRGetTargetLinearUnits(system, "VERT_CS", nullptr) * (direction == OAO_Down ? -1 : 1);
    }
    if (!flat.is_on_globe()) return facts;
    facts.equator_radius = gdal().OSRGetSemiMajor(flat.get(), nullptr);
    facts.flattening = 1 - gdal().OSRGetSemiMinor(flat.get(), nullptr) / facts.equator_radius;
    if (facts.is_geographic) return facts;
    const CoordinateSystem base(own_system(gdal().OSRCloneGeogCS(flat.get())).get());
    facts.to_degrees = [to_base = flat.to(base), unit = degrees_in_unit(base.get())](std::span<Position> positions) {
        to_base(positions);
        for (Position& position : positions) position = {position.x * unit, position.y * unit};
    };
    return facts;
}

}  // namespace detail::files::gis

bool detail::files::share_system(const Map& map, const Map& other) {
    if (map.crs.empty() || other.crs.empty() || map.crs == other.crs) return true;
    const gis::QuietGdal quiet;
    const Reprojection convert = gis::CoordinateSystem(map.crs).to(gis::CoordinateSystem(other.crs));
    const World& world = map.world();
    const auto stays = [&](Point corner) {
        std::array moved{world.to_position(corner)};
        convert(moved);
        const Position cell = world.in_cells(moved[0]);
        return std::abs(cell.x - corner.x - 0.5) <= 0.1 && std::abs(cell.y - corner.y - 0.5) <= 0.1;
    };
    return !convert || (stays({}) && stays(map.size().flat() - Point{1, 1}));
}

std::string projection_file(const Map& map) {
    if (map.crs.empty()) return "";
    const detail::files::gis::QuietGdal quiet;
    // ESRI's dialect has no place for a datum's shift.
    const bool has_shift = map.crs.starts_with("BOUNDCRS");
    std::string text = detail::files::gis::CoordinateSystem(map.crs).wkt(has_shift ? "WKT1_GDAL" : "WKT1_ESRI");
    if (text.empty()) throw UnsupportedError("a .prj file cannot hold the raster's coordinate system; write a GeoTIFF");
    return text;
}

}  // namespace mazepath
