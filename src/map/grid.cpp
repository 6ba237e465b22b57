// Checking, filling and editing a grid.
#include "mazepath/grid.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <optional>
#include <string>
#include <utility>

#include "map/bounds.hpp"

namespace mazepath {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

bool is_cost(double value) { return value >= 0 && value < infinity; }

detail::Bits open_bits(std::int64_t width, std::int64_t height, std::optional<std::size_t> values = {}) {
    Grid::check_size(width, height);
    if (values && *values != static_cast<std::size_t>(width * height)) {
        throw InputError(
            Message{std::to_string(*values) + " values do not fill a grid of ", Message::Size{width, height}});
    }
    return {static_cast<std::int32_t>(width), static_cast<std::int32_t>(height), true};
}

void require_cell(const Grid& grid, Point p) { detail::require_inside("the cell", p, {grid.width(), grid.height()}); }

void require_row(const Grid& grid, std::int32_t y, std::size_t length) {
    require_cell(grid, {0, y});
    if (length == static_cast<std::size_t>(grid.width())) return;
    throw InputError("a row of " + std::to_string(length) + " cells does not fit a grid " +
                     std::to_string(grid.width()) + " wide");
}

}  // namespace

void Grid::check_size(std::int64_t width, std::int64_t height) { detail::check_size(width, height, 0); }

void detail::check_size(std::int64_t width, std::int64_t height, std::int64_t floors) {
    const auto refuse = [&](const std::string& why, ErrorCode code) {
        throw InputError(Message{"a grid of ", Message::Size{width, height, floors}, " cells " + why}, code);
    };
    if (width < 1 || height < 1 || floors < 0)
        refuse("is empty; it needs at least one row and one column", ErrorCode::bad_input);
    // A row of walls separates each two floors.
    const auto rows = [&] { return floors > 0 ? floors * (height + 1) - 1 : height; };
    if (std::max({width, height, floors}) > Grid::max_side || rows() > Grid::max_side ||
        width * rows() > Grid::max_cells) {
        refuse("is past the limit of " + std::to_string(Grid::max_cells) + " cells and " +
                   std::to_string(Grid::max_side) + " a side; check the size, or crop the map",
               ErrorCode::too_large);
    }
}

Grid::Grid(std::int64_t width, std::int64_t height) : GridStorage(open_bits(width, height)) {}

Grid::Grid(std::int64_t width, std::int64_t height, std::span<const std::uint8_t> walls)
    : GridStorage(open_bits(width, height, walls.size())) {
    for (std::int32_t y = 0; y < height; ++y) set_wall_row(y, walls.subspan(y * width, width));
}

Grid::Grid(std::int64_t width, std::int64_t height, std::span<const double> costs)
    : GridStorage(open_bits(width, height, costs.size())) {
    for (std::int32_t y = 0; y < height; ++y) set_cost_row(y, costs.subspan(y * width, width));
}

detail::GridStorage::GridStorage(Bits open) : open_(std::move(open)) { check_size(open_.width(), open_.height(), 0); }

double Grid::cost(Point p) const {
    if (!is_open(p)) return infinity;
    return has_costs() ? costs_[open_.cell(p)] : 1;
}

void Grid::set_open(Point p, bool open) {
    require_cell(*this, p);
    if (open_.test(p) == open) return;
    journal_.record(p);
    open_.set(p, open);
    costs_.review(open_, open_.cell(p), 1);
}

void Grid::set_cost(Point p, double cost) {
    require_cell(*this, p);
    if (is_cost(cost)) {
        const double stored = cost + 0.0;  // -0.0 becomes 0.0, so that costs order as their bits do
        if (stored != this->cost(p)) journal_.record(p);
        costs_.set(open_, open_.cell(p), {&stored, 1});
        costs_.review(open_, open_.cell(p), 1);
    }
    set_open(p, is_cost(cost));
}

void Grid::set_wall_row(std::int32_t y, std::span<const std::uint8_t> walls) {
    require_row(*this, y, walls.size());
    journal_.restart();
    open_.set_row_where_zero(y, walls);
    costs_.review(open_, open_.cell({0, y}), walls.size());
}

void Grid::set_cost_row(std::int32_t y, std::span<const double> costs) {
    require_row(*this, y, costs.size());
    std::vector<std::uint8_t> walls(costs.size());
    std::vector<double> stored(costs.begin(), costs.end());
    for (std::size_t x = 0; x < stored.size(); ++x) {
        // One comparison skips every cost except the walls and -0.0.
        if (std::bit_cast<std::uint64_t>(costs[x]) < std::bit_cast<std::uint64_t>(infinity)) continue;
        walls[x] = is_cost(costs[x]) ? 0 : 1;
        stored[x] = walls[x];
    }
    costs_.set(open_, open_.cell({0, y}), stored);
    set_wall_row(y, walls);
}

bool operator==(const Grid& a, const Grid& b) {
    if (a.open_ != b.open_) return false;
    if (a.is_plain() || b.is_plain()) return a.is_plain() == b.is_plain();
    for (detail::Cell cell = a.open_.cell({}); cell < a.open_.cell({0, a.height()}); ++cell) {
        if (a.costs_[cell] != b.costs_[cell] && a.open_.test(cell)) return false;
    }
    return true;
}

}  // namespace mazepath
