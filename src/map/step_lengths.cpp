#include "map/step_lengths.hpp"

#include <cmath>

namespace mazepath::detail::inline map {
namespace {

StepLengths::Row row_of_sizes(double across, double width_below, double height_below) {
    const double diagonal = std::sqrt(width_below * width_below + height_below * height_below);
    return {height_below, across, height_below, across, diagonal, diagonal, diagonal, diagonal};
}

}  // namespace

StepLengths::StepLengths(const CellSize& size) : scale_(size.x) {
    if (size.rows.empty()) rows_.push_back(row_of_sizes(1, 1, size.y / size.x));
    for (std::size_t y = 0; y < size.rows.size(); ++y) {
        const RowSize here = size.rows[y];
        const RowSize below = size.rows[std::min(y + 1, size.rows.size() - 1)];
        rows_.push_back(row_of_sizes(here.width, (here.width + below.width) / 2, (here.height + below.height) / 2));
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
