// Quick questions about cells and paths, and a search that is spread over a game's frames.
#include <algorithm>
#include <array>

#include "points.hpp"
#include "shared_solver.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

bool is_walkable(SharedSolver& shared, nb::handle path) {
    const std::vector<Place> cells = to_places("a path", path, shared.form());
    return shared.with_solver([&](const MapSolver& solver, const Control&) { return solver.is_walkable(cells); });
}

bool is_line_walkable(SharedSolver& shared, nb::handle points) {
    const std::vector<Vertex> line = to_vertices(points, shared.floors());
    return shared.with_solver([&](const MapSolver& solver, const Control&) { return solver.is_walkable(line); });
}

bool are_positions_walkable(SharedSolver& shared, const Array<double, 2>& points) {
    std::vector<Position> line(points.shape(0));
    for (std::size_t i = 0; i < line.size(); ++i) line[i] = {points(i, 0), points(i, 1)};
    return shared.with_solver([&](const MapSolver& solver, const Control&) { return solver.is_walkable(line); });
}

bool is_usable(SharedSolver& shared, nb::handle point) {
    return shared.call(&MapSolver::is_usable, to_place("the cell", point, shared.form()));
}

nb::object are_usable(SharedSolver& shared, nb::handle points) {
    const std::vector<Place> cells = to_places("the cells", points, shared.form());
    std::vector<std::uint8_t> answers(cells.size());
    shared.with_solver([&](const MapSolver& solver, const Control&) {
        return std::ranges::transform(cells, answers.begin(), [&](Place cell) { return solver.is_usable(cell); });
    });
    return to_array<bool>(std::move(answers), {cells.size()});
}

nb::object nearest_usable(SharedSolver& shared, nb::handle point) {
    const auto nearest = shared.call(&MapSolver::nearest_usable, to_place("the cell", point, shared.form()));
    return nearest ? to_python(*nearest, shared.floors()) : nb::none();
}

template <auto Question>
bool ask_about_ends(SharedSolver& shared, nb::handle start, nb::handle goal) {
    const Place from = to_place("start", start, shared.form());
    return shared.call(Question, from, to_place("goal", goal, shared.form()));
}

class SharedSearch {
public:
    SharedSearch(SharedSolver& shared, nb::handle start, nb::handle goal, const nb::dict& keywords)
        : shared_(shared), search_(begin(to_query(start, goal, shared.form(), keywords))) {}

    const char* advance(nb::handle budget) {
        constexpr std::array names{"running", "done", "edited"};
        const std::uint64_t expansions = to_whole("budget", budget, 0);
        return names.at(static_cast<std::size_t>(
            in_turn([&](const Control& control) { return search_.advance(expansions, control); })));
    }

    nb::object result() {
        return to_python(in_turn([&](const Control&) { return search_.result(); }), shared_.floors());
    }

private:
    SlicedSearch begin(const MapQuery& query) {
        return shared_.with_solver([&](MapSolver& solver, const Control&) {
            begun_by_ = &solver;
            return solver.begin_search(query);
        });
    }

    template <class Task>
    std::invoke_result_t<Task, const Control&> in_turn(Task task) {
        return shared_.with_solver([&](const MapSolver& solver, const Control& control) {
            if (&solver != begun_by_) {
                throw InputError(
                    "another thread was using the solver when this process was forked; begin the search again");
            }
            return task(control);
        });
    }

    SharedSolver& shared_;
    const MapSolver* begun_by_ = nullptr;
    SlicedSearch search_;
};

}  // namespace

void bind_units(nb::module_& module, nb::class_<SharedSolver>& solver) {
    solver.def("is_walkable", is_walkable)
        .def("is_line_walkable", is_line_walkable)
        .def("are_positions_walkable", are_positions_walkable)
        .def("is_usable", is_usable)
        .def("are_usable", are_usable)
        .def("nearest_usable", nearest_usable)
        .def("has_line_of_sight", ask_about_ends<&MapSolver::has_line_of_sight>)
        .def("are_connected", ask_about_ends<&MapSolver::are_connected>);
    nb::class_<SharedSearch>(module, "SlicedSearch")
        .def(nb::init<SharedSolver&, nb::handle, nb::handle, const nb::dict&>(), "solver"_a, "start"_a.none(),
             "goal"_a.none(), "keywords"_a, nb::keep_alive<1, 2>())
        .def("advance", &SharedSearch::advance)
        .def("result", &SharedSearch::result);
}

}  // namespace mazepath::python
