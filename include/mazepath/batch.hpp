// Many queries on one grid, on all cores.
#pragma once

#include "mazepath/solver.hpp"

namespace mazepath {

/// Answers many queries in parallel, with the `find_paths` and `stream` of a `Solver`. If `threads` is 0, it uses one
/// thread for each core.
class Batch : private Solver {
public:
    /// The grid must outlive the batch, and may be edited between calls.
    explicit Batch(const Grid& grid, const Rules& rules = {}, unsigned threads = 0) : Solver(grid, rules, threads) {}
    explicit Batch(const Grid&& grid, const Rules& rules = {}, unsigned threads = 0) = delete;
    explicit Batch(const Index& index, unsigned threads = 0) : Solver(index.grid(), index.rules(), threads) {
        use_index(index);
    }

    using Solver::Delivery;
    using Solver::find_paths;
    using Solver::Preparation;
    using Solver::stream;
};

}  // namespace mazepath
