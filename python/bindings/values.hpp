// The library's plain values as Python's, and back. Here X,Y,Z becomes (floor, row, column); points.hpp reverses that.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include <memory>
#include <string_view>
#include <vector>

#include "mazepath/detail/level.hpp"
#include "mazepath/field.hpp"
#include "mazepath/map.hpp"
#include "mazepath/query.hpp"
#include "mazepath/trace.hpp"

namespace mazepath::python {

namespace nb = nanobind;

template <class Scalar, std::size_t Axes>
using Array = nb::ndarray<const Scalar, nb::ndim<Axes>, nb::c_contig, nb::device::cpu>;

/// A NumPy array that takes over `values` and sees them as `Scalar`s.
template <class Scalar, class Value>
nb::object to_array(std::vector<Value> values, const std::vector<std::size_t>& shape) {
    auto owned = std::make_unique<std::vector<Value>>(std::move(values));
    void* const data = owned->data();
    const nb::capsule owner(owned.get(), [](void* held) noexcept { delete static_cast<std::vector<Value>*>(held); });
    static_cast<void>(owned.release());
    return nb::ndarray<nb::numpy, Scalar>(data, shape.size(), shape.data(), owner).cast();
}

/// Any bytes, such as a file's title, as text.
nb::object to_text(std::string_view bytes);
/// What Python's `repr` gives, cut to a length that suits a message.
std::string shown(nb::handle value);

/// With `floors` a point is (floor, row, column).
nb::object to_python(Place place, bool floors);
nb::object to_python(const std::vector<Place>& places, bool floors);
nb::object to_python(const std::vector<Vertex>& line, bool floors);
nb::object to_python(Image image);
/// Each of these returns the arguments that construct the matching Python class.
nb::object to_python(const MapResult& result, bool floors);
nb::object to_python(Field field);
nb::object to_python(const std::vector<MapReachedCell>& reached, bool floors);
nb::object to_python(const MapTrace& trace, bool floors);

/// The node is (name, text, children).
detail::Element to_element(nb::handle node);
Image to_image(nb::handle pixels);
/// Takes an array with a point in each row.
std::vector<Vertex> to_vertices(nb::handle points, bool floors);
MapResult to_result(nb::handle result, bool floors);
MapTrace to_trace(nb::handle trace, bool floors);

/// A Python field, with its large arrays left where they are.
struct FieldView {
    explicit FieldView(nb::handle field);

    nb::ndarray<const double, nb::c_contig, nb::device::cpu> costs;
    nb::ndarray<const std::uint8_t, nb::c_contig, nb::device::cpu> flow;
    Field rest;
};

}  // namespace mazepath::python
