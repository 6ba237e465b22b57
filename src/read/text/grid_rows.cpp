// Walls go straight into bits. Only a maze whose rows grow wider is copied at the end.
#include "read/text/grid_rows.hpp"

#include <algorithm>
#include <utility>

#include "read/text/characters.hpp"

namespace mazepath::detail::read::inline text {

void require_equal_rows(std::int64_t length, std::int64_t width) {
    if (length == width) return;
    throw InputError("this row has " + count_of(length, "cell") + " where those above have " + std::to_string(width) +
                     "; make all the rows equally long");
}

void check_padding(std::int64_t all_cells, std::int64_t given_cells) {
    if (all_cells <= (std::int64_t{1} << 24) + 16 * given_cells) return;
    throw InputError(Message{"the rows are so much shorter than the longest that their padding is past the limit; "
                             "make all the rows equally long"},
                     ErrorCode::too_large);
}

void GridRows::add(std::span<const std::uint8_t> walls) {
    admit(walls.size());
    if (bands_.empty() || bands_.back().width() < width_) bands_.emplace_back(width_, 0, false);
    if (std::ssize(walls) < width_) {
        padded_.assign(walls.begin(), walls.end());
        padded_.resize(width_, padding());
        walls = padded_;
    }
    Bits& band = bands_.back();
    band.add_row();
    band.set_row_where_zero(band.height() - 1, walls);
}

void GridRows::add(std::span<const double> costs) {
    admit(costs.size());
    if (costs_.empty() || costs_.back().row_ends.back() + costs.size() > costs_.back().numbers.size()) {
        costs_.push_back({ZeroPages<double>(std::max<std::size_t>(4 * costs.size(), 1U << 17U)), {0}});
    }
    CostBlock& block = costs_.back();
    std::ranges::copy(costs, &block.numbers[block.row_ends.back()]);
    block.row_ends.push_back(block.row_ends.back() + costs.size());
}

void GridRows::crop_costs(std::int32_t width) { width_ = std::min(width_, width); }

Grid GridRows::finish(const Control& control, double missing_cost) {
    if (width_ == 0) throw InputError("the maze is empty: the file has no row of cells");
    if (bands_.size() == 1) return Grid(std::move(bands_[0]));
    Grid grid(width_, height_);
    std::int32_t y = 0;
    std::vector<double> costs;
    for (CostBlock& block : costs_) {
        control.poll(y, height_);
        for (std::size_t row = 1; row < block.row_ends.size(); ++row) {
            costs.assign(block.numbers.data() + block.row_ends[row - 1], block.numbers.data() + block.row_ends[row]);
            costs.resize(width_, missing_cost);
            grid.set_cost_row(y++, costs);
        }
        block = {};
    }
    std::vector<std::uint8_t> walls(width_, padding());
    for (const Bits& band : bands_) {
        for (std::int32_t row = 0; row < band.height(); ++row) {
            control.poll(y, height_);
            for (std::int32_t x = 0; x < band.width(); ++x) walls[x] = band.test(Point{x, row}) ? 0 : 1;
            grid.set_wall_row(y++, walls);
        }
    }
    return grid;
}

std::vector<Point> GridRows::false_gaps(const Grid& grid) const {
    const Point last{width_ - 1, height_ - 1};
    std::vector<Point> cells;
    for (std::int32_t y = 0; y < std::ssize(lengths_); ++y) {
        const bool is_outer_row = y == 0 || y == last.y;
        const Point inwards{0, y == 0 ? 1 : -1};
        for (Point p{std::max(lengths_[y], is_outer_row ? 0 : last.x), y}; p.x <= last.x; ++p.x) {
            const bool leads_in =
                (is_outer_row && grid.is_open(p + inwards)) || (p.x == last.x && grid.is_open(p - Point{1, 0}));
            if (!leads_in) cells.push_back(p);
        }
    }
    return cells;
}

void GridRows::admit(std::size_t length) {
    const auto cells = static_cast<std::int64_t>(length);
    if (short_rows_ == ShortRows::refuse && height_ > 0) require_equal_rows(cells, width_);
    Grid::check_size(std::max<std::int64_t>({width_, cells, 1}), height_ + 1);
    width_ = std::max(width_, static_cast<std::int32_t>(cells));
    ++height_;
    if (short_rows_ == ShortRows::refuse) return;
    lengths_.push_back(static_cast<std::int32_t>(cells));
    given_ += cells;
    check_padding(std::int64_t{width_} * height_, given_);
}

}  // namespace mazepath::detail::read::inline text
