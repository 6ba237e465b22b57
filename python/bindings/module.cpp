// Defines mazepath._core, and turns the library's exceptions into Python's.
#include "bindings.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

void raise_reworded(PyObject* type, const Error& error) {
    PyErr_SetObject(type, nb::module_::import_("mazepath._messages").attr("reword")(to_text(error.what())).ptr());
}

void translate(const std::exception_ptr& exception, void* /*payload*/) {
    try {
        std::rethrow_exception(exception);
    } catch (const FileError& error) {
        PyErr_SetObject(PyExc_OSError, to_text(error.what()).ptr());
    } catch (const OutsideError& error) {
        raise_reworded(PyExc_IndexError, error);
    } catch (const InputError& error) {
        raise_reworded(PyExc_ValueError, error);
    }
}

}  // namespace
}  // namespace mazepath::python

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro fixes the signature
NB_MODULE(_core, module) {
    using namespace mazepath::python;
    // A daemon thread's objects outlive the interpreter, which is no leak.
    nb::set_leak_warnings(false);
    nb::register_exception_translator(translate);
    module.attr("version") = MAZEPATH_VERSION;
    bind_map(module);
    bind_files(module);
    bind_solver(module);
    bind_routes(module);
    bind_batch(module);
    bind_index(module);
    bind_drawing(module);
}
