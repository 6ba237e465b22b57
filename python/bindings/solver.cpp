// Searches: one path, or a solver for many. Points go in and out in the user's coordinates.
#include "mazepath/solver.hpp"

#include <algorithm>
#include <cmath>

#include "bindings.hpp"
#include "cells.hpp"
#include "keywords.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

Result solve_once(const Map& map, const Rules& rules, Query query, const Work& work) {
    return map.frame.to_user(Solver(map.grid, rules).find_path(on_grid(map, std::move(query)), work.control()));
}

nb::object solve_map(SharedMap& shared, nb::handle start, nb::handle goal, const nb::dict& keywords) {
    Query query = to_query(start, goal);
    const Rules rules = to_rules(shared.map, keywords, &query);
    return to_python(
        shared.locked(Access::read, [&](Work& work) { return solve_once(shared.map, rules, std::move(query), work); }));
}

nb::object solve_array(nb::handle array, bool costs, nb::handle start, nb::handle goal, const nb::dict& keywords) {
    Query query = to_query(start, goal);
    Rules rules;
    read_keywords(keywords, &rules, &query);
    const Cells cells(array);
    return to_python(without_gil(
        [&](Work& work) { return solve_once({.grid = cells.to_grid(costs, work)}, rules, std::move(query), work); }));
}

// Threads that share one take turns.
class SharedSolver {
public:
    SharedSolver(SharedMap& shared, const nb::dict& keywords)
        : shared_(shared), map_(shared.map), solver_(map_.grid, to_rules(map_, keywords)) {}

    nb::object find_path(nb::handle start, nb::handle goal, const nb::dict& keywords) {
        Query query = to_query(start, goal);
        read_keywords(keywords, nullptr, &query);
        return to_python(in_turn([&](const Control& control) {
            return map_.frame.to_user(solver_.find_path(on_grid(map_, std::move(query)), control));
        }));
    }

    nb::object record(nb::handle start, nb::handle goal, nb::handle max_events, const nb::dict& keywords) {
        Query query = to_query(start, goal);
        read_keywords(keywords, nullptr, &query);
        const std::uint64_t events = to_whole("max_events", max_events);
        return to_python(in_turn([&](const Control& control) {
            return map_.frame.to_user(solver_.record(on_grid(map_, std::move(query)), events, control));
        }));
    }

    nb::object field(nb::handle start, nb::handle max_cost) {
        Query query = to_query(start, nb::none());
        query.max_cost = to_number("max_cost", max_cost);
        return to_python(in_turn([&](const Control& control) {
            find_starts(map_, query);
            query = map_.frame.to_grid(std::move(query), map_.grid);
            return map_.frame.to_user(solver_.field(query.starts, query.max_cost, control));
        }));
    }

    nb::object step_numbers() {
        std::optional<Field> numbers = in_turn([&](const Control&) { return solver_.step_numbers(); });
        return numbers ? to_python(map_.frame.to_user(std::move(*numbers))) : nb::none();
    }

    bool is_walkable(nb::handle path) {
        std::vector<Point> cells = to_points("a path", path);
        for (Point& cell : cells) cell = map_.frame.to_grid(cell);
        return in_turn([&](const Control&) { return solver_.is_walkable(cells); });
    }

    bool is_usable(nb::handle point) {
        const Point cell = map_.frame.to_grid(to_point("the cell", point));
        return in_turn([&](const Control&) { return solver_.is_usable(cell); });
    }

private:
    template <class Task>
    std::invoke_result_t<Task, const Control&> in_turn(Task task) {
        return shared_.read_with(lock_, task);
    }

    SharedMap& shared_;
    const Map& map_;
    Solver solver_;
    Lock lock_;
};

// Follows a field's flow back to its start. The arrays are the caller's, so nothing about them is trusted.
nb::object path_to(const Array<double, 2>& costs, const Array<std::uint8_t, 2>& flow, nb::handle point) {
    const Point size{static_cast<std::int32_t>(flow.shape(1)), static_cast<std::int32_t>(flow.shape(0))};
    if (costs.shape(0) != flow.shape(0) || costs.shape(1) != flow.shape(1)) {
        throw InputError("a field's costs and flow must have the same shape");
    }
    std::vector<Point> path;
    for (Point cell = inside(to_point("the cell", point), size); std::isfinite(costs(cell.y, cell.x));) {
        path.push_back(cell);
        const std::uint8_t direction = flow(cell.y, cell.x);
        if (direction >= Field::no_flow) break;
        if (path.size() > flow.size()) throw InputError("the field's flow goes round in a circle");
        cell = inside(cell + directions[direction], size);
    }
    std::ranges::reverse(path);
    return to_python(std::move(path));
}

}  // namespace

void bind_solver(nb::module_& module) {
    const auto start = "start"_a.none();
    const auto goal = "goal"_a.none();
    nb::list steps;
    for (const Point step : directions) steps.append(to_python(step));
    module.attr("directions") = nb::tuple(steps);
    module.def("path_to", path_to);
    module.def("solve_map", solve_map, "map"_a, start, goal, "keywords"_a);
    module.def("solve_array", solve_array, "array"_a, "costs"_a, start, goal, "keywords"_a);

    nb::class_<SharedSolver>(module, "Solver")
        .def(nb::init<SharedMap&, const nb::dict&>(), nb::keep_alive<1, 2>())
        .def("find_path", &SharedSolver::find_path, start, goal, "keywords"_a)
        .def("record", &SharedSolver::record, start, goal, "max_events"_a, "keywords"_a)
        .def("field", &SharedSolver::field, start, "max_cost"_a)
        .def("step_numbers", &SharedSolver::step_numbers)
        .def("is_walkable", &SharedSolver::is_walkable)
        .def("is_usable", &SharedSolver::is_usable);
}

}  // namespace mazepath::python
