// The goals of one search: a quick test of membership, and the box that estimates aim at.
#pragma once

#include <span>
#include <vector>

#include "base/pages.hpp"
#include "map/box.hpp"
#include "mazepath/detail/bits.hpp"

namespace mazepath::detail::search::inline state {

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
    /// As `Bits::window`.
    [[nodiscard]] std::uint64_t window(Cell cell) const { return load_word(&marks_[cell / 8]) >> (cell % 8); }
    /// A bit for each cell of the layout.
    [[nodiscard]] const std::uint8_t* marks() const { return marks_.data(); }

private:
    Layout layout_;
    ZeroPages<std::uint8_t> marks_;
    std::vector<Point> points_;
    Box box_;
};

}  // namespace mazepath::detail::search::inline state
