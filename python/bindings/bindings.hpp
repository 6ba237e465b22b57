// The parts of mazepath._core, each in the file of its name, and the map that they share.
//
// _core is private. The Python files beside it give the public names, the types and the docstrings.
#pragma once

#include <nanobind/nanobind.h>

#include "locks.hpp"
#include "mazepath/map.hpp"
#include "work.hpp"

namespace mazepath::python {

/// What a Python `Grid` holds. Only its cells, tiles and links ever change, and only under the lock.
struct SharedMap {
    explicit SharedMap(Map contents) : map(std::move(contents)) {}

    /// Returns `task(work)`, run without the GIL while no edit can happen.
    template <class Task>
    auto reading(Task task) {
        Work work;
        const Hold hold(lock, Access::read, work);
        return task(work);
    }

    /// Runs `change()` once nothing reads the map. It must be short, since a fork waits for it.
    template <class Change>
    void edit(Change change) {
        Work work;
        const Hold hold(lock, Access::write, work);
        const std::unique_lock whole = keep_from_forking();
        change();
    }

    [[nodiscard]] bool floors() const { return map.frame.has_floors(); }

    Map map;
    Lock lock;
    /// The axes of the xarray array that it came from: each one's name, and its coordinates or None.
    nb::dict axes;
};

/// The Python object of the map that `make(work)` returns, which runs without the GIL.
template <class Make>
nb::object make_map(Make make) {
    return nb::cast(new SharedMap(without_gil(make)), nb::rv_policy::take_ownership);
}

void bind_map(nb::module_& module);
void bind_map_details(nb::class_<SharedMap>& map);
void bind_world(nb::module_& module);
void bind_files(nb::module_& module);
void bind_readers(nb::module_& module);
void bind_rasters(nb::module_& module);
void bind_solver(nb::module_& module);
void bind_robots(nb::module_& module);
void bind_routes(nb::module_& module);
void bind_index(nb::module_& module);
void bind_agents(nb::module_& module);
void bind_drawing(nb::module_& module);

}  // namespace mazepath::python
