// Converts between positions in the world, the user's cells and the grid's points.
#include "mazepath/frame.hpp"

#include <algorithm>
#include <cmath>

#include "map/bounds.hpp"
#include "map/ellipsoid.hpp"
#include "map/hexagons.hpp"

namespace mazepath {
namespace {

// Metres are typed in decimal, so a whole number of cells comes out of the division slightly off.
double snapped(double cells) { return std::abs(cells - std::round(cells)) < 1e-9 ? std::round(cells) : cells; }

std::int32_t cell_holding(double cells) {
    return static_cast<std::int32_t>(std::clamp(std::floor(snapped(cells)), -1e9, 1e9));
}

// Counted in half cells along the shifted rows or columns, the diamonds' centres lie on every second point of a
// lattice.
Point lattice_size(const Stagger& stagger) {
    const Point size = stagger.size;
    return detail::Hexagons{stagger.layout}.shifts_rows() ? Point{2 * size.x, size.y} : Point{size.x, 2 * size.y};
}

Point turned(const Stagger& stagger, Point cell) {
    const detail::Hexagons shifted{stagger.layout};
    const Point at = shifted.on_lattice(cell);
    const std::int32_t odd = shifted.shift({});
    return {(at.x + at.y - odd) / 2, (at.y - at.x + odd) / 2 + lattice_size(stagger).x / 2};
}

Point turned_back(const Stagger& stagger, Point point) {
    const detail::Hexagons shifted{stagger.layout};
    const std::int32_t y = point.y - lattice_size(stagger).x / 2;
    const Point at{point.x - y + shifted.shift({}), point.x + y};
    return shifted.shifts_rows() ? Point{at.x >> 1, at.y} : Point{at.x, at.y >> 1};
}

}  // namespace

World World::from_transform(const std::array<double, 6>& transform, std::int32_t height, bool degrees) {
    const auto [left, width, shear, top, lean, step] = transform;
    const auto refuse = [](const std::string& cause) {
        throw InputError("the raster " + cause + "; make it north-up with gdalwarp");
    };
    // Programs often write a tiny rounding error where they mean 0.
    if (std::abs(shear) > 1e-12 * std::abs(width) || std::abs(lean) > 1e-12 * std::abs(step))
        refuse("is rotated or sheared");
    if (width < 0) refuse("is mirrored, with east on the left");
    if (width == 0 || step == 0 || !std::isfinite(left + width + top + step * height)) {
        throw InputError("the raster's corner or cell size is 0 or not a number; correct it");
    }
    return {.resolution = width,
            .origin = {left, top + step * height},
            .height = height,
            .row_height = -step == width ? std::nullopt : std::optional(-step),
            .degrees = degrees,
            .is_raster = true,
            .period = degrees ? 360.0 : 0};
}

std::array<double, 6> World::transform() const {
    const Position across{resolution * std::cos(yaw), resolution * std::sin(yaw)};
    const Position down{row_height.value_or(resolution) * std::sin(yaw),
                        -row_height.value_or(resolution) * std::cos(yaw)};
    return {origin.x - down.x * height, across.x, down.x, origin.y - down.y * height, across.y, down.y};
}

CellSize World::cell_size() const {
    if (!doubt.empty()) throw InputError("the size of a cell on the ground is not known: " + doubt);
    if (!rows.empty()) return {.rows = rows};
    if (degrees) return {.rows = detail::Ellipsoid().rows_of_degrees(*this)};
    return {resolution * unit, std::abs(row_height.value_or(resolution)) * unit};
}

bool World::spans_globe(std::int32_t columns) const {
    return period > 0 && std::abs(columns - period / resolution) < 0.5;
}

World World::for_agent(std::uint64_t side) const {
    const auto [left, width, shear, top, lean, step] = transform();
    const double cells = (static_cast<double>(side) - 1) / 2;
    World shifted = *this;
    shifted.origin = {origin.x + cells * (width + shear), origin.y + cells * (lean + step)};
    return shifted;
}

Position World::in_cells(Position position) const {
    const double dx = position.x - origin.x;
    const double dy = position.y - origin.y;
    const double up = (dy * std::cos(yaw) - dx * std::sin(yaw)) / row_height.value_or(resolution);
    return {snapped((dx * std::cos(yaw) + dy * std::sin(yaw)) / resolution), snapped(height - up)};
}

Point World::to_cell(Position position) const {
    auto [across, down] = in_cells(position);
    if (period > 0) across -= std::floor(across * resolution / period) * period / resolution;
    if (std::isnan(across) || std::isnan(down)) throw InputError("a position in metres must be two finite numbers");
    return {cell_holding(across), is_raster ? cell_holding(down) : height - 1 - cell_holding(height - down)};
}

double World::to_cells(double metres) const { return snapped(metres / unit / resolution); }

Position World::position_of(Vertex vertex) const {
    const double across = (vertex.x + 0.5) * resolution;
    const double up = (height - 0.5 - vertex.y) * row_height.value_or(resolution);
    return {origin.x + across * std::cos(yaw) - up * std::sin(yaw),
            origin.y + across * std::sin(yaw) + up * std::cos(yaw)};
}

std::int32_t Stagger::grid_side() const { return (lattice_size(*this).x + lattice_size(*this).y) / 2 + 1; }

Point Frame::size(const Grid& grid) const {
    if (stagger) return stagger->size;
    return thin_walls ? Point{grid.width() / 2, grid.height() / 2} : Point{grid.width(), grid.height()};
}

Point Frame::to_grid(Point point) const {
    if (!thin_walls && !renumbers_cells()) return point;
    // The clamp keeps a point that is far off the map from overflowing back onto it.
    const auto from = [](std::int64_t first, std::int32_t value) {
        return static_cast<std::int32_t>(std::clamp<std::int64_t>(value - first, -(1 << 28), 1 << 28));
    };
    const Point cell{from(first_tile.x, point.x), from(first_tile.y, point.y)};
    if (thin_walls) return cell * 2 + Point{1, 1};
    return stagger ? turned(*stagger, cell) : cell;
}

Point Frame::to_user(Point point) const {
    if (thin_walls) return {point.x / 2, point.y / 2};
    return first_tile + (stagger ? turned_back(*stagger, point) : point);
}

Query Frame::to_grid(Query query, const Grid& grid) const {
    for (std::vector<Point>* ends : {&query.starts, &query.goals}) {
        for (Point& end : *ends) {
            detail::require_inside("the cell", to_place(end), {size(grid).x, size(grid).y, 1}, false, first_tile);
            end = to_grid(end);
        }
    }
    return query;
}

}  // namespace mazepath
