#include "grid/geo_keys.hpp"

#include <algorithm>
#include <array>

namespace mazepath::detail::inline grid {

int geo_key(const CoordinateSystem& crs, int key) {
    for (std::size_t at = geo_entry_size; at + geo_entry_size <= crs.keys.size(); at += geo_entry_size) {
        if (crs.keys[at] == key && crs.keys[at + 1] == 0) return crs.keys[at + 3];
    }
    return 0;
}

bool has_other_lengths(const CoordinateSystem& crs) {
    constexpr int projected_system = 3072;
    constexpr int linear_unit = 3076;
    constexpr int web_mercator = 3857;
    constexpr int metre = 9001;
    const int unit = geo_key(crs, linear_unit);
    if ((unit != 0 && unit != metre) || geo_key(crs, projected_system) == web_mercator) return true;
    const std::string words = crs.text + crs.wkt;
    return std::ranges::any_of(std::array{"(ft", "foot\"", "\"Foot", "Pseudo-Mercator", "Web_Mercator"},
                               [&](const char* sign) { return words.find(sign) != std::string::npos; });
}

}  // namespace mazepath::detail::inline grid
