// What a Python `Index` holds. Nothing in it ever changes, so its queries need no lock.
#pragma once

#include <utility>

#include "bindings.hpp"
#include "mazepath/map_solver.hpp"

namespace mazepath::python {

inline MapRules rules_of(const Index& index) { return {.moves = index.rules().moves, .radius = index.rules().radius}; }

struct SharedIndex {
    SharedIndex(SharedMap& copy, Index made) : own(copy), index(std::move(made)), solver(own.map, rules_of(index)) {
        solver.use_index(index);
    }

    /// The Python object's own copy of the map, which is never edited.
    SharedMap& own;
    Index index;
    MapSolver solver;
};

}  // namespace mazepath::python
