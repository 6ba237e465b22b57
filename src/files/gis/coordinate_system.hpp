// A coordinate system as GDAL knows it. Positions are always x and then y, or longitude and then latitude.
#pragma once

#include <string>

#include "files/gis/gdal_calls.hpp"
#include "mazepath/detail/rasters.hpp"

namespace mazepath::detail::files::gis {

class CoordinateSystem {
public:
    /// Copies the system, without its vertical part. It must not be null.
    explicit CoordinateSystem(OGRSpatialReferenceH system);
    explicit CoordinateSystem(const std::string& wkt);
    [[nodiscard]] static CoordinateSystem wgs84();

    [[nodiscard]] OGRSpatialReferenceH get() const { return system_.get(); }
    /// Whether it is tied to a globe, unlike a local system.
    [[nodiscard]] bool is_on_globe() const;
    /// `format` is "WKT2", "WKT1_GDAL" or "WKT1_ESRI". The text is empty if the format cannot express the system.
    [[nodiscard]] std::string wkt(const std::string& format = "WKT2") const;
    /// The conversion to another system, which is empty if that is the same. Throws `InputError` if there is none.
    [[nodiscard]] Reprojection to(const CoordinateSystem& other) const;

private:
    Handle system_;
};

/// Parses well-known text. Throws `InputError` if it is not valid.
[[nodiscard]] Handle parse_system(const std::string& wkt);
/// The system may be null.
[[nodiscard]] SystemFacts facts_of(OGRSpatialReferenceH system);

}  // namespace mazepath::detail::files::gis
