// A map as a graph: which cells are usable, and which are the neighbours of each. Its places are those of the grid,
// which may differ from the user's.
#pragma once

#include <array>
#include <memory>

#include "base/simd.hpp"
#include "map/bounds.hpp"
#include "map/terrain.hpp"
#include "search/graph/stencil.hpp"

namespace mazepath::detail::search::graph {

/// What the steps out of one cell lead to.
struct Around {
    const StepTable& table;
    /// 0 for a step off the map.
    const Cell* deltas;
    StepSet on_map;
    StepSet usable;

    /// The subset of the `wanted` steps that no wall blocks.
    [[nodiscard]] StepSet free_steps(StepSet wanted) const {
        StepSet free = usable & wanted;
        if (usable == table.all) return free;
        for (StepSet left = free & table.guarded; left != 0; left &= left - 1) {
            const Step& step = table.steps[std::countr_zero(left)];
            const bool is_barred =
                (step.needs_all & ~usable) != 0 || (step.needs_one != 0 && (step.needs_one & usable) == 0);
            free ^= StepSet{is_barred} << std::countr_zero(left);
        }
        return free;
    }
};

class GridGraph {
public:
    /// The map and the rules must outlive the graph. Travelling backward, the steps and links out of a cell are those
    /// that lead into it.
    GridGraph(const MapRef& map, const AgentRules& rules, Travel travel = Travel::forward);

    /// Applies the grid's latest edits. It must be called before the first use too.
    void catch_up();
    /// In place of `catch_up`, for an owner that keeps the usable cells up to date itself.
    void use(const Bits& usable) { usable_ = &usable; }

    [[nodiscard]] const MapRef& map() const { return map_; }
    [[nodiscard]] const AgentRules& rules() const { return rules_; }
    [[nodiscard]] bool is_backward() const { return is_backward_; }
    [[nodiscard]] const Stencil& stencil() const { return stencil_; }
    [[nodiscard]] Place size() const { return size_; }
    [[nodiscard]] const Bits& usable() const { return *usable_; }
    [[nodiscard]] bool is_usable(Place place) const { return is_inside(place, size_) && usable_->test(cell(place)); }

    [[nodiscard]] Cell cell(Place place) const { return layout_.cell(frame_.unfolded(place)); }
    [[nodiscard]] Place place(Cell cell) const { return frame_.folded(layout_.point(cell)); }
    /// Adds an offset to a place. The result is off the map if it crosses an edge that does not wrap.
    [[nodiscard]] Place moved(Place place, Place offset) const {
        place = place + offset;
        if (wraps_x_) place.x = wrapped(place.x, size_.x);
        if (wraps_y_) place.y = wrapped(place.y, size_.y);
        return place;
    }

    /// Whether a step from this place could cross a wrapped edge.
    [[nodiscard]] bool is_near_seam(Place place) const {
        const Place inner = place - stencil_.reach();
        return (wraps_x_ && (inner.x < 0 || inner.x >= inner_size_.x)) ||
               (wraps_y_ && (inner.y < 0 || inner.y >= inner_size_.y));
    }
    /// Whether the agent's radius can forbid a step whose cells are all usable.
    [[nodiscard]] bool brushes_walls() const { return !brushed_.empty(); }

    /// The vertex of a user's place.
    [[nodiscard]] Place vertex_of(Place users) const {
        return to_place(frame_.to_grid(users.flat())) + Place{0, 0, users.z};
    }
    [[nodiscard]] bool is_doorway(Place place) const { return frame_.thin_walls && map::is_doorway(place.flat()); }

    /// The result is valid until the next call.
    [[nodiscard]] Around around(Place place, Cell cell) {
        const StepTable& table = stencil_.at(place);
        if (!is_inside(place - stencil_.reach(), inner_size_)) return around_rim(place, cell);
        StepSet usable = 0;
        for (const StepTable::Run& run : table.runs)
            usable |= usable_->window(cell + run.delta) << run.first & run.steps;
        return {table, table.deltas.data(), table.all, brushed_.empty() ? usable : without_brushing(place, usable)};
    }

    /// Calls `visit(to, cost)` for each link out of a place that is usable now.
    template <class Visit>
    void each_link(Place from, Visit visit) const {
        const Place users = to_place(frame_.to_user(from.flat())) + Place{0, 0, from.z};
        const Links::Ends* const exits = is_backward_ ? map_.links.entrances(users) : map_.links.exits(users);
        if (exits == nullptr || is_doorway(from) || !is_usable(from)) return;
        for (const auto& [to, cost] : *exits) {
            if (is_usable(vertex_of(to))) visit(vertex_of(to), cost * steps_a_cell(frame_));
        }
    }
    /// All the links whose two ends are usable, in their forward direction.
    [[nodiscard]] std::vector<Link> links() const;

private:
    [[nodiscard]] MAZEPATH_NOINLINE Around around_rim(Place place, Cell from);
    [[nodiscard]] MAZEPATH_NOINLINE StepSet without_brushing(Place place, StepSet steps) const;
    void list_brushed_cells();
    void clear_across_edges();

    MapRef map_;
    const AgentRules& rules_;
    Frame frame_;
    Layout layout_;
    Place size_;
    Stencil stencil_;
    // The size of the part where no step leaves the map.
    Place inner_size_;
    bool is_backward_;
    bool wraps_x_;
    bool wraps_y_;
    std::unique_ptr<Terrain> terrain_;
    const Bits* usable_ = nullptr;
    Bits wrapped_clear_;
    Journal::Mark wrapped_at_;
    std::array<Cell, max_steps> rim_deltas_{};
    // The cells that the radius overlaps on a knight's step of sixteen moves, though at neither of its ends.
    std::vector<std::pair<StepSet, Place>> brushed_;
};

}  // namespace mazepath::detail::search::graph
