// Levels of Tiled and LDtk, which Python's own modules parse and unpack.
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include "bindings.hpp"
#include "bytes.hpp"
#include "mazepath/detail/level.hpp"

namespace mazepath::python {
namespace {

using detail::Element;

// From (name, text, children).
// NOLINTNEXTLINE(misc-no-recursion): the depth is limited
Element to_element(nb::handle node) {
    Element element{nb::cast<std::string>(node[0]), nb::cast<std::string>(node[1])};
    for (const nb::handle inner : node[2]) element.children.push_back(to_element(inner));
    return element;
}

// It keeps the GIL, which the two functions need.
nb::object map_from_level(nb::handle root, const nb::callable& unpack, const nb::callable& open,
                          const ReadOptions& options) {
    const detail::LevelCodecs codecs{
        .unpack =
            [&](const std::string& method, std::string_view packed, std::size_t size) {
                return std::string(view_of(nb::cast<nb::bytes>(unpack(method, to_bytes(packed), size))));
            },
        .open = [&](const std::string& path) { return to_element(open(path)); }};
    Map map = detail::read_level(to_element(root), codecs, options);
    return make_map([&](Work&) { return std::move(map); });
}

}  // namespace

void bind_levels(nb::module_& module) {
    module.attr("max_depth") = detail::Element::max_depth;
    module.def("level_syntax", [](const nb::bytes& data) { return detail::level_syntax(head_of(data)); });
    module.def("read_level", map_from_level);
}

}  // namespace mazepath::python
