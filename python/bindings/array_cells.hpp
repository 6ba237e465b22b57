// Reads the cells of a NumPy array into a map, straight from the array's own memory.
#pragma once

#include "mazepath/map.hpp"
#include "work.hpp"

namespace mazepath::python {

/// An array of two or three dimensions, of native bools, integers or floats, with any strides or alignment.
class ArrayCells {
public:
    /// Needs the GIL, as does the destructor.
    explicit ArrayCells(nb::handle array);
    ArrayCells(const ArrayCells&) = delete;
    ArrayCells& operator=(const ArrayCells&) = delete;
    ~ArrayCells() { PyBuffer_Release(&view_); }

    /// Without `costs`, throws `InputError` for a number other than 0 and 1.
    [[nodiscard]] Map to_map(bool costs, Work& work) const;
    [[nodiscard]] bool has_floors() const { return view_.ndim == 3; }

private:
    Py_buffer view_{};
};

}  // namespace mazepath::python
