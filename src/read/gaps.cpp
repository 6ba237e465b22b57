// Walks once around the border of a grid; each run of open cells is a gap.
#include "read/gaps.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace mazepath::detail::read {
namespace {

// Numbers the cells of the border clockwise from the top left.
class Border {
public:
    explicit Border(const Grid& grid) : right_(grid.width() - 1), bottom_(grid.height() - 1) {}

    [[nodiscard]] std::int32_t length() const { return is_line() ? right_ + bottom_ + 2 : 2 * (right_ + bottom_); }

    [[nodiscard]] Point at(std::int32_t index) const {
        const std::int32_t half = right_ + bottom_;
        const std::int32_t i = index % std::max(length(), 1);
        if (is_line()) return bottom_ == 0 ? Point{i, 0} : Point{0, i};
        if (i <= half) return {std::min(i, right_), std::max(0, i - right_)};
        return {std::max(0, right_ - (i - half)), std::min(bottom_, 2 * half - i)};
    }

    [[nodiscard]] Side side(Point p) const {
        if (p.y == 0) return Side::top;
        if (p.y == bottom_) return Side::bottom;
        return p.x == 0 ? Side::left : Side::right;
    }

private:
    // A single row or column is walked in one direction only, and one point beyond it closes the ring.
    [[nodiscard]] bool is_line() const { return right_ == 0 || bottom_ == 0; }

    std::int32_t right_;
    std::int32_t bottom_;
};

std::vector<Gap> traced_gaps(const Map& map) {
    // Only one point of each gap is known, so a gap's width is estimated from the size of the picture.
    const std::int32_t reach = std::max(map.grid.width(), map.grid.height()) / 32;
    std::vector<Gap> gaps;
    for (const Point middle : map.report.gaps.value_or(std::vector<Point>{})) gaps.push_back({middle, reach});
    return gaps;
}

// A gap between thin walls lies beside the user's cell.
Point users_cell(const Map& map, Point p) {
    const Point size = map.frame.first_tile + map.frame.size(map.grid);
    const Point cell = map.frame.to_user(p);
    return {std::min(cell.x, size.x - 1), std::min(cell.y, size.y - 1)};
}

}  // namespace

bool Gap::holds(Point p) const {
    return std::abs(std::int64_t{p.x} - middle.x) <= reach && std::abs(std::int64_t{p.y} - middle.y) <= reach;
}

std::vector<Gap> find_gaps(const Map& map, bool swapped) {
    if (map.report.gaps) return traced_gaps(map);
    if (map.frame.stagger) return {};
    const Border border(map.grid);
    const auto is_open = [&](std::int32_t i) {
        const Point p = border.at(i);
        const auto reading_order = [](Point cell) { return std::pair(cell.y, cell.x); };
        return map.grid.contains(p) && map.grid.is_open(p) != swapped &&
               !std::ranges::binary_search(map.report.false_gaps, reading_order(p), {}, reading_order);
    };
    std::int32_t first_wall = 0;
    while (first_wall < border.length() && is_open(first_wall)) ++first_wall;

    std::vector<Gap> gaps;
    std::int32_t run = 0;
    for (std::int32_t i = first_wall; i <= first_wall + border.length(); ++i) {
        if (is_open(i)) {
            ++run;
        } else if (run > 0) {
            const Point middle = border.at(i - 1 - run / 2);
            gaps.push_back({users_cell(map, middle), run / 2, border.side(middle)});
            run = 0;
        }
    }
    const auto order = [](const Gap& gap) { return std::tuple(gap.side, gap.middle.y, gap.middle.x); };
    std::ranges::sort(gaps, {}, order);
    return gaps;
}

}  // namespace mazepath::detail::read
