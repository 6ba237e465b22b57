// Walls go straight into bits. Only a maze whose rows grow wider is copied at the end.
#include "read/text/grid_rows.hpp"

#include <algorithm>
#include <utility>

#include "read/text/characters.hpp"

namespace mazepath::detail::read::inline text {

void GridRows::add(std::span<const std::uint8_t> walls) {
    admit(walls.size());
    if (bands_.empty() || bands_.back().width() < width_) bands_.emplace_back(width_, 0, false);
    if (std::ssize(walls) < width_) {
        padded_.assign(walls.begin(), walls.end());
        padded_.resize(width_);
        walls = padded_;
    }
    Bits& band = bands_.back();
    band.add_row();
    band.set_row_where_zero(band.height() - 1, walls);
}

void GridRows::add(std::span<const double> costs) {
    admit(costs.size());
    costs_.emplace_back(costs.begin(), costs.end());
}

void GridRows::crop_costs(std::int32_t width) { width_ = std::min(width_, width); }

Grid GridRows::finish(const Control& control) {
    if (width_ == 0) throw InputError("the maze is empty: the file has no row of cells");
    if (bands_.size() == 1) return Grid(std::move(bands_[0]));
    Grid grid(width_, height_);
    std::int32_t y = 0;
    for (std::vector<double>& row : costs_) {
        control.poll(y, height_);
        row.resize(width_, 1);
        grid.set_cost_row(y++, std::exchange(row, {}));
    }
    std::vector<std::uint8_t> walls(width_);
    for (const Bits& band : bands_) {
        for (std::int32_t row = 0; row < band.height(); ++row) {
            control.poll(y, height_);
            for (std::int32_t x = 0; x < band.width(); ++x) walls[x] = band.test(Point{x, row}) ? 0 : 1;
            grid.set_wall_row(y++, walls);
        }
    }
    return grid;
}

void GridRows::admit(std::size_t length) {
    const auto cells = static_cast<std::int64_t>(length);
    if (short_rows_ == ShortRows::refuse && height_ > 0 && cells != width_) {
        throw InputError("this row has " + count_of(length, "cell") + " where those above have " +
                         std::to_string(width_) + "; make all the rows equally long");
    }
    Grid::check_size(std::max<std::int64_t>({width_, cells, 1}), height_ + 1);
    width_ = std::max(width_, static_cast<std::int32_t>(cells));
    ++height_;
}

}  // namespace mazepath::detail::read::inline text
