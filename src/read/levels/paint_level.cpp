// Paints a level's layers onto one grid, from the lowest to the highest.
//
// A cell's kind is that of the highest tile that makes it a wall, or else that of the highest tile on it. A kind is a
// wall if all its cells are. Any other wall, such as one under an object, is a blocked cell.
#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <unordered_map>

#include "read/levels/level_parts.hpp"
#include "read/levels/wall_rules.hpp"
#include "read/text/characters.hpp"

namespace mazepath::detail::read::levels {
namespace {

using Cover = Tessellation::Cover;
using Walls = LayerRule::Walls;

// The finest grid that has walls on it. Only the layers of LDtk can differ.
const Layer& leading_layer(const WallRules& rules) {
    return *std::ranges::min_element(rules.layers(), {}, [](const LayerRule& rule) {
                return std::tuple(rule.layer->kind, rule.walls == Walls::none, rule.layer->tessellation.cell_area());
            })->layer;
}

template <class Visit>
void each_point(const std::vector<Run>& runs, Visit visit) {
    for (const Run& run : runs) {
        for (Point cell = run[0]; cell.y <= run[1].y; cell = {run[0].x, cell.y + 1}) {
            for (; cell.x <= run[1].x; ++cell.x) visit(cell);
        }
    }
}

class Canvas {
public:
    Canvas(const Level& level, const WallRules& rules, const ReadOptions& options)
        : level_(level), rules_(rules), options_(options), cells_(checked_area(size_.x, size_.y)) {}

    Map paint() {
        for (const LayerRule& rule : rules_.layers()) {
            add_tiles(rule);
            for (const LevelObject& object : rule.layer->objects) {
                if (!object.outline || !rules_.is_wall(rule, object)) continue;
                for (const Outline& shape : object.shapes.empty() ? std::span(&*object.outline, 1) : object.shapes)
                    add_shape(shape);
            }
        }
        Map map = level_.map;
        if (const std::size_t count = add_lines_along_edges(); count > 0) {
            map.notes.push_back("a collision line along an edge makes the cell beside it a wall, on " +
                                count_of(count, "cell"));
        }
        set_frame(map);
        set_cells(map);
        for (const Layer& layer : level_.layers) {
            for (const LevelObject& object : layer.objects) {
                if (!object.name.empty() || !object.class_name.empty())
                    map.objects.push_back({object.name, object.class_name, runs_of(object)});
            }
        }
        return map;
    }

private:
    struct Cell {
        std::uint32_t kind : 30 = 0;
        bool has_wall_tile : 1 = false;
        bool is_under_object : 1 = false;

        void add_tile(Tile tile, bool is_wall) {
            if (is_wall || !has_wall_tile) kind = static_cast<std::uint32_t>(tile) & 0x3fffffffU;
            has_wall_tile = has_wall_tile || is_wall;
        }
    };
    // The cells that a tile lies on, and those that it makes walls.
    struct Footprint {
        std::vector<Run> ground;
        std::vector<Run> walls;
    };

    [[nodiscard]] bool holds(Point cell) const { return is_inside(to_place(cell), {size_.x, size_.y, 1}, extent_[0]); }
    Cell& at(Point cell) { return cells_[index_of(to_place(cell - extent_[0]), to_place(size_))]; }

    // The work is counted before it is done: an edge may cross every row.
    std::vector<Run> cells_of(const Outline& outline, Cover cover, Run window) {
        options_.control.poll(0, 0);
        for (std::size_t i = 0; i < outline.points.size(); ++i) {
            const auto cell = [&](std::size_t point) {
                const Point free = tessellation_.cell_at(outline.points[point % outline.points.size()]);
                return Point{std::clamp(free.x, window[0].x, window[1].x),
                             std::clamp(free.y, window[0].y, window[1].y)};
            };
            const Point edge = cell(i + 1) - cell(i);
            edge_cells_.spend(1 + std::abs(edge.x) + std::abs(edge.y));
        }
        return tessellation_.cells_of(outline, cover, window);
    }

    template <class Change>
    void paint_runs(const std::vector<Run>& runs, Point shift, Change change) {
        for (const Run& run : runs) painted_.spend(run[1].x - run[0].x + run[1].y - run[0].y + 1);
        each_point(runs, [&](Point cell) {
            if (holds(cell + shift)) change(at(cell + shift));
        });
    }

    [[nodiscard]] bool has_map_cells(const Layer& layer) const {
        return layer.tessellation.cell_area() == tessellation_.cell_area();
    }

