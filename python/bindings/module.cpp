// Defines mazepath._core.
#include "bindings.hpp"
#include "spelling.hpp"

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro fixes the signature
NB_MODULE(_core, module) {
    using namespace mazepath::python;
    // A daemon thread's objects outlive the interpreter, which is no leak.
    nb::set_leak_warnings(false);
    nb::register_exception_translator(raise_in_python);
    renew_locks_at_fork();
    module.attr("version") = MAZEPATH_VERSION;
    bind_map(module);
    bind_files(module);
    bind_readers(module);
    bind_rasters(module);
    bind_solver(module);
    bind_routes(module);
    bind_robots(module);
    bind_index(module);
    bind_agents(module);
    bind_drawing(module);
}
