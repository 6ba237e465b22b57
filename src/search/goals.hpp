// The goals of one search: a quick test of membership, and the box that estimates aim at.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "grid/pages.hpp"
#include "mazepath/detail/bits.hpp"

namespace mazepath::detail {

struct Box {
    Point low{};
    Point high{};

    /// The smallest box around some points; there must be at least one.
    static Box around(std::span<const Point> points) {
        Box box{points.front(), points.front()};
        for (const Point p : points) {
            box = {{std::min(box.low.x, p.x), std::min(box.low.y, p.y)},
                   {std::max(box.high.x, p.x), std::max(box.high.y, p.y)}};
        }
        return box;
    }

    /// How many columns and rows `p` lies outside.
    [[nodiscard]] Point gap(Point p) const {
        return {std::max(std::max(low.x - p.x, p.x - high.x), 0), std::max(std::max(low.y - p.y, p.y - high.y), 0)};
    }
};

class Goals {
public:
    explicit Goals(const Layout& layout) : layout_(layout), marks_(layout.size() / 8) {}

    void assign(std::span<const Point> points) {
        for (const Point old : points_) marks_[layout_.cell(old) / 8] = 0;
        points_.assign(points.begin(), points.end());
        for (const Point p : points_) {
            const Cell cell = layout_.cell(p);
            marks_[cell / 8] |= static_cast<std::uint8_t>(1U << (cell % 8));
        }
        box_ = points_.empty() ? Box{} : Box::around(points_);
    }

    [[nodiscard]] std::span<const Point> points() const { return points_; }
    [[nodiscard]] const Box& box() const { return box_; }
    [[nodiscard]] bool contains(Cell cell) const { return ((marks_[cell / 8] >> (cell % 8)) & 1) != 0; }
    /// A bit for each cell of the layout.
    [[nodiscard]] const std::uint8_t* marks() const { return marks_.data(); }

private:
    Layout layout_;
    ZeroPages<std::uint8_t> marks_;
    std::vector<Point> points_;
    Box box_;
};

}  // namespace mazepath::detail
