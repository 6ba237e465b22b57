// Searches: one path, or a solver for many, one at a time or as a batch.
#include "array_cells.hpp"
#include "points.hpp"
#include "shared_solver.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

// The result and the warnings of a solver that is used once.
struct LoneAnswer {
    LoneAnswer(MapSolver solver, const MapQuery& query, const Work& work)
        : result(solver.find_path(query, work.control())), warnings(solver.warnings()) {}

    [[nodiscard]] nb::object reported(bool floors) const {
        warn(warnings);
        return to_python(result, floors);
    }

    MapResult result;
    std::vector<Message> warnings;
};

nb::object solve_map(SharedMap& shared, nb::handle start, nb::handle goal, const nb::dict& keywords) {
    MapRules rules;
    const MapQuery query = to_query(start, goal, shared, keywords, &rules);
    return shared.reading([&](Work& work) { return LoneAnswer(MapSolver(shared.map, rules), query, work); })
        .reported(shared.floors());
}

nb::object explain_no_path(SharedMap& shared, nb::handle start, nb::handle goal, const nb::dict& keywords) {
    MapRules rules;
    const MapQuery query = to_query(start, goal, shared, keywords, &rules);
    const std::optional<Message> hint =
        shared.reading([&](Work& work) { return MapSolver(shared.map, rules).explain_no_path(query, work.control()); });
    return to_text(hint ? spelled(*hint) : "");
}

nb::object solve_array(nb::handle array, bool costs, nb::handle start, nb::handle goal, const nb::dict& keywords) {
    MapRules rules;
    const ArrayCells cells(array);
    const MapQuery query = to_query(start, goal, cells.has_floors(), keywords, &rules);
    const LoneAnswer answer = without_gil([&](Work& work) {
        const Map map = cells.to_map(costs, work);
        return LoneAnswer(MapSolver(map, rules), query, work);
    });
    return answer.reported(cells.has_floors());
}

nb::list search_paths(SharedSolver& shared, nb::handle starts, nb::handle goals, nb::handle progress,
                      const nb::dict& keywords) {
    const std::vector<MapTrip> trips = to_trips(starts, goals, shared.form());
    const MapQuery options = to_query(nb::none(), nb::none(), shared.form(), keywords);
    const auto find = [&](MapSolver& solver, const Control& control) {
        return solver.find_paths(trips, options, control);
    };
    nb::list results;
    for (MapResult& result : shared.with_solver(find, progress)) {
        if (PyErr_CheckSignals() != 0) throw nb::python_error();
        results.append(to_python(std::exchange(result, {}), shared.floors()));
    }
    return results;
}

nb::object record_search(SharedSolver& shared, nb::handle start, nb::handle goal, nb::handle max_events,
                         const nb::dict& keywords) {
    const MapQuery query = to_query(start, goal, shared.form(), keywords);
    return to_python(shared.call(&MapSolver::record, query, to_whole("max_events", max_events)), shared.floors());
}

MapQuery with_start_costs(MapQuery query, const Array<double, 1>& costs) {
    query.start_costs.assign(costs.data(), costs.data() + costs.size());
    return query;
}

nb::object search_reach(SharedSolver& shared, nb::handle start, nb::handle goal, const Array<double, 1>& start_costs,
                        const nb::dict& keywords) {
    const MapQuery query = with_start_costs(to_query(start, goal, shared.form(), keywords), start_costs);
    return to_python(shared.call(&MapSolver::reach, query), shared.floors());
}

nb::object search_field(SharedSolver& shared, nb::handle start, nb::handle goal, const Array<double, 1>& start_costs,
                        const nb::dict& keywords) {
    const MapQuery query = with_start_costs(to_query(start, goal, shared.form(), keywords), start_costs);
    return to_python(shared.call(&MapSolver::field, query));
}

nb::object step_numbers(SharedSolver& shared) {
    std::optional<Field> numbers = shared.call(&MapSolver::step_numbers);
    return numbers ? to_python(std::move(*numbers)) : nb::none();
}

nb::object path_to(nb::handle python_field, nb::handle point) {
    const FieldView field(python_field);
    const bool floors = field.rest.floors > 0;
    return to_python(detail::follow_flow(field.rest, {field.costs.data(), field.costs.size()},
                                         {field.flow.data(), field.flow.size()}, to_place("the cell", point, floors)),
                     floors);
}

}  // namespace

void bind_solver(nb::module_& module) {
    const auto start = "start"_a.none();
    const auto goal = "goal"_a.none();
    nb::list steps;
    for (const Point step : directions) steps.append(to_python(mazepath::to_place(step), false));
    module.attr("directions") = nb::tuple(steps);
    module.def("path_to", path_to);
    module.def(
        "to_flag", [](const char* name, nb::handle value) { return to_flag(name, value); }, "name"_a, "value"_a.none());
    module.def("to_cells", [](const char* what, nb::handle points, const SharedMap& shared, const nb::dict& keywords) {
        return to_python(to_places(what, points, {shared, placing_rules(keywords)}), shared.floors());
    });
    module.def("require_points", [](const char* what, nb::handle points, const SharedMap& shared) {
        require_points(what, points, shared);
    });
    module.def("solve_map", solve_map, "map"_a, start, goal, "keywords"_a);
    module.def("explain_no_path", explain_no_path, "map"_a, start, goal, "keywords"_a);
    module.def("solve_array", solve_array, "array"_a, "costs"_a, start, goal, "keywords"_a);

    nb::class_<SharedSolver> solver(module, "Solver");
    solver
        .def(nb::init<SharedMap&, nb::handle, const nb::dict&>(), "map"_a, "threads"_a.none(), "keywords"_a,
             nb::keep_alive<1, 2>())
        .def(nb::init<const SharedIndex&, nb::handle>(), "index"_a, "threads"_a.none(), nb::keep_alive<1, 2>())
        .def("find_paths", search_paths, "starts"_a, "goals"_a, "progress"_a.none(), "keywords"_a)
        .def("distances", search_distances<SharedSolver>, "starts"_a, "goals"_a, "progress"_a.none(), "keywords"_a)
        .def("find_path", search_path<SharedSolver>, start, goal, "keywords"_a)
        .def("record", record_search, start, goal, "max_events"_a, "keywords"_a)
        .def("field", search_field, start, goal, "start_costs"_a, "keywords"_a)
        .def("reach", search_reach, start, goal, "start_costs"_a, "keywords"_a)
        .def("step_numbers", step_numbers);
    bind_units(module, solver);
}

}  // namespace mazepath::python
