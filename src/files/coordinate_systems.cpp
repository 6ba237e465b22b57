// libgeotiff and PROJ take more time and memory to load than a small raster does to search. So they are loaded only to
// write a coordinate system out as text.
#include "files/coordinate_systems.hpp"

#include <geo_normalize.h>
#include <geo_simpletags.h>
#include <geovalues.h>
#include <proj.h>
#include <proj_experimental.h>

#include <algorithm>
#include <array>
#include <memory>
#include <sstream>

#include "files/tiff_calls.hpp"
#include "mazepath/files.hpp"
#include "read/text/characters.hpp"

namespace mazepath {
namespace detail::files {
namespace {

// How ESRI, and GDAL after it, put well-known text among the keys.
constexpr std::string_view wkt_citation = "ESRI PE String = ";
// The projection methods that libgeotiff writes correctly. For other methods its string drops a parameter, or names the
// wrong method.
constexpr std::array faithful_methods{CT_TransverseMercator,
                                      CT_LambertConfConic_1SP,
                                      CT_LambertConfConic_2SP,
                                      CT_PolarStereographic,
                                      CT_LambertAzimEqualArea,
                                      CT_AlbersEqualArea,
                                      CT_Sinusoidal,
                                      CT_AzimuthalEquidistant,
                                      CT_EquidistantConic,
                                      CT_CassiniSoldner,
                                      CT_Polyconic,
                                      CT_CylindricalEqualArea,
                                      CT_Orthographic,
                                      CT_Gnomonic,
                                      CT_MillerCylindrical,
                                      CT_Robinson,
                                      CT_VanDerGrinten,
                                      CT_NewZealandMapGrid};

struct Libgeotiff {
    SharedLibrary library{MAZEPATH_GEOTIFF};
    MAZEPATH_IMPORT(ST_Create);
    MAZEPATH_IMPORT(ST_Destroy);
    MAZEPATH_IMPORT(ST_SetKey);
    MAZEPATH_IMPORT(GTIFNewSimpleTags);
    MAZEPATH_IMPORT(GTIFFree);
    MAZEPATH_IMPORT(GTIFAttachPROJContext);
    MAZEPATH_IMPORT(GTIFGetDefn);
    MAZEPATH_IMPORT(GTIFGetProj4Defn);
    MAZEPATH_IMPORT(GTIFFreeMemory);
    // Loading libgeotiff also loads PROJ.
    MAZEPATH_IMPORT(proj_context_create);
    MAZEPATH_IMPORT(proj_context_destroy);
    MAZEPATH_IMPORT(proj_context_set_enable_network);
    MAZEPATH_IMPORT(proj_log_level);
    MAZEPATH_IMPORT(proj_create);
    MAZEPATH_IMPORT(proj_destroy);
    MAZEPATH_IMPORT(proj_crs_alter_geodetic_crs);
    MAZEPATH_IMPORT(proj_as_wkt);
};

template <class Object, class Destroy>
std::unique_ptr<Object, Destroy> holding(Object* object, Destroy destroy) {
    return {object, destroy};
}

bool is_code(int value) { return value > 0 && value < KvUserDefined; }

bool has_faithful_string(const GTIFDefn& definition) {
    return definition.PMLongToGreenwich == 0 &&
           (definition.Model == ModelTypeGeographic ||
            std::ranges::find(faithful_methods, definition.CTProjection) != faithful_methods.end());
}

// libgeotiff rounds the scale to six digits, and leaves out the datum's shift.
std::string completed(std::string text, const GTIFDefn& definition) {
    std::ostringstream more;
    more.imbue(std::locale::classic());
    more.precision(17);
    for (int i = 0; i < definition.nParms; ++i) {
        const std::size_t at = text.find("+k=");
        if (definition.ProjParmId[i] != ProjScaleAtNatOriginGeoKey || at == std::string::npos) continue;
        text.erase(at, text.find(' ', at) - at);
        more << " +k=" << definition.ProjParm[i];
    }
    for (int i = 0; i < definition.TOWGS84Count; ++i) more << (i == 0 ? " +towgs84=" : ",") << definition.TOWGS84[i];
    return text + more.str() + " +type=crs";
}

// The PROJ string of a system that the keys define part by part. Empty if no string means the same.
std::string proj_string(const Libgeotiff& calls, PJ_CONTEXT* context, CoordinateSystem crs) {
    const auto tags = holding(calls.ST_Create(), calls.ST_Destroy);
    const auto set = [&](std::uint32_t tag, auto& values, int type) {
        if (!values.empty())
            calls.ST_SetKey(tags.get(), static_cast<int>(tag), static_cast<int>(values.size()), type, values.data());
    };
    set(geo_keys_tag, crs.keys, STT_SHORT);
    set(geo_numbers_tag, crs.numbers, STT_DOUBLE);
    crs.text += '\0';
    set(geo_text_tag, crs.text, STT_ASCII);
    const auto keys = holding(calls.GTIFNewSimpleTags(tags.get()), calls.GTIFFree);
    if (!keys) return "";
    calls.GTIFAttachPROJContext(keys.get(), context);
    GTIFDefn definition{};
    if (calls.GTIFGetDefn(keys.get(), &definition) == 0 || !has_faithful_string(definition)) return "";
    const auto text = holding(calls.GTIFGetProj4Defn(&definition), calls.GTIFFreeMemory);
    return text ? completed(text.get(), definition) : "";
}

std::string wkt_of_keys(const CoordinateSystem& crs) {
    static const Libgeotiff calls;
    const auto context = holding(calls.proj_context_create(), calls.proj_context_destroy);
    calls.proj_context_set_enable_network(context.get(), 0);
    calls.proj_log_level(context.get(), PJ_LOG_NONE);
    const auto create = [&](const std::string& text) {
        return holding(calls.proj_create(context.get(), text.c_str()), calls.proj_destroy);
    };
    const int code = epsg_code(crs);
    const std::string name = code != 0 ? "EPSG:" + std::to_string(code) : proj_string(calls, context.get(), crs);
    auto system = create(name);
    // That string names the ellipsoid, but not the datum.
    if (const int base = geo_key(crs, GeographicTypeGeoKey); system && code == 0 && is_code(base)) {
        const auto datum = create("EPSG:" + std::to_string(base));
        if (datum) system.reset(calls.proj_crs_alter_geodetic_crs(context.get(), system.get(), datum.get()));
    }
    // ESRI's dialect has no place for a datum's shift.
    const PJ_WKT_TYPE dialect = read::text::contains(name, "+towgs84") ? PJ_WKT1_GDAL : PJ_WKT1_ESRI;
    constexpr std::array<const char*, 2> one_line{"MULTILINE=NO", nullptr};
    const char* const wkt = system ? calls.proj_as_wkt(context.get(), system.get(), dialect, one_line.data()) : nullptr;
    if (wkt == nullptr) {
        throw UnsupportedError(
            "the raster's coordinate system cannot be written as text; write a GeoTIFF, or set the system again with "
            "gdal_edit");
    }
    return wkt;
}

}  // namespace

int epsg_code(const CoordinateSystem& crs) {
    const int code = geo_key(crs, is_in_degrees(crs) ? GeographicTypeGeoKey : ProjectedCSTypeGeoKey);
    return is_code(code) ? code : 0;
}

CoordinateSystem as_geo_keys(CoordinateSystem crs) {
    if (crs.keys.empty() && !crs.wkt.empty()) {
        crs.text = std::string(wkt_citation) + crs.wkt + '|';
        crs.keys = {1,
                    1,
                    0,
                    3,
                    GTModelTypeGeoKey,
                    0,
                    1,
                    KvUserDefined,
                    GTRasterTypeGeoKey,
                    0,
                    1,
                    RasterPixelIsArea,
                    PCSCitationGeoKey,
                    geo_text_tag,
                    static_cast<std::uint16_t>(crs.text.size()),
                    0};
    }
    for (std::size_t at = geo_entry_size; at + geo_entry_size <= crs.keys.size(); at += geo_entry_size) {
        if (crs.keys[at] == GTRasterTypeGeoKey) crs.keys[at + 3] = RasterPixelIsArea;
    }
    return crs;
}

}  // namespace detail::files

std::string to_wkt(const CoordinateSystem& crs) {
    using namespace detail::files;
    if (const std::size_t at = crs.text.find(wkt_citation); at != std::string::npos) {
        return crs.text.substr(0, crs.text.find('|', at)).substr(at + wkt_citation.size());
    }
    const int model = detail::geo_key(crs, GTModelTypeGeoKey);
    return model == ModelTypeProjected || model == ModelTypeGeographic ? wkt_of_keys(crs) : crs.wkt;
}

}  // namespace mazepath
