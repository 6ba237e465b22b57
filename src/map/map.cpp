// A map's cells, floors, heights, tiles and links, in its user's coordinates.
#include "mazepath/map.hpp"

#include <cmath>
#include <utility>

#include "map/bounds.hpp"
#include "map/map_ref.hpp"
#include "map/tile_prices.hpp"

namespace mazepath {
namespace {

Point point_on_grid(const Map& map, Place place) { return detail::MapRef(map).to_grid("the cell", place); }

Grid with_floors_apart(const Grid& joined, std::int32_t rows) {
    const std::int64_t height = std::int64_t{joined.height()} / rows * (rows + 1) - 1;
    Grid::check_size(joined.width(), height);
    detail::Bits open(joined.width(), static_cast<std::int32_t>(height), false);
    for (std::int32_t y = 0; y < joined.height(); ++y) open.set_row(y + y / rows, joined.bits().row(y));
    Grid apart(std::move(open));
    std::vector<double> costs(joined.width());
    for (std::int32_t y = 0; y < joined.height() && joined.has_costs(); ++y) {
        for (std::int32_t x = 0; x < joined.width(); ++x) costs[x] = joined.cost({x, y});
        apart.set_cost_row(y + y / rows, costs);
    }
    return apart;
}

}  // namespace

Place Map::size() const { return detail::MapRef(*this).size(); }

bool Map::contains(Place place) const { return detail::is_inside(place, size(), frame.first_tile); }

Place Map::place_at(Position position) const { return to_place(world().to_cell(position)); }

Position Map::position_of(Place place) const { return world().to_position(place.flat()); }

const World& Map::world() const {
    if (frame.world) return *frame.world;
    throw InputError("this map has no place in the world, as a ROS map, a raster or a level has; use its cells");
}

std::int64_t Frame::count_walls(const Grid& grid) const {
    const Place cells = detail::MapRef::size_of(grid, *this);
    if (!thin_walls) return static_cast<std::int64_t>(detail::count_cells(cells)) - grid.count_open();
    const std::int64_t posts = std::int64_t{cells.x + 1} * (cells.y + 1);
    return std::int64_t{grid.width()} * grid.height() - grid.count_open() - posts;
}

double Map::cost(Place place) const { return grid.cost(point_on_grid(*this, place)); }

void Map::set_open(Place place, bool open) {
    const Point cell = point_on_grid(*this, place);
    grid.set_open(cell, open);
    if (tiles.empty() || tiles.is_blocked(index(place)) != open) return;
    tiles.set_blocked(index(place), !open);
    grid.note_edit(cell);
}

void Map::set_cost(Place place, double cost) {
    if (frame.thin_walls) throw UnsupportedError("a thin-wall maze cannot have costs");
    const Point cell = point_on_grid(*this, place);
    grid.set_cost(cell, cost);
    set_open(place, grid.is_open(cell));
}

Tile Map::tile(Place place) const {
    detail::require_tiles(*this);
    detail::require_inside("the cell", place, *this);
    return tiles[index(place)];
}

void Map::set_tile(Place place, Tile tile) {
    if (tile == this->tile(place)) return;
    tiles.cells_[index(place)] = tiles.number_of(tile);
    const Point cell = point_on_grid(*this, place);
    grid.set_open(cell, tiles.open_kinds.include(tile) && !tiles.is_blocked(index(place)));
    grid.note_edit(cell);
}

void Map::set_tiles(Tiles given) {
    if (frame.thin_walls) throw UnsupportedError("a thin-wall maze cannot have tiles");
    if (given.size() != detail::count_cells(size())) throw InputError("a map needs one tile for each cell");
    tiles = std::move(given);
    std::vector<std::uint8_t> is_wall;
    for (const Tile kind : tiles.kinds()) is_wall.push_back(tiles.open_kinds.include(kind) ? 0 : 1);
    detail::Bits open(grid.width(), grid.height(), false);
    std::vector<std::uint8_t> walls(size().x);
    detail::each_place({1, size().y, size().z}, [&](Place row) {
        const std::size_t first = detail::index_of(row, size());
        std::ranges::transform(std::span(tiles.cells_).subspan(first, walls.size()), walls.data(),
                               [table = is_wall.data()](std::uint16_t number) { return table[number]; });
        for (std::size_t x = 0; !tiles.blocked_.empty() && x < walls.size(); ++x)
            walls[x] = tiles.is_blocked(first + x) ? 1 : walls[x];
        if (!frame.stagger) return open.set_row_where_zero(frame.unfolded(row).y, walls);
        for (std::int32_t x = 0; x < std::ssize(walls); ++x)
            open.set(frame.to_grid(frame.first_tile + Point{x, row.y}), walls[x] == 0);
    });
    grid = Grid(std::move(open));
}

void Map::costs_to_tiles() {
    Tiles kinds;
    std::vector<Tile> row;
    detail::each_place(size(), [&](Place place) {
        const double number = grid.cost(frame.unfolded(place));
        if (std::isfinite(number) && (number != std::floor(number) || number > UINT32_MAX)) {
            throw InputError(Message{"the cell ", place,
                                     " is not a whole number, so it cannot be a kind of tile; remove ", Option::tiles});
        }
        // A negative kind arrives as the unsigned number with the same 32 bits.
        row.push_back(std::isfinite(number) ? static_cast<Tile>(static_cast<std::uint32_t>(number)) : no_tile);
        if (place.x + 1 == grid.width()) kinds.append(std::exchange(row, {}));
    });
    for (const std::vector<Point>* ends : {&starts, &goals}) {
        for (const Point end : *ends) kinds.open_kinds.listed.push_back(kinds[index(frame.folded(end))]);
    }
    set_tiles(std::move(kinds));
}

void Map::split_into_floors(std::int64_t floors) {
    if (frame.thin_walls || frame.has_floors() || floors < 1 || grid.height() % floors != 0)
        throw InputError("this map's rows cannot be divided into " + std::to_string(floors) + " floors of equal size");
    const auto rows = static_cast<std::int32_t>(grid.height() / floors);
    grid = with_floors_apart(grid, rows);
    frame = {.floor_rows = rows};
    moves = Moves::six;
    for (std::vector<Point>* points : {&starts, &goals, &report.false_gaps}) {
        for (Point& point : *points) point.y += point.y / rows;
    }
}

void Map::set_heights(Place given, std::vector<double> values) {
    if (frame.thin_walls || frame.stagger) {
        throw UnsupportedError(Message{Option::heights, " does not work with ",
                                       frame.stagger ? "a staggered level" : "a thin-wall maze", "; remove it"});
    }
    if (given != size() || values.size() != detail::count_cells(given)) {
        const auto spelled = [&](Place cells) {
            return Message::Size{cells.x, cells.y, given.z > 1 || frame.has_floors() ? cells.z : 0};
        };
        throw InputError(Message{"the heights are of size ", spelled(given), ", and the map is ", spelled(size()),
                                 "; give a height for each cell"});
    }
    heights = std::move(values);
    grid.note_new_contents();
    detail::each_cell(*this, [&](Place place) {
        if (!std::isfinite(heights[index(place)])) set_open(place, false);
    });
}

void Map::make_ground_plain() {
    detail::each_cell(*this, [&](Place place) { set_cost(place, 1); });
    std::erase_if(notes, [](const std::string& note) { return note.ends_with(" are costs"); });
    notes.emplace_back("its numbers are heights, and all ground costs 1");
}

void Map::add_link(const Link& link) {
    detail::require_inside("the link's start", link.from, *this);
    detail::require_inside("the link's end", link.to, *this);
    if (link.cost < 0) throw InputError("the link's cost is negative; give 0 or more");
    if (!std::isfinite(link.cost)) throw InputError("the link's cost is not a finite number; give 0 or more");
    links.add(link.from, link.to, link.cost);
}

Map detail::numbered_as_grid(const Map& map) {
    Map plain{.grid = map.grid, .moves = map.moves, .format = map.format, .title = map.title, .notes = map.notes};
    std::tie(plain.hex_layout, plain.heights, plain.report) = std::tie(map.hex_layout, map.heights, map.report);
    plain.report.editor_frame = map.frame;
    const auto on_grid = [&](Place place) { return to_place(map.frame.to_grid(place.flat())); };
    for (const Link& link : map.links.list()) plain.add_link({on_grid(link.from), on_grid(link.to), link.cost});
    if (map.tiles.empty()) return plain;
    std::vector<Tile> kinds(count_cells(plain.size()), no_tile);
    each_cell(map, [&](Place place) { kinds[plain.index(on_grid(place))] = map.tile(place); });
    static_cast<TileMeanings&>(plain.tiles) = map.tiles;
    plain.tiles.append(kinds);
    each_cell(map, [&](Place place) {
        if (map.tiles.is_blocked(map.index(place))) plain.set_open(on_grid(place), false);
    });
    return plain;
}

}  // namespace mazepath
