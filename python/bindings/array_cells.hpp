// Reads the cells of a NumPy array into a grid, straight from the array's own memory.
#pragma once

#include "mazepath/grid.hpp"
#include "work.hpp"

namespace mazepath::python {

/// A two-dimensional array of native bools, integers or floats, with any strides or alignment.
class ArrayCells {
public:
    /// Needs the GIL, as does the destructor.
    explicit ArrayCells(nb::handle array);
    ArrayCells(const ArrayCells&) = delete;
    ArrayCells& operator=(const ArrayCells&) = delete;
    ~ArrayCells() { PyBuffer_Release(&view_); }

    /// Without `costs`, throws `InputError` for a number other than 0 and 1.
    [[nodiscard]] Grid to_grid(bool costs, Work& work) const;

private:
    Py_buffer view_{};
};

}  // namespace mazepath::python
