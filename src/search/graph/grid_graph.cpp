#include "search/graph/grid_graph.hpp"

#include <algorithm>

#include "map/swath.hpp"

namespace mazepath::detail::search::graph {
namespace {

GridRules body_rules(const AgentRules& rules) {
    const GridRules& flat = rules.grid;
    return {.radius = flat.radius, .cell_size = flat.radius > 0 ? flat.cell_size : CellSize{}, .unit = flat.unit};
}

}  // namespace

GridGraph::GridGraph(const MapRef& map, const AgentRules& rules, Travel travel)
    : map_(map),
      rules_(rules),
      frame_(map.frame),
      layout_(map.grid.bits()),
      size_(frame_.has_floors() ? map.size() : Place{map.grid.width(), map.grid.height(), 1}),
      stencil_(map, rules, travel),
      inner_size_(size_ - stencil_.reach() - stencil_.reach()),
      is_backward_(travel == Travel::backward),
      wraps_x_(rules.wraps_x()),
      wraps_y_(rules.wraps_y()) {
    if (rules.moves == Moves::sixteen && rules.grid.radius > 0) list_brushed_cells();
}

void GridGraph::catch_up() {
    const auto fits = [&](std::size_t values) { return values == 0 || values == count_cells(size_); };
    if (layout_ != map_.grid.bits() || !fits(map_.rest.heights.size()) || !fits(map_.rest.arrows.size()) ||
        !fits(map_.rest.keys.size()))
        throw InputError("the map's grid, heights, arrows and keys must keep one size");
    if (!terrain_ || !terrain_->catch_up()) terrain_ = std::make_unique<Terrain>(map_.grid, body_rules(rules_));
    const bool wraps_body = rules_.wraps() && !body_under(rules_.grid).is_one_cell();
    if (wraps_body && wrapped_at_ != map_.grid.journal().now()) clear_across_edges();
    usable_ = wraps_body ? &wrapped_clear_ : &terrain_->usable();
}

std::vector<Link> GridGraph::links() const {
    std::vector<Link> links = map_.links.list();
    for (Link& link : links) link = {vertex_of(link.from), vertex_of(link.to), link.cost * steps_a_cell(frame_)};
    std::erase_if(links, [&](const Link& link) { return !is_usable(link.from) || !is_usable(link.to); });
    return links;
}

Around GridGraph::around_rim(Place place, Cell from) {
    Around around{stencil_.at(place), rim_deltas_.data(), 0, 0};
    for (std::size_t i = 0; i < around.table.steps.size(); ++i) {
        const Place to = moved(place, around.table.steps[i].offset);
        rim_deltas_[i] = 0;
        if (!is_inside(to, size_)) continue;
        rim_deltas_[i] = cell(to) - from;
        around.on_map |= StepSet{1} << i;
        around.usable |= StepSet{usable_->test(cell(to))} << i;
    }
    around.usable = without_brushing(place, around.usable);
    return around;
}

StepSet GridGraph::without_brushing(Place place, StepSet steps) const {
    for (const auto& [step, offset] : brushed_) {
        const Place other = moved(place, offset);
        if (is_inside(other, size_) && !map_.grid.bits().test(cell(other))) steps &= ~step;
    }
    return steps;
}

void GridGraph::list_brushed_cells() {
    const Body body = body_under(rules_.grid);
    // A larger body reaches round the map, or past its edge, and so already overlaps a wall if it can brush one.
    if (body.radius > std::min<double>(size_.x + size_.y * body.row_height, 1e6 * body.row_height)) return;
    const auto overlaps = [&](Point offset) { return body.overlaps({body.gap(offset.x), body.gap(offset.y)}); };
    const std::vector<Step>& steps = stencil_.at({}).steps;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (steps[i].crosses == 0) continue;
        const Swath swath(body, {}, to_vertex(steps[i].offset.flat()));
        for (std::int32_t y = swath.first_row(); y <= swath.last_row(); ++y) {
            for (auto [x, last] = swath.columns(y); x <= last; ++x) {
                if (!overlaps({x, y}) && !overlaps(Point{x, y} - steps[i].offset.flat()))
                    brushed_.emplace_back(StepSet{1} << i, Place{x, y});
            }
        }
    }
}

// Each floor is surrounded by copies of itself, as far as the agent's body can reach. Each wall has a copy within half
// the map.
void GridGraph::clear_across_edges() {
    Body body = body_under(rules_.grid);
    if (wraps_x_) body.max_gaps.x = static_cast<std::int32_t>(std::min(body.radius + 1, size_.x / 2.0));
    if (wraps_y_)
        body.max_gaps.y = static_cast<std::int32_t>(std::min(body.radius / body.row_height + 1, size_.y / 2.0));
    const Place margin{wraps_x_ ? body.max_gaps.x + body.side : 0, wraps_y_ ? body.max_gaps.y + body.side : 0};
    const Place whole = Place{size_.x, size_.y, 1} + margin + margin;
    Grid::check_size(whole.x, whole.y);
    wrapped_clear_ = Bits(layout_.width(), layout_.height(), false);
    for (Place floor; floor.z < size_.z; ++floor.z) {
        Bits open(whole.x, whole.y, false);
        each_place(whole, [&](Place p) {
            open.set(p.flat(), map_.grid.bits().test(cell(moved(p + floor, Place{} - margin))));
        });
        const Bits clear = clear_cells(open, body);
        each_place({size_.x, size_.y, 1},
                   [&](Place p) { wrapped_clear_.set(frame_.unfolded(p + floor), clear.test((p + margin).flat())); });
    }
    wrapped_at_ = map_.grid.journal().now();
}

}  // namespace mazepath::detail::search::graph