    Footprint footprint_of(const LayerRule& rule, Point place, std::uint32_t number, Run window) {
        const Layer& layer = *rule.layer;
        Outline whole = layer.tessellation.outline_of(place).transformed(Affine::shift(layer.offset));
        // A tile of a shifted layer moves to the nearest cell. It would close corridors if it took all that it
        // overlaps.
        if (has_map_cells(layer)) {
            const Position centre = Affine::shift(layer.offset)(layer.tessellation.centre_of(place));
            whole = tessellation_.outline_of(tessellation_.cell_at(centre));
        }
        Footprint footprint{cells_of(whole, Cover::centres, window), {}};
        if (rules_.fills_cell(rule, rule.kind_of(number))) footprint.walls = cells_of(whole, Cover::overlaps, window);
        const TileType* const type = rules_.type_of(rule.kind_of(number));
        if (type == nullptr || !rules_.uses_shapes(rule, rule.kind_of(number))) return footprint;
        const Affine to_screen = Affine::shift(Affine::shift(layer.offset)(layer.tessellation.image_corner(place)));
        for (const Outline& shape :
             type->placed_shapes(number & flip_bits, type->shown_size, level_.map.moves == Moves::hex)) {
            // A line along the edge of its own tile stays on that tile.
            const Affine inward =
                shape.is_closed ? Affine() : toward(layer.tessellation.centre_of(place), layer.offset);
            std::ranges::copy(cells_of(shape.transformed(to_screen.then(inward)), Cover::overlaps, window),
                              std::back_inserter(footprint.walls));
        }
        return footprint;
    }

    // Shrinks the screen a little toward a point.
    [[nodiscard]] static Affine toward(Position centre, Position offset) {
        const Position fixed = Affine::shift(offset)(centre);
        return Affine::shift({-fixed.x, -fixed.y}).then(Affine::scale(0.99, 0.99)).then(Affine::shift(fixed));
    }

    // On the map's own tessellation, a tile's footprint repeats with every second row and column.
    void add_tiles(const LayerRule& rule) {
        const bool repeats = has_map_cells(*rule.layer);
        const Point reach = size_ + Point{1 << 20, 1 << 20};
        std::unordered_map<std::uint64_t, Footprint> known;
        for (std::size_t i = 0; i < rule.tiles.size(); ++i) {
            const Chunk& chunk = rule.layer->chunks[i];
            each_place({chunk.size.x, chunk.size.y, 1}, [&, next = rule.tiles[i].begin()](Place offset) mutable {
                if (offset.x == 0) options_.control.poll(0, 0);
                const std::uint32_t number = *next++;
                const Tile kind = rule.kind_of(number);
                const Point place = chunk.corner + offset.flat();
                if (kind == 0) return;
                const Point model = repeats ? Point{place.x & 1, place.y & 1} : place;
                if (!repeats) known.clear();
                const auto [entry, is_new] =
                    known.try_emplace(std::uint64_t{number} << 2U | (model.x & 1U) << 1U | (model.y & 1U));
                if (is_new)
                    entry->second = footprint_of(rule, model, number, repeats ? Run{reach * -1, reach} : extent_);
                paint_runs(entry->second.ground, place - model, [&](Cell& cell) { cell.add_tile(kind, false); });
                paint_runs(entry->second.walls, place - model, [&](Cell& cell) { cell.add_tile(kind, true); });
            });
        }
    }

    void add_shape(const Outline& shape) {
        if (!shape.is_closed) lines_.push_back(&shape);
        paint_runs(cells_of(shape, Cover::overlaps, extent_), {}, [](Cell& cell) { cell.is_under_object = true; });
    }

    // A cell has no thin walls, so where such a line separates two open cells, the second becomes a wall. Returns their
    // number.
    std::size_t add_lines_along_edges() {
        const auto is_wall = [&](Point cell) { return at(cell).has_wall_tile || at(cell).is_under_object; };
        std::size_t count = 0;
        for (const Outline* line : lines_) {
            for (std::size_t i = 1; i < line->points.size(); ++i) {
                const auto cells_beside = [&](Cover side) {
                    std::vector<Point> cells;
                    each_point(cells_of({{line->points[i - 1], line->points[i]}, false}, side, extent_),
                               [&](Point cell) { cells.push_back(cell); });
                    return cells;
                };
                const std::vector<Point> before = cells_beside(Cover::before_line);
                const std::vector<Point> after = cells_beside(Cover::after_line);
                for (std::size_t j = 0; j < after.size() && !before.empty(); ++j) {
                    if (is_wall(after[j]) || (before.size() == after.size() && is_wall(before[j]))) continue;
                    at(after[j]).is_under_object = true;
                    ++count;
                }
            }
        }
        return count;
    }

    void set_frame(Map& map) const {
        map.frame.first_tile = extent_[0];
        if (extent_[0] != Point{}) map.notes.push_back("the first cell is " + to_string(extent_[0]));
        if (map.frame.stagger) map.frame.stagger->size = size_;
        const Point sides = map.frame.stagger ? Point{1, 1} * map.frame.stagger->grid_side() : size_;
        map.grid = Grid(sides.x, sides.y);
        if (map.frame.stagger || map.moves == Moves::hex) return;
        const double side = std::sqrt(tessellation_.cell_area());
        const Position cell = level_.pixels_a_cell.value_or(Position{side, side});
        map.frame.world = World::from_transform({0, cell.x, 0, 0, 0, cell.y}, size_.y, false);
        map.frame.world->is_in_pixels = true;
    }

