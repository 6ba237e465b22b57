// What a Python `Index` holds. Nothing in it ever changes, so its queries need no lock.
#pragma once

#include "bindings.hpp"
#include "mazepath/map_solver.hpp"
#include "values.hpp"

namespace mazepath::python {

inline MapRules rules_of(const Index& index) {
    const Rules& rules = index.rules();
    const bool is_in_world = rules.cell_size.latitude.has_value();
    return {.moves = rules.moves,
            .cut_corners = rules.cut_corners,
            .step_cost = rules.step_cost,
            .radius = rules.radius,
            .world = is_in_world,
            .cell_size = is_in_world ? std::nullopt : std::optional(rules.cell_size),
            .unit = rules.unit};
}

struct SharedIndex {
    SharedIndex(SharedMap& copy, Index made, MapRules given)
        : own(copy), index(std::move(made)), rules(std::move(given)), solver(own.map, rules) {
        solver.use_index(index);
    }

    [[nodiscard]] PointForm form() const { return {own.map, rules.world}; }

    /// The Python object's own copy of the map, which is never edited.
    SharedMap& own;
    Index index;
    MapRules rules;
    MapSolver solver;
};

}  // namespace mazepath::python
