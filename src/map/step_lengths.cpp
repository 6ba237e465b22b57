#include "map/step_lengths.hpp"

#include <cmath>
#include <numbers>

namespace mazepath::detail::inline map {
namespace {

constexpr double radians_a_degree = std::numbers::pi / 180;

StepLengths::Row row_of_sizes(double across, double width_below, double height_below) {
    const double diagonal = std::sqrt(width_below * width_below + height_below * height_below);
    return {height_below, across, height_below, across, diagonal, diagonal, diagonal, diagonal};
}

// The sine by its Taylor series, for up to a right angle. `std::sin` differs in the last bit from one processor to
// another.
double series_sine(double angle) {
    double factor = 1;
    for (int n = 24; n > 0; n -= 2) factor = 1 - factor * angle * angle / (n * (n + 1));
    return angle * factor;
}

// The width and the height in metres of a row's cells.
std::array<double, 2> metres_in_row(const CellSize& degrees, double top, std::int32_t y) {
    constexpr double equator_radius = 6'378'137;
    constexpr double flattening = 1 / 298.257223563;
    constexpr double eccentricity_squared = flattening * (2 - flattening);
    // A row that is centred on a pole still has some width.
    const double from_pole = std::max(90 - std::abs(top - (y + 0.5) * degrees.y), std::abs(degrees.y) / 4);
    const double cosine = series_sine(std::min(from_pole, 90.0) * radians_a_degree);
    const double squeeze = 1 - eccentricity_squared * (1 - cosine * cosine);
    const double metres_a_degree = equator_radius / std::sqrt(squeeze) * radians_a_degree;
    return {metres_a_degree * cosine * degrees.x,
            metres_a_degree * (1 - eccentricity_squared) / squeeze * std::abs(degrees.y)};
}

}  // namespace

StepLengths::StepLengths(const CellSize& size, std::int32_t height) : scale_(size.latitude ? 1 : size.x) {
    if (!size.latitude) rows_.push_back(row_of_sizes(1, 1, size.y / size.x));
    for (std::int32_t y = 0; size.latitude && y < height; ++y) {
        const auto here = metres_in_row(size, *size.latitude, y);
        const auto below = metres_in_row(size, *size.latitude, y + 1);
        rows_.push_back(row_of_sizes(here[0], (here[0] + below[0]) / 2, (here[1] + below[1]) / 2));
    }
    least_ = rows_.front();
    for (const Row& lengths : rows_) {
        for (Direction direction = 0; direction < 8; ++direction)
            least_[direction] = std::min(least_[direction], lengths[direction]);
    }
    least_[any_diagonal] = std::min(least_[any_diagonal], least_[right] + least_[down]);
}

double StepLengths::along(std::span<const Point> line) const {
    double length = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Point gap = line[i] - line[i - 1];
        if (!vary_by_row() || gap.y == 0) {
            length += std::sqrt(squared(gap, line[i].y));
            continue;
        }
        for (std::int32_t y = std::min(line[i].y, line[i - 1].y); y < std::max(line[i].y, line[i - 1].y); ++y) {
            const double across = (row(y)[right] + row(y + 1)[right]) / 2 * gap.x / gap.y;
            length += std::sqrt(across * across + row(y)[down] * row(y)[down]);
        }
    }
    return length * scale_;
}

}  // namespace mazepath::detail::inline map
