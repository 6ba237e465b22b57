// The parts of mazepath._core, each in the file of its name, and the map that they share.
//
// _core is private. The Python files beside it give the public names, the types and the docstrings.
#pragma once

#include <nanobind/nanobind.h>

#include "mazepath/map.hpp"
#include "work.hpp"

namespace mazepath::python {

/// What a Python `Grid` holds. Only the cells of its grid ever change, and only under the lock.
struct SharedMap {
    explicit SharedMap(Map contents) : map(std::move(contents)) {}

    /// Returns `task(work)`, run without the GIL and with the lock.
    template <class Task>
    auto locked(Access access, Task task, nb::handle progress = nb::none()) {
        Work work(progress);
        const Hold hold(lock, access, work);
        return task(work);
    }

    /// Returns `task(control)`, which reads the map and writes the scratch memory that `scratch` guards.
    template <class Task>
    auto read_with(Lock& scratch, Task task, nb::handle progress = nb::none()) {
        Work work(progress);
        const Hold turn(scratch, Access::write, work);
        const Hold cells(lock, Access::read, work);
        return task(work.control());
    }

    Map map;
    Lock lock;
};

/// The Python object of the map that `make(work)` returns, which runs without the GIL.
template <class Make>
nb::object make_map(Make make) {
    return nb::cast(new SharedMap(without_gil(make)), nb::rv_policy::take_ownership);
}

void bind_map(nb::module_& module);
void bind_files(nb::module_& module);
void bind_solver(nb::module_& module);
void bind_routes(nb::module_& module);
void bind_batch(nb::module_& module);
void bind_index(nb::module_& module);
void bind_drawing(nb::module_& module);

}  // namespace mazepath::python
