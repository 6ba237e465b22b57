// What a Python `Index`, `Solver` or `Batch` holds, and the queries that they share.
#pragma once

#include <memory>
#include <optional>
#include <tuple>

#include "bindings.hpp"
#include "keywords.hpp"
#include "mazepath/solver.hpp"
#include "spelling.hpp"

namespace mazepath::python {

/// An index never changes, so its queries need no lock.
struct SharedIndex {
    SharedIndex(SharedMap& copy, Index made, MapRules given)
        : own(copy), index(std::move(made)), rules(std::move(given)), solver(own.map, rules) {
        solver.use_index(index);
    }

    [[nodiscard]] PointForm form() const { return {own, rules}; }
    [[nodiscard]] bool floors() const { return own.floors(); }

    /// Returns `task(solver, control)`, run without the GIL.
    template <class Task>
    auto with_solver(Task task, nb::handle progress = nb::none()) const {
        const Work work(progress);
        return task(solver, work.control());
    }

    /// The Python object's own copy of the map, which is never edited.
    SharedMap& own;
    Index index;
    MapRules rules;
    MapSolver solver;
};

/// Threads that share a solver take turns.
class SharedSolver {
public:
    SharedSolver(SharedMap& shared, nb::handle threads, const nb::dict& keywords)
        : shared_(shared), rules_(from_keywords<Rules>(keywords)), threads_(to_threads(threads)) {
        warn(call(&MapSolver::warnings));
    }
    SharedSolver(const SharedIndex& index, nb::handle threads)
        : shared_(index.own), rules_(index.rules), threads_(to_threads(threads)), index_(index.index) {}

    [[nodiscard]] PointForm form() const { return {shared_, rules_}; }
    [[nodiscard]] bool floors() const { return shared_.floors(); }

    /// Returns `task(solver, control)`, run without the GIL while no edit can happen.
    template <class Task>
    std::invoke_result_t<Task, MapSolver&, const Control&> with_solver(Task task, nb::handle progress = nb::none()) {
        Work work(progress);
        const Hold turn(lock_, Access::write, work);
        const Hold cells(shared_.lock, Access::read, work);
        // A solver that a fork caught at work is not even safe to destroy.
        if (lock_.take_abandoned()) std::ignore = solver_.release();
        if (!solver_) {
            auto made = std::make_unique<MapSolver>(shared_.map, rules_, threads_);
            if (index_) made->use_index(*index_);
            solver_ = std::move(made);
        }
        return task(*solver_, work.control());
    }

    /// Calls a method of the solver in the same way. If its last parameter is a `Control`, this supplies it.
    template <class Answer, class... Parameters, class... Arguments>
    Answer call(Answer (MapSolver::*method)(Parameters...) const, const Arguments&... arguments) {
        return with_solver([&](const MapSolver& solver, const Control& control) {
            if constexpr (sizeof...(Parameters) > sizeof...(Arguments)) {
                return (solver.*method)(arguments..., control);
            } else {
                return (solver.*method)(arguments...);
            }
        });
    }

private:
    SharedMap& shared_;
    MapRules rules_;
    unsigned threads_;
    std::optional<Index> index_;
    std::unique_ptr<MapSolver> solver_;
    Lock lock_;
};

template <class Shared>
nb::object search_path(Shared& shared, nb::handle start, nb::handle goal, const nb::dict& keywords) {
    const MapQuery query = to_query(start, goal, shared.form(), keywords);
    const auto find = [&](const MapSolver& solver, const Control& control) { return solver.find_path(query, control); };
    return to_python(shared.with_solver(find), shared.floors());
}

template <class Shared>
nb::object search_distances(Shared& shared, nb::handle starts, nb::handle goals, nb::handle progress,
                            const nb::dict& keywords) {
    MapQuery query = to_query(nb::none(), nb::none(), shared.form(), keywords);
    query.start_areas = to_sites("starts", starts, shared.form());
    query.goal_areas = to_sites("goals", goals, shared.form());
    const auto find = [&](const MapSolver& solver, const Control& control) { return solver.distances(query, control); };
    return to_array<double>(shared.with_solver(find, progress), {query.start_areas.size(), query.goal_areas.size()});
}

void bind_units(nb::module_& module, nb::class_<SharedSolver>& solver);

}  // namespace mazepath::python
