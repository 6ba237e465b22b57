#include "map/geo_keys.hpp"

#include <algorithm>

#include "mazepath/detail/rasters.hpp"

namespace mazepath::detail {
namespace {

bool mentions(const CoordinateSystem& crs, std::initializer_list<const char*> signs) {
    const std::string words = crs.text + crs.wkt;
    return std::ranges::any_of(signs, [&](const char* sign) { return words.find(sign) != std::string::npos; });
}

}  // namespace

bool is_in_degrees(const CoordinateSystem& crs) {
    constexpr int model = 1024;
    constexpr int angular_unit = 2054;
    constexpr int geographic = 2;
    constexpr int degree = 9102;
    const bool has_angles = geo_key(crs, model) == geographic ||
                            (mentions(crs, {"GEOGCS[", "CS[ellipsoidal"}) && !mentions(crs, {"PROJCS[", "PROJCRS["}));
    const int unit = geo_key(crs, angular_unit);
    if (has_angles && ((unit != 0 && unit != degree) || mentions(crs, {"[\"grad\"", "[\"Grad\""})))
        throw InputError("its longitude and latitude are not in degrees; convert it with gdalwarp -t_srs EPSG:4326");
    return has_angles;
}

int map::geo_key(const CoordinateSystem& crs, int key) {
    for (std::size_t at = geo_entry_size; at + geo_entry_size <= crs.keys.size(); at += geo_entry_size) {
        if (crs.keys[at] == key && crs.keys[at + 1] == 0) return crs.keys[at + 3];
    }
    return 0;
}

bool map::has_other_lengths(const CoordinateSystem& crs) {
    constexpr int projected_system = 3072;
    constexpr int linear_unit = 3076;
    constexpr int web_mercator = 3857;
    constexpr int metre = 9001;
    const int unit = geo_key(crs, linear_unit);
    if ((unit != 0 && unit != metre) || geo_key(crs, projected_system) == web_mercator) return true;
    return mentions(crs, {"(ft", "foot\"", "\"Foot", "Pseudo-Mercator", "Web_Mercator"});
}

}  // namespace mazepath::detail
