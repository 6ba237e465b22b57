// What a Python `Index` holds. Nothing in it ever changes, so its queries need no lock.
#pragma once

#include "bindings.hpp"
#include "mazepath/solver.hpp"
#include "values.hpp"

namespace mazepath::python {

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