    void set_cells(Map& map) {
        Tiles tiles;
        static_cast<TileMeanings&>(tiles) = rules_.meanings();
        std::vector<Tile> row(size_.x);
        for (std::size_t first = 0; first < cells_.size(); first += row.size()) {
            std::ranges::transform(std::span(cells_).subspan(first, row.size()), row.begin(),
                                   [](Cell cell) { return static_cast<Tile>(cell.kind); });
            tiles.append(row);
        }
        tiles.open_kinds = rules_.open_kinds();
        const bool is_empty_open = tiles.open_kinds.include(0);
        std::vector<bool> is_open(tiles.kinds().size());
        for (std::size_t i = 0; i < cells_.size(); ++i) {
            if (!cells_[i].has_wall_tile && (cells_[i].kind != 0 || is_empty_open))
                is_open[tiles.kind_number(i)] = true;
        }
        std::set<Tile> listed(tiles.open_kinds.listed.begin(), tiles.open_kinds.listed.end());
        std::set<Tile> solid(tiles.solid_kinds.begin(), tiles.solid_kinds.end());
        for (std::size_t number = 0; number < is_open.size(); ++number) {
            const Tile kind = tiles.kinds()[number];
            is_open[number] == tiles.open_kinds.are_the_others ? void(listed.erase(kind)) : void(listed.insert(kind));
            if (is_open[number]) solid.erase(kind);
        }
        // Without tile layers, it is the objects that are swapped with the open cells.
        const bool swaps_objects = options_.invert && leading_layer(rules_).kind != Layer::Kind::tiles;
        tiles.open_kinds = {{listed.begin(), listed.end()},
                            tiles.open_kinds.are_the_others != (options_.invert && !swaps_objects)};
        tiles.solid_kinds.assign(solid.begin(), solid.end());
        map.set_tiles(std::move(tiles));
        std::size_t i = 0;
        each_cell(map, [&](Place place) {
            if (cells_[i].is_under_object != swaps_objects ||
                (cells_[i].has_wall_tile && is_open[map.tiles.kind_number(i)]))
                map.set_open(place, false);
            ++i;
        });
    }

    // An object that is no larger than a cell is on the cell that holds its middle.
    std::vector<Run> runs_of(const LevelObject& object) {
        std::optional<Position> spot = object.spot;
        if (!spot && object.outline && tessellation_.fits_cell(*object.outline)) {
            const auto middle = [&](double Position::*axis) {
                const auto [least, most] = std::ranges::minmax(object.outline->points, {}, axis);
                return std::midpoint(least.*axis, most.*axis);
            };
            spot = {middle(&Position::x), middle(&Position::y)};
        }
        if (!spot && object.outline) {
            return joined(
                cells_of(*object.outline, object.outline->is_closed ? Cover::overlaps : Cover::after_line, extent_));
        }
        const Point cell = tessellation_.cell_at(spot.value_or(Position()));
        return holds(cell) ? std::vector<Run>{{cell, cell}} : std::vector<Run>();
    }

    // Joins the runs that overlap, so that no cell is listed twice.
    [[nodiscard]] static std::vector<Run> joined(std::vector<Run> runs) {
        const bool are_columns = std::ranges::any_of(runs, [](const Run& run) { return run[0].y != run[1].y; });
        const auto order = [&](Point cell) { return are_columns ? Point{cell.y, cell.x} : cell; };
        std::ranges::sort(runs, {}, [&](const Run& run) { return order(run[0]); });
        std::vector<Run> kept;
        for (const Run& run : runs) {
            if (kept.empty() || order(kept.back()[1]) < order(run[0])) kept.push_back(run);
            kept.back()[1] = std::ranges::max(kept.back()[1], run[1], {}, order);
        }
        return kept;
    }

    const Level& level_;
    const WallRules& rules_;
    const ReadOptions& options_;
    const Tessellation& tessellation_ = leading_layer(rules_).tessellation;
    Run extent_ = leading_layer(rules_).extent;
    Point size_ = extent_[1] - extent_[0] + Point{1, 1};
    std::vector<Cell> cells_;
    std::vector<const Outline*> lines_;
    Allowance edge_cells_{std::uint64_t{1} << 25U, "cells along the edges of its shapes"};
    Allowance painted_{std::uint64_t{1} << 29U, "cells under its tiles and shapes"};
};

}  // namespace

Map paint_level(const Level& level, const WallRules& rules, const ReadOptions& options) {
    return Canvas(level, rules, options).paint();
}

}  // namespace mazepath::detail::read::levels
