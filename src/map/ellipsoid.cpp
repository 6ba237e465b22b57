#include "map/ellipsoid.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mazepath::detail::inline map {
namespace {

constexpr double radians_a_degree = std::numbers::pi / 180;

// The sine by its Taylor series, for up to a right angle. `std::sin` differs in the last bit from one processor to
// another.
double series_sine(double angle) {
    double factor = 1;
    for (int n = 24; n > 0; n -= 2) factor = 1 - factor * angle * angle / (n * (n + 1));
    return angle * factor;
}

}  // namespace

std::vector<RowSize> Ellipsoid::rows_between(std::span<const double> latitudes, double width) const {
    const double eccentricity_squared = flattening * (2 - flattening);
    std::vector<RowSize> rows;
    for (std::size_t y = 1; y < latitudes.size(); ++y) {
        const double height = std::abs(latitudes[y] - latitudes[y - 1]);
        // A row that is centred on a pole still has some width.
        const double from_pole = std::max(90 - std::abs(latitudes[y] + latitudes[y - 1]) / 2, height / 4);
        const double cosine = series_sine(std::min(from_pole, 90.0) * radians_a_degree);
        const double squeeze = 1 - eccentricity_squared * (1 - cosine * cosine);
        const double metres_a_degree = equator_radius / std::sqrt(squeeze) * radians_a_degree;
        rows.push_back(
            {metres_a_degree * cosine * width, metres_a_degree * (1 - eccentricity_squared) / squeeze * height});
    }
    return rows;
}

std::vector<RowSize> Ellipsoid::rows_of_degrees(const World& world, double unit) const {
    const auto [west, width, shear, top, lean, step] = world.transform();
    std::vector<double> latitudes;
    for (std::int32_t y = 0; y <= world.height; ++y) latitudes.push_back((top + y * step) * unit);
    return rows_between(latitudes, width * unit);
}

std::array<double, 3> Ellipsoid::geocentric(Position degrees) const {
    const double eccentricity_squared = flattening * (2 - flattening);
    const double sine = std::sin(degrees.y * radians_a_degree);
    const double normal = equator_radius / std::sqrt(1 - eccentricity_squared * sine * sine);
    const double from_axis = normal * std::cos(degrees.y * radians_a_degree);
    return {from_axis * std::cos(degrees.x * radians_a_degree), from_axis * std::sin(degrees.x * radians_a_degree),
            normal * (1 - eccentricity_squared) * sine};
}

}  // namespace mazepath::detail::inline map
