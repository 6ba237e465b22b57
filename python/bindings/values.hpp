// The library's plain values as Python's. This is the one place where X,Y becomes (row, column).
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include <memory>
#include <string_view>
#include <vector>

#include "mazepath/field.hpp"
#include "mazepath/image.hpp"
#include "mazepath/map_query.hpp"

namespace mazepath::python {

namespace nb = nanobind;

template <class Scalar, std::size_t Axes>
using Array = nb::ndarray<const Scalar, nb::ndim<Axes>, nb::c_contig, nb::device::cpu>;

/// A NumPy array that takes over `values` and sees them as `Scalar`s.
template <class Scalar, class Value>
nb::object to_array(std::vector<Value> values, std::initializer_list<std::size_t> shape) {
    auto owned = std::make_unique<std::vector<Value>>(std::move(values));
    void* const data = owned->data();
    const nb::capsule owner(owned.get(), [](void* held) noexcept { delete static_cast<std::vector<Value>*>(held); });
    static_cast<void>(owned.release());
    return nb::ndarray<nb::numpy, Scalar>(data, shape, owner).cast();
}

/// Any bytes, such as a file's title, as text.
nb::object to_text(std::string_view bytes);
/// What Python's `repr` gives, cut to a length that suits a message.
std::string shown(nb::handle value);

nb::object to_python(Point point);
nb::object to_python(std::vector<Point> points);
nb::object to_python(const std::vector<Place>& places);
nb::object to_python(Image image);
/// Each as the arguments that construct the Python class of its name.
nb::object to_python(const MapResult& result);
nb::object to_python(Field field);
nb::object to_python(const std::vector<MapReachedCell>& reached);
nb::object to_python(const MapTrace& trace);

/// `what` names the argument in the message of a `ValueError`.
Place to_place(std::string_view what, nb::handle point);
/// One point or many. The names of goals are allowed among them if there is a `query` to add them to.
std::vector<Place> to_places(std::string_view what, nb::handle points, MapQuery* query = nullptr);
std::vector<Point> to_points(std::string_view what, nb::handle points);
/// Leaves the starts or the goals empty for None.
MapQuery to_ends(nb::handle start, nb::handle goal);

Image to_image(nb::handle pixels);
Result to_result(nb::handle result);
Field to_field(nb::handle field);
Trace to_trace(nb::handle trace);

}  // namespace mazepath::python
