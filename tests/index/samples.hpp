// What the index's tests share.
#pragma once

#include <cmath>
#include <sstream>
#include <string>

#include "map/polyline.hpp"
#include "mazepath/index.hpp"
#include "support/grids.hpp"
#include "support/messages.hpp"
#include "support/oracle.hpp"

namespace mazepath::test {

inline Grid rubble() {
    Random random(7);
    return random_grid(random, 18, 14, 18);
}

/// Its budget leaves both a labelled core and a hierarchy below it.
inline Index layered_index() { return Index::build(rubble(), {.moves = Moves::eight}, {.max_bytes = 16'000}); }

inline std::string bytes_of(const Index& index) {
    std::ostringstream out;
    index.write(out);
    return out.str();
}

/// Whether both forms of the path are legal, and cost what is `expected`.
inline bool is_right(const Index& index, const Oracle& oracle, Point start, Point goal, double expected) {
    const Result result = index.find_path(start, goal);
    if (std::isinf(expected)) return result.status == Status::no_path && result.path.empty();
    const std::optional<double> walked = oracle.walk(result.path);
    std::vector<Point> turns = result.path;
    detail::keep_turns(turns);
    return result.found() && walked && std::abs(*walked - expected) < 1e-9 && std::abs(result.cost - expected) < 1e-9 &&
           result.path.front() == start && result.path.back() == goal && result.steps + 1 == std::ssize(result.path) &&
           index.find_path(start, goal, PathForm::turns).path == turns;
}

}  // namespace mazepath::test
