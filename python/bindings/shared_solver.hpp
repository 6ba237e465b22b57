// What a Python `Solver` or `Batch` holds. Threads that share one take turns.
#pragma once

#include <memory>
#include <optional>
#include <tuple>

#include "keywords.hpp"
#include "shared_index.hpp"
#include "spelling.hpp"

namespace mazepath::python {

class SharedSolver {
public:
    SharedSolver(SharedMap& shared, nb::handle threads, const nb::dict& keywords)
        : shared_(shared), rules_(from_keywords<Rules>(keywords)), threads_(to_threads(threads)) {
        warn(in_turn([](MapSolver& solver, const Control&) { return solver.warnings(); }));
    }
    SharedSolver(const SharedIndex& index, nb::handle threads)
        : shared_(index.own), rules_(index.rules), threads_(to_threads(threads)), index_(index.index) {}

    [[nodiscard]] PointForm form() const { return {shared_.map, rules_.world}; }
    [[nodiscard]] bool floors() const { return shared_.floors(); }

    /// Returns `task(solver, control)`, run without the GIL while no edit can happen.
    template <class Task>
    std::invoke_result_t<Task, MapSolver&, const Control&> in_turn(Task task, nb::handle progress = nb::none()) {
        Work work(progress);
        const Hold turn(lock_, Access::write, work);
        const Hold cells(shared_.lock, Access::read, work);
        // A solver that a fork caught at work is not even safe to destroy.
        if (lock_.take_abandoned()) std::ignore = solver_.release();
        if (!solver_) solver_ = make_solver();
        return task(*solver_, work.control());
    }

private:
    [[nodiscard]] std::unique_ptr<MapSolver> make_solver() const {
        auto solver = std::make_unique<MapSolver>(shared_.map, rules_, threads_);
        if (index_) solver->use_index(*index_);
        return solver;
    }

    SharedMap& shared_;
    MapRules rules_;
    unsigned threads_;
    std::optional<Index> index_;
    std::unique_ptr<MapSolver> solver_;
    Lock lock_;
};

void bind_units(nb::module_& module, nb::class_<SharedSolver>& solver);

}  // namespace mazepath::python
