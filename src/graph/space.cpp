#include "graph/space.hpp"

#include <algorithm>
#include <cmath>

namespace mazepath::detail::graph {
namespace {

Rules body_rules(const Movement& movement) {
    const Rules& flat = movement.flat;
    return {.radius = flat.radius, .cell_size = flat.radius > 0 ? flat.cell_size : CellSize{}, .unit = flat.unit};
}

}  // namespace

Space::Space(const Map& map, const Movement& movement, Travel travel)
    : map_(map),
      movement_(movement),
      frame_(map.frame),
      layout_(map.grid.bits()),
      size_(frame_.has_floors() ? map.size() : Place{map.grid.width(), map.grid.height(), 1}),
      stencil_(map, movement, travel),
      inner_size_(size_ - stencil_.reach() - stencil_.reach()),
      is_backward_(travel == Travel::backward),
      wraps_x_(movement.wraps_x()),
      wraps_y_(movement.wraps_y()) {}

void Space::catch_up() {
    const auto fits = [&](std::size_t values) { return values == 0 || values == count_cells(size_); };
    if (layout_ != map_.grid.bits() || !fits(map_.heights.size()) || !fits(map_.arrows.size()) ||
        !fits(map_.keys.size()))
        throw InputError("the map's grid, heights, arrows and keys must keep one size");
    if (!terrain_ || !terrain_->catch_up()) terrain_ = std::make_unique<Terrain>(map_.grid, body_rules(movement_));
    const bool wraps_body = movement_.given.wrap && !body_under(movement_.flat).is_one_cell();
    if (wraps_body && wrapped_at_ != map_.grid.journal().now()) clear_across_edges();
    usable_ = wraps_body ? &wrapped_clear_ : &terrain_->usable();
}

std::vector<Link> Space::links() const {
    std::vector<Link> links = map_.links.list();
    for (Link& link : links) link = {to_grid(link.from), to_grid(link.to), link.cost};
    std::erase_if(links, [&](const Link& link) { return !is_usable(link.from) || !is_usable(link.to); });
    return links;
}

Around Space::around_rim(Place place, Cell from) {
    Around around{stencil_.at(place), rim_deltas_.data(), 0, 0};
    for (std::size_t i = 0; i < around.table.steps.size(); ++i) {
        const Place to = moved(place, around.table.steps[i].offset);
        rim_deltas_[i] = 0;
        if (!is_inside(to, size_)) continue;
        rim_deltas_[i] = cell(to) - from;
        around.on_map |= StepSet{1} << i;
        around.usable |= StepSet{usable_->test(cell(to))} << i;
    }
    return around;
}

// Each floor is set among as much of its own copies as the body can reach.
void Space::clear_across_edges() {
    const Rules rules = body_rules(movement_);
    const auto margin_for = [&](double side) {
        return static_cast<std::int32_t>(std::min(rules.radius / side + static_cast<double>(rules.unit), 1e8));
    };
    const Place margin{wraps_x_ ? margin_for(rules.cell_size.x) : 0, wraps_y_ ? margin_for(rules.cell_size.y) : 0};
    const Place whole = Place{size_.x, size_.y, 1} + margin + margin;
    Grid::check_size(whole.x, whole.y);
    wrapped_clear_ = Bits(layout_.width(), layout_.height(), false);
    for (Place floor; floor.z < size_.z; ++floor.z) {
        Bits open(whole.x, whole.y, false);
        each_place(whole, [&](Place p) {
            open.set(p.flat(), map_.grid.bits().test(cell(moved(p + floor, Place{} - margin))));
        });
        const Grid grid(std::move(open));
        const Terrain terrain(grid, rules);
        each_place({size_.x, size_.y, 1}, [&](Place p) {
            wrapped_clear_.set(frame_.unfolded(p + floor), terrain.is_usable((p + margin).flat()));
        });
    }
    wrapped_at_ = map_.grid.journal().now();
}

}  // namespace mazepath::detail::graph
