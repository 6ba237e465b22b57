// Searches: one path, or a solver for many, one at a time or as a batch.
#include <memory>
#include <optional>
#include <tuple>

#include "array_cells.hpp"
#include "bindings.hpp"
#include "keywords.hpp"
#include "shared_index.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

nb::object solve_map(SharedMap& shared, nb::handle start, nb::handle goal, const nb::dict& keywords) {
    MapRules rules;
    const MapQuery query = to_query(start, goal, shared.floors(), keywords, &rules);
    return to_python(
        shared.reading([&](Work& work) { return MapSolver(shared.map, rules).find_path(query, work.control()); }),
        shared.floors());
}

nb::object solve_array(nb::handle array, bool costs, nb::handle start, nb::handle goal, const nb::dict& keywords) {
    MapRules rules;
    const ArrayCells cells(array);
    const MapQuery query = to_query(start, goal, cells.has_floors(), keywords, &rules);
    const MapResult result = without_gil([&](Work& work) {
        const Map map = cells.to_map(costs, work);
        return MapSolver(map, rules).find_path(query, work.control());
    });
    return to_python(result, cells.has_floors());
}

std::vector<MapTrip> to_trips(nb::handle starts, nb::handle goals, bool floors) {
    const std::vector<Place> from = to_places("starts", starts, floors);
    const std::vector<Place> to = to_places("goals", goals, floors);
    if (from.size() != to.size()) {
        throw InputError("there are " + std::to_string(from.size()) + " starts and " + std::to_string(to.size()) +
                         " goals; give a goal for each start");
    }
    std::vector<MapTrip> trips;
    trips.reserve(from.size());
    for (std::size_t i = 0; i < from.size(); ++i) trips.push_back({from[i], to[i]});
    return trips;
}

// Threads that share one take turns.
class SharedSolver {
public:
    SharedSolver(SharedMap& shared, nb::handle threads, const nb::dict& keywords)
        : shared_(shared), rules_(to_rules(keywords)), threads_(to_threads(threads)), solver_(make_solver()) {}
    SharedSolver(const SharedIndex& index, nb::handle threads)
        : shared_(index.own),
          rules_(index.rules),
          threads_(to_threads(threads)),
          index_(index.index),
          solver_(make_solver()) {}

    nb::object find_path(nb::handle start, nb::handle goal, const nb::dict& keywords) {
        const MapQuery query = to_query(start, goal, floors(), keywords);
        return to_python(in_turn([&](const Control& control) { return solver_->find_path(query, control); }), floors());
    }

    nb::list find_paths(nb::handle starts, nb::handle goals, nb::handle progress, const nb::dict& keywords) {
        const std::vector<MapTrip> trips = to_trips(starts, goals, floors());
        const MapQuery options = to_query(nb::none(), nb::none(), floors(), keywords);
        const auto find = [&](const Control& control) { return solver_->find_paths(trips, options, control); };
        nb::list results;
        for (MapResult& result : in_turn(find, progress)) {
            if (PyErr_CheckSignals() != 0) throw nb::python_error();
            results.append(to_python(std::exchange(result, {}), floors()));
        }
        return results;
    }

    nb::object record(nb::handle start, nb::handle goal, nb::handle max_events, const nb::dict& keywords) {
        const MapQuery query = to_query(start, goal, floors(), keywords);
        const std::uint64_t events = to_whole("max_events", max_events);
        return to_python(in_turn([&](const Control& control) { return solver_->record(query, events, control); }),
                         floors());
    }

    nb::object reach(nb::handle start, nb::handle max_cost) {
        MapQuery query = to_ends(start, nb::none(), floors());
        query.max_cost = to_number(Option::max_cost, max_cost);
        return to_python(in_turn([&](const Control& control) { return solver_->reach(query, control); }), floors());
    }

    nb::object field(nb::handle start, nb::handle goal, nb::handle max_cost, bool sources, bool corridor) {
        MapQuery query = to_ends(start, goal, floors());
        query.max_cost = to_number(Option::max_cost, max_cost);
        query.sources = sources;
        query.corridor = corridor;
        return to_python(in_turn([&](const Control& control) { return solver_->field(query, control); }));
    }

    nb::object step_numbers() {
        std::optional<Field> numbers = in_turn([&](const Control&) { return solver_->step_numbers(); });
        return numbers ? to_python(std::move(*numbers)) : nb::none();
    }

    bool is_walkable(nb::handle path) {
        const std::vector<Place> places = to_places("a path", path, floors());
        return in_turn([&](const Control&) { return solver_->is_walkable(places); });
    }

    bool is_usable(nb::handle point) {
        const Place place = to_place("the cell", point, floors());
        return in_turn([&](const Control&) { return solver_->is_usable(place); });
    }

private:
    [[nodiscard]] bool floors() const { return shared_.floors(); }

    [[nodiscard]] std::unique_ptr<MapSolver> make_solver() const {
        auto solver = std::make_unique<MapSolver>(shared_.map, rules_, threads_);
        if (index_) solver->use_index(*index_);
        return solver;
    }

    template <class Task>
    std::invoke_result_t<Task, const Control&> in_turn(Task task, nb::handle progress = nb::none()) {
        Work work(progress);
        const Hold turn(lock_, Access::write, work);
        const Hold cells(shared_.lock, Access::read, work);
        // A solver that a fork caught at work is not even safe to destroy.
        if (lock_.take_abandoned()) std::ignore = solver_.release();
        if (!solver_) solver_ = make_solver();
        return task(work.control());
    }

    SharedMap& shared_;
    MapRules rules_;
    unsigned threads_;
    std::optional<Index> index_;
    std::unique_ptr<MapSolver> solver_;
    Lock lock_;
};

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
    module.def("to_cells",
               [](nb::handle points, bool floors) { return to_python(to_places("starts", points, floors), floors); });
    module.def("solve_map", solve_map, "map"_a, start, goal, "keywords"_a);
    module.def("solve_array", solve_array, "array"_a, "costs"_a, start, goal, "keywords"_a);

    nb::class_<SharedSolver>(module, "Solver")
        .def(nb::init<SharedMap&, nb::handle, const nb::dict&>(), "map"_a, "threads"_a.none(), "keywords"_a,
             nb::keep_alive<1, 2>())
        .def(nb::init<const SharedIndex&, nb::handle>(), "index"_a, "threads"_a.none(), nb::keep_alive<1, 2>())
        .def("find_paths", &SharedSolver::find_paths, "starts"_a, "goals"_a, "progress"_a.none(), "keywords"_a)
        .def("find_path", &SharedSolver::find_path, start, goal, "keywords"_a)
        .def("record", &SharedSolver::record, start, goal, "max_events"_a, "keywords"_a)
        .def("field", &SharedSolver::field, start, goal, "max_cost"_a, "sources"_a, "corridor"_a)
        .def("reach", &SharedSolver::reach, start, "max_cost"_a)
        .def("step_numbers", &SharedSolver::step_numbers)
        .def("is_walkable", &SharedSolver::is_walkable)
        .def("is_usable", &SharedSolver::is_usable);
}

}  // namespace mazepath::python
