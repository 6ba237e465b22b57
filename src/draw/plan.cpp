#include "draw/plan.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "map/bounds.hpp"

namespace mazepath::detail::draw {
namespace {

// Room for a title. It is even, as each panel's corner must be for hexagons to keep their shifts.
std::int32_t gap_for(Place size) { return 2 + std::max({size.x, size.y, size.z}) / 32 * 2; }

std::int32_t even(std::int32_t number) { return number + number % 2; }

}  // namespace

Plan::Plan(const Drawing& drawing) : map_(drawing.map), offsets_(drawing.rules.offsets) {
    const MapRules& rules = drawing.rules;
    if (rules.hex_layout || (rules.offsets.empty() && rules.moves.value_or(map_.moves) == Moves::hex))
        hexagons_ = {rules.hex_layout.value_or(map_.hex_layout)};
    const Place size = map_.size();
    if (!map_.frame.has_floors()) {
        panels_.push_back({.size = size.flat(), .floor = 0});
        if (hexagons_ || map_.moves == Moves::hex) own_sheet_ = Map{.grid = map_.grid};
    } else if (size.z > 36 || (size.z > 8 && count_cells(size) > 1 << 21)) {
        hexagons_.reset();
        lay_out_projections();
        own_sheet_ = Map{.grid = projections()};
    } else {
        lay_out_floors();
        own_sheet_ = Map{.grid = floors_side_by_side()};
    }
    if (!hexagons_ || !own_sheet_) return;
    own_sheet_->moves = Moves::hex;
    own_sheet_->hex_layout = hexagons_->layout;
}

bool Plan::is_between_panels(Point point) const {
    return std::ranges::none_of(panels_, [&](const Panel& panel) {
        return is_inside(to_place(point - panel.corner), {panel.size.x, panel.size.y, 1});
    });
}

Point Plan::point(Place place) const {
    require_inside("the point", place, map_);
    return panels_[projects() ? 0 : place.z].point(place);
}

Query Plan::ends(const MapQuery& query, const MapResult* result) const {
    Query flat;
    const auto add = [&](Place place, std::vector<Point>& points) {
        require_inside("the point", place, map_);
        for (const Panel& panel : panels_) {
            if (panel.shows(place)) points.push_back(panel.point(place));
        }
    };
    for (const Place start : query.starts) add(start, flat.starts);
    for (const Place goal : query.goals) add(goal, flat.goals);
    const auto lacks = [](const std::vector<Place>& places, Place place) {
        return std::ranges::find(places, place) == places.end();
    };
    if (result != nullptr && result->has_path() && lacks(query.starts, result->start)) add(result->start, flat.starts);
    if (result != nullptr && result->found()) {
        if (lacks(query.goals, result->goal)) add(result->goal, flat.goals);
    } else if (!map_.frame.has_floors()) {
        flat.goal_edges = query.goal_edges;
    }
    return flat;
}

Field Plan::field(const Field& field) const {
    if (field.size() != map_.size() || field.costs.size() != count_cells(map_.size()))
        throw InputError("the field is not of the map's size; draw a field of this map, in its user's cells");
    Field flat{.width = sheet().size().x, .height = sheet().size().y, .toward_goals = field.toward_goals};
    flat.costs.assign(count_cells(flat.size()), HUGE_VAL);
    each_place(field.size(), [&](Place place) {
        for (const Panel& panel : projects() ? panels() : panels().subspan(place.z, 1)) {
            double& least = flat.costs[index_of(to_place(panel.point(place)), flat.size())];
            least = std::min(least, field.costs[index_of(place, field.size())]);
        }
    });
    // With no flow anywhere, the cells that cost nothing are marked as starts.
    flat.flow.assign(flat.costs.size(), Field::no_flow);
    return flat;
}

std::vector<std::vector<Point>> Plan::lines(const MapResult& result) const {
    std::vector<std::vector<Place>> runs;
    for (std::size_t i = 0; i < result.path.size(); ++i) {
        require_inside("the point", result.path[i], map_);
        if (i == 0 || std::ranges::binary_search(result.leaps, i)) runs.emplace_back();
        if (!runs.back().empty()) add_cells_after(result.path[i - 1], result.path[i], runs.back());
        runs.back().push_back(result.path[i]);
    }
    std::vector<std::vector<Point>> lines;
    for (const Panel& panel : panels_) {
        for (const std::vector<Place>& run : runs) {
            for (std::size_t i = 0; i < run.size(); ++i) {
                if (!panel.shows(run[i])) continue;
                if (i == 0 || !panel.shows(run[i - 1])) lines.emplace_back();
                lines.back().push_back(panel.point(run[i]));
            }
        }
    }
    return lines;
}

std::vector<Leap> Plan::leaps(const MapResult& result) const {
    std::vector<Leap> leaps;
    for (std::size_t i = 1; i < result.path.size(); ++i) {
        const Place from = result.path[i - 1];
        const Place to = result.path[i];
        const bool has_leapt = std::ranges::binary_search(result.leaps, i);
        if (!has_leapt && (projects() || from.z == to.z)) continue;
        const Links::Ends* const exits = map_.links.exits(from);
        const auto way_round = [](std::int32_t gap, std::int32_t side) {
            return std::abs(gap) < std::max(side - 2, 1) ? 0 : -gap / std::abs(gap);
        };
        const Point wraps{way_round(to.x - from.x, map_.size().x), way_round(to.y - from.y, map_.size().y)};
        leaps.push_back(
            {point(from), point(to), has_leapt && (exits == nullptr || !exits->contains(to)) ? wraps : Point{}});
    }
    return leaps;
}

std::vector<Leap> Plan::links() const {
    std::vector<Leap> links;
    for (const Link& link : projects() ? std::vector<Link>() : map_.links.list())
        links.push_back({point(link.from), point(link.to)});
    return links;
}

std::vector<Sign> Plan::signs() const {
    std::vector<Sign> signs;
    for (const std::string* const symbols : {&map_.arrows, &map_.keys}) {
        if (projects() || symbols->size() != count_cells(map_.size())) continue;
        const bool are_arrows = symbols == &map_.arrows;
        each_place(map_.size(), [&](Place place) {
            const char symbol = (*symbols)[map_.index(place)];
            const bool is_sign = are_arrows ? std::string_view("^<v>").find(symbol) != std::string_view::npos
                                            : (symbol | 32) >= 'a' && (symbol | 32) <= 'z';
            if (is_sign && std::isfinite(map_.cost(place))) signs.push_back({point(place), symbol, are_arrows});
        });
    }
    return signs;
}

// In rows that make the sheet about twice as wide as it is high.
void Plan::lay_out_floors() {
    const Place size = map_.size();
    const std::int32_t gap = gap_for({size.x, size.y});
    const Point pitch{even(size.x) + gap, even(size.y) + gap};
    const double wanted = std::sqrt(2.0 * size.z * pitch.y / pitch.x);
    const auto rows = static_cast<std::int32_t>(std::clamp(std::round(size.z / wanted), 1.0, 1.0 * size.z));
    const std::int32_t columns = (size.z + rows - 1) / rows;
    for (std::int32_t z = 0; z < size.z; ++z) {
        panels_.push_back({.corner = {z % columns * pitch.x, gap + z / columns * pitch.y},
                           .size = size.flat(),
                           .floor = z,
                           .title = "z=" + std::to_string(z)});
    }
}

// From above, with the side views beside it and below it.
void Plan::lay_out_projections() {
    const Place size = map_.size();
    const std::int32_t gap = gap_for(size);
    panels_ = {{{0, gap}, {size.x, size.y}, &Place::x, &Place::y, {}, "x-y"},
               {{size.x + gap, gap}, {size.z, size.y}, &Place::z, &Place::y, {}, "z-y"},
               {{0, size.y + 2 * gap}, {size.x, size.z}, &Place::x, &Place::z, {}, "x-z"}};
}

Point Plan::extent() const {
    Point extent;
    for (const Panel& panel : panels_)
        extent = {std::max(extent.x, panel.corner.x + panel.size.x), std::max(extent.y, panel.corner.y + panel.size.y)};
    return extent;
}

// The cells between panels are open, and as cheap as any.
Grid Plan::floors_side_by_side() const {
    Grid grid(extent().x, extent().y);
    const std::vector<double> cheapest(grid.width(), map_.grid.costs().range().low);
    for (std::int32_t y = 0; y < grid.height() && map_.grid.has_costs(); ++y) grid.set_cost_row(y, cheapest);
    each_place(map_.size(), [&](Place place) {
        const double cost = map_.cost(place);
        map_.grid.has_costs() ? grid.set_cost(point(place), cost) : grid.set_open(point(place), std::isfinite(cost));
    });
    return grid;
}

Grid Plan::projections() const {
    const Place sheet{extent().x, extent().y, 1};
    if (count_cells(sheet) > 1 << 26) throw InputError(Message{"the volume is too long to draw"}, ErrorCode::too_large);
    const bool has_costs = map_.grid.has_costs();
    std::vector<double> sums(count_cells(sheet));
    std::vector<std::int32_t> counts(sums.size());
    // A line of sight counts its walls, or takes the mean of its costs.
    each_place(map_.size(), [&](Place place) {
        const Cell cell = map_.grid.bits().cell(map_.frame.unfolded(place));
        if (map_.grid.bits().test(cell) != has_costs) return;
        for (const Panel& panel : panels_) {
            const std::size_t index = index_of(to_place(panel.point(place)), sheet);
            sums[index] += has_costs ? map_.grid.costs()[cell] : 1;
            ++counts[index];
        }
    });
    each_place({sheet.x, sheet.y, has_costs ? 1 : 0}, [&](Place place) {
        const std::size_t index = index_of(place, sheet);
        sums[index] = is_between_panels(place.flat()) ? map_.grid.costs().range().low : sums[index] / counts[index];
    });
    return {sheet.x, sheet.y, sums};
}

// Those strictly between two turning points.
void Plan::add_cells_after(Place from, Place to, std::vector<Place>& cells) const {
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
            if (along == steps.end() || !map_.contains(to_place(at + *along))) return;
            at = at + *along;
            cells.push_back({at.x, at.y, from.z});
        }
        return;
    }
    const Place whole = to - from;
    const std::int32_t most = std::gcd(whole.x, std::gcd(whole.y, whole.z));
    const auto part = [&](std::int32_t count, std::int32_t i) {
        return Place{whole.x / count * i, whole.y / count * i, whole.z / count * i};
    };
    // Offsets jump over cells, so the run takes the longest of them that makes it up.
    std::int32_t count = offsets_.empty() ? most : 1;
    while (count < most && (most % count != 0 || std::ranges::count(offsets_, part(count, 1)) == 0)) ++count;
    for (std::int32_t i = 1; i < count; ++i) cells.push_back(from + part(count, i));
}

}  // namespace mazepath::detail::draw
