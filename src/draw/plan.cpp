#include "draw/plan.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>
#include <utility>

#include "map/bounds.hpp"
#include "map/polyline.hpp"
#include "map/tile_prices.hpp"

namespace mazepath::detail::draw {
namespace {

// The gap between panels has room for a title. Hexagons keep their shifts only if each panel's corner is even.
std::int32_t gap_for(Place size) { return 2 + std::max({size.x, size.y, size.z}) / 32 * 2; }

std::int32_t even(std::int32_t number) { return number + number % 2; }

Map as_the_agent_sees_it(const Drawing& drawing) {
    Map map = drawing.map;
    if (!drawing.rules.tile_costs.empty())
        map.grid = TilePrices(drawing.rules.tile_costs, map.tiles).grid_of(drawing.map);
    for (const Place cell : drawing.ends.avoid) map.set_open(cell, false);
    for (const std::vector<Place>& area : drawing.ends.avoid_areas) {
        for (const Place cell : area) map.set_open(cell, false);
    }
    return map;
}

}  // namespace

Plan::Plan(const Drawing& given)
    : renumbered_(given.map.frame.renumbers_cells() ? std::make_unique<GridDrawing>(given) : nullptr),
      drawing_(renumbered_ ? renumbered_->drawing() : given),
      map_size_(drawing_.map.size()) {
    const Drawing& drawing = drawing_;
    const MapRules& rules = drawing.rules;
    if (!rules.tile_costs.empty() || !drawing.ends.avoid.empty() || !drawing.ends.avoid_areas.empty())
        own_map_ = as_the_agent_sees_it(drawing);
    const bool is_hex = rules.hex_layout || (rules.offsets.empty() && rules.moves.value_or(map().moves) == Moves::hex);
    if (is_hex && !has_thin_walls()) hexagons_ = {rules.hex_layout.value_or(map().hex_layout)};

    if (!has_floors()) {
        panels_.push_back({.size = map_size_.flat(), .floor = 0});
    } else if (map_size_.z > 36 || (map_size_.z > 8 && count_cells(map_size_) > 1 << 21)) {
        hexagons_.reset();
        lay_out_projections();
        own_grid_ = projections();
    } else {
        lay_out_floors();
        own_grid_ = floors_side_by_side();
    }

    if (std::ranges::any_of(drawing.agents, &std::vector<Place>::empty))
        throw InputError("an agent's path is empty; give each agent at least its start");
    if (drawing.field == nullptr) return;
    if (drawing.field->size() != map_size_ || drawing.field->costs.size() != count_cells(map_size_))
        throw InputError("the field and the map differ in size; draw a field that a MapSolver made for this map");
    if (has_floors()) own_field_ = field_on_panels(*drawing.field);
}

const Image* Plan::picture() const {
    const bool shows_path = drawing_.result != nullptr && drawing_.field == nullptr;
    return shows_path && !has_floors() && !hexagons_ ? map().picture.get() : nullptr;
}

Point Plan::size() const {
    Point size;
    for (const Panel& panel : panels_)
        size = {std::max(size.x, panel.corner.x + panel.size.x), std::max(size.y, panel.corner.y + panel.size.y)};
    return size;
}

bool Plan::has_square_steps() const {
    const Moves moves = drawing_.rules.moves.value_or(map().moves);
    return !hexagons_ && moves != Moves::knight && moves != Moves::sixteen && drawing_.rules.offsets.empty();
}

bool Plan::centres(const MapResult& result) const {
    // A robot's map has rooms rather than corridors, and its owner wants to see how near the walls the robot goes.
    return map().picture && !has_floors() && !map().frame.world && has_square_steps() && result.leaps.empty();
}

bool Plan::is_between_panels(Point cell) const {
    return has_floors() && std::ranges::none_of(panels_, [&](const Panel& panel) {
               return is_inside(to_place(cell - panel.corner), {panel.size.x, panel.size.y, 1});
           });
}

Point Plan::point(Place place) const {
    require_inside("the point", place, map_size_, has_floors());
    return panels_[projects() ? 0 : place.z].point(place);
}

std::vector<Point> Plan::points(Place place) const {
    std::vector<Point> cells{point(place)};
    for (const Panel& other : panels().subspan(1, projects() ? 2 : 0)) cells.push_back(other.point(place));
    return cells;
}

Ends Plan::ends(const MapResult& result) const {
    const auto in_panels = [&](std::vector<Place> places, bool has_end, Place end) {
        if (has_end && std::ranges::find(places, end) == places.end()) places.push_back(end);
        std::vector<Point> cells;
        for (const Place place : places) std::ranges::copy(points(place), std::back_inserter(cells));
        return cells;
    };
    const MapQuery& query = drawing_.ends;
    Ends ends{in_panels(query.starts, result.has_path(), result.start),
              in_panels(query.goals, result.found(), result.goal)};
    if (!result.found() && !has_floors()) {
        each_edge_place(query.goal_edges, {size().x, size().y, 1}, [&](Place place) {
            if (grid().is_open(to_grid(place.flat()))) ends.goals.push_back(place.flat());
        });
    }
    return ends;
}

std::vector<Point> Plan::stops() const {
    const std::vector<Place>& via = drawing_.ends.via;
    const std::vector<std::size_t>& order = result().order;
    std::vector<Point> stops(via.size());
    for (std::size_t i = 0; i < via.size(); ++i) stops[i] = point(via.at(order.size() == via.size() ? order[i] : i));
    return stops;
}

// Visits the cells that lie strictly between two turning points.
template <class Visit>
void Plan::each_cell_between(Place from, Place to, Visit visit) const {
    if (hexagons_) {
        const Point whole = hexagons_->on_lattice(to.flat()) - hexagons_->on_lattice(from.flat());
        const std::int32_t count = std::max(hexagons_->shifts_rows() ? std::abs(whole.y) : std::abs(whole.x),
                                            (std::abs(whole.x) + std::abs(whole.y)) / 2);
        Point at = from.flat();
        for (std::int32_t i = 1; i < count; ++i) {
            const auto steps = hexagons_->steps(at);
            const auto along = std::ranges::find(steps, whole, [&](Point step) {
                return (hexagons_->on_lattice(at + step) - hexagons_->on_lattice(at)) * count;
            });
            if (along == steps.end() || !map().contains(to_place(at + *along))) return;
            at = at + *along;
            visit(Place{at.x, at.y, from.z});
        }
        return;
    }
    const Place whole = to - from;
    const std::int32_t most = std::gcd(whole.x, std::gcd(whole.y, whole.z));
    const auto part = [&](std::int32_t count, std::int32_t i) {
        return Place{whole.x / count * i, whole.y / count * i, whole.z / count * i};
    };
    // Offsets jump over cells, so a straight run is divided into the longest offset that fits it exactly.
    const std::vector<Place>& offsets = drawing_.rules.offsets;
    std::int32_t count = offsets.empty() ? most : 1;
    while (count < most && (most % count != 0 || std::ranges::count(offsets, part(count, 1)) == 0)) ++count;
    for (std::int32_t i = 1; i < count; ++i) visit(from + part(count, i));
}

std::vector<std::vector<Point>> Plan::lines(const MapResult& result, PathForm form) const {
    const std::vector<Place> passed = has_floors() ? cells_along(checked_line(result)) : std::vector<Place>();
    const std::vector<Place>& path = passed.empty() ? result.path : passed;
    for (const Place place : path) require_inside("the point", place, map_size_, has_floors());
    const bool only_turns = form == PathForm::turns && has_square_steps();
    std::vector<std::vector<Point>> lines;
    // Each projection shows the whole path, and the floors show it once between them.
    for (const Panel& view : panels().first(projects() ? panels_.size() : 1)) {
        const Panel* lines_panel = nullptr;
        const auto add = [&](Place place) {
            const Panel& panel = projects() ? view : panels_[place.z];
            if (std::exchange(lines_panel, &panel) != &panel) lines.emplace_back();
            lines.back().push_back(panel.point(place));
        };
        for (std::size_t i = 0; i < path.size(); ++i) {
            if (i == 0 || std::ranges::binary_search(result.leaps, i)) {
                lines_panel = nullptr;
            } else if (!only_turns || path[i - 1].z != path[i].z) {
                each_cell_between(path[i - 1], path[i], add);
            }
            add(path[i]);
        }
    }
    if (only_turns) std::ranges::for_each(lines, keep_turns);
    return lines;
}

std::span<const Vertex> Plan::line(const MapResult& result) const {
    return has_floors() ? std::span<const Vertex>() : checked_line(result);
}

std::span<const Vertex> Plan::checked_line(const MapResult& result) const {
    const auto nearest = [](double at) {
        return static_cast<std::int32_t>(std::fmin(std::fmax(at, -2.0), 1e9) + 2.5) - 2;
    };
    for (const Vertex vertex : result.line)
        require_inside("the point", {nearest(vertex.x), nearest(vertex.y), nearest(vertex.z)}, map_size_, has_floors());
    return result.line;
}

std::vector<Leap> Plan::leaps(const MapResult& result) const {
    std::vector<Leap> leaps;
    for (std::size_t i = 1; i < result.path.size(); ++i) {
        const Place from = result.path[i - 1];
        const Place to = result.path[i];
        const bool has_leapt = std::ranges::binary_search(result.leaps, i);
        if (!has_leapt && (projects() || from.z == to.z)) continue;
        const Links::Ends* const exits = map().links.exits(from);
        const auto wrap_step = [](std::int32_t gap, std::int32_t side) {
            return std::abs(gap) < std::max(side - 2, 1) ? 0 : -gap / std::abs(gap);
        };
        const Point wraps{wrap_step(to.x - from.x, map_size_.x), wrap_step(to.y - from.y, map_size_.y)};
        leaps.push_back(
            {point(from), point(to), has_leapt && (exits == nullptr || !exits->contains(to)) ? wraps : Point{}});
    }
    return leaps;
}

bool Plan::is_leap(Place from, Place to) const {
    for (const Place end : {from, to}) require_inside("the point", end, map_size_, has_floors());
    const Place step = to - from;
    const std::vector<Place>& offsets = drawing_.rules.offsets;
    if (!offsets.empty()) return from != to && std::ranges::count(offsets, step) == 0;
    return std::max({std::abs(step.x), std::abs(step.y), std::abs(step.z)}) > (hexagons_ || has_square_steps() ? 1 : 2);
}

std::vector<Leap> Plan::links() const {
    std::vector<Leap> links;
    for (const Link& link : projects() ? std::vector<Link>() : map().links.list())
        links.push_back({point(link.from), point(link.to)});
    return links;
}

std::vector<Sign> Plan::signs() const {
    std::vector<Sign> signs;
    for (const std::string* const symbols : {&map().arrows, &map().keys}) {
        if (projects() || symbols->size() != count_cells(map_size_)) continue;
        const bool are_arrows = symbols == &map().arrows;
        each_place(map_size_, [&](Place place) {
            const char symbol = (*symbols)[map().index(place)];
            const bool is_sign = are_arrows ? std::string_view("^<v>").find(symbol) != std::string_view::npos
                                            : (symbol | 32) >= 'a' && (symbol | 32) <= 'z';
            if (is_sign && std::isfinite(map().cost(place))) signs.push_back({point(place), symbol, are_arrows});
        });
    }
    return signs;
}

// The floors lie in rows that make the sheet about twice as wide as it is high.
void Plan::lay_out_floors() {
    const Place size = map_size_;
    const std::int32_t gap = gap_for({size.x, size.y});
    const Point pitch{even(size.x) + gap, even(size.y) + gap};
    const double wanted = std::sqrt(2.0 * size.z * pitch.y / pitch.x);
    const auto rows = static_cast<std::int32_t>(std::clamp(std::round(size.z / wanted), 1.0, 1.0 * size.z));
    const std::int32_t columns = (size.z + rows - 1) / rows;
    for (std::int32_t z = 0; z < size.z; ++z) {
        panels_.push_back({.corner = {z % columns * pitch.x, gap + z / columns * pitch.y},
                           .size = size.flat(),
                           .floor = z,
                           .title = "z=" + std::to_string(z + map().report.numbering.first)});
    }
}

// The view from above comes first, with one side view beside it and the other below it.
void Plan::lay_out_projections() {
    const Place size = map_size_;
    const std::int32_t gap = gap_for(size);
    panels_ = {{{0, gap}, {size.x, size.y}, &Place::x, &Place::y, {}, "x-y"},
               {{size.x + gap, gap}, {size.z, size.y}, &Place::z, &Place::y, {}, "z-y"},
               {{0, size.y + 2 * gap}, {size.x, size.z}, &Place::x, &Place::z, {}, "x-z"}};
}

// The cells between panels are open, and cost as much as the cheapest cell.
Grid Plan::floors_side_by_side() const {
    Grid grid(size().x, size().y);
    const std::vector<double> cheapest(grid.width(), map().grid.costs().range().low);
    for (std::int32_t y = 0; y < grid.height() && map().grid.has_costs(); ++y) grid.set_cost_row(y, cheapest);
    each_place(map_size_, [&](Place place) {
        const double cost = map().cost(place);
        map().grid.has_costs() ? grid.set_cost(point(place), cost) : grid.set_open(point(place), std::isfinite(cost));
    });
    return grid;
}

Grid Plan::projections() const {
    const Place sheet{size().x, size().y, 1};
    if (count_cells(sheet) > 1 << 26) throw InputError(Message{"the volume is too long to draw"}, ErrorCode::too_large);
    const bool has_costs = map().grid.has_costs();
    std::vector<double> sums(count_cells(sheet));
    std::vector<std::int32_t> counts(sums.size());
    // A line of sight counts its walls, or takes the mean of its costs.
    each_place(map_size_, [&](Place place) {
        const Cell cell = map().grid.bits().cell(map().frame.unfolded(place));
        if (map().grid.bits().test(cell) != has_costs) return;
        for (const Panel& panel : panels_) {
            const std::size_t index = index_of(to_place(panel.point(place)), sheet);
            sums[index] += has_costs ? map().grid.costs()[cell] : 1;
            ++counts[index];
        }
    });
    each_place({sheet.x, sheet.y, has_costs ? 1 : 0}, [&](Place place) {
        const std::size_t index = index_of(place, sheet);
        sums[index] = is_between_panels(place.flat()) ? map().grid.costs().range().low : sums[index] / counts[index];
    });
    return {sheet.x, sheet.y, sums};
}

Field Plan::field_on_panels(const Field& field) const {
    Field flat{.width = size().x, .height = size().y, .toward_goals = field.toward_goals};
    flat.costs.assign(count_cells(flat.size()), HUGE_VAL);
    each_place(field.size(), [&](Place place) {
        for (const Panel& panel : projects() ? panels() : panels().subspan(place.z, 1)) {
            double& least = flat.costs[index_of(to_place(panel.point(place)), flat.size())];
            least = std::min(least, field.costs[index_of(place, field.size())]);
        }
    });
    return flat;
}

}  // namespace mazepath::detail::draw
