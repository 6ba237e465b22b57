// The library's choice of a reader, and the readers of what Python has decoded or parsed.
#include <nanobind/stl/array.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include "bindings.hpp"
#include "bytes.hpp"
#include "keywords.hpp"
#include "mazepath/detail/file_kind.hpp"
#include "mazepath/detail/read_plan.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

void make_read_options(ReadOptions* options, const nb::dict& keywords, bool as_heights) {
    new (options) ReadOptions(from_keywords<ReadOptions>(keywords));
    options->heights = as_heights;
}

// The reader polls for Ctrl-C through its options.
ReadOptions watched(ReadOptions options, const Work& work) {
    options.control = work.control();
    return options;
}

nb::object map_from_bytes(const nb::bytes& data, const ReadOptions& options) {
    const std::string_view bytes = view_of(data);
    return make_map([&](Work& work) { return read_map(BytesInput(bytes, work).stream(), watched(options, work)); });
}

nb::object map_from_picture(nb::handle pixels, const std::string& note, const ReadOptions& options,
                            const nb::bytes& file) {
    const std::string_view head = head_of(file);
    Image image = to_image(pixels);
    return make_map([&](Work& work) {
        Map map = detail::read_decoded_picture(std::move(image), head, watched(options, work));
        if (!note.empty()) map.notes.push_back(note);
        return map;
    });
}

nb::bytes tidied_pnm(const nb::bytes& data) {
    std::string bytes(view_of(data));
    detail::tidy_pnm(bytes);
    return to_bytes(bytes);
}

nb::object map_from_ros(nb::handle yaml, const nb::callable& decode, const ReadOptions& options) {
    const detail::RosFile file = detail::check_ros_file(to_element(yaml));
    Image image = to_image(decode(file.image));
    return make_map([&](Work& work) { return read_ros(std::move(image), file.settings, watched(options, work)); });
}

// This keeps the GIL, because it calls Python's `unpack` and `open`.
nb::object map_from_level(nb::handle root, const nb::callable& unpack, const nb::callable& open,
                          const nb::bytes& folder_name, const ReadOptions& options) {
    const auto unpack_bytes = [&](const std::string& method, std::string_view packed, std::size_t size) {
        const nb::object bytes = unpack(method, to_bytes(packed), size);
        return bytes.is_none() ? std::nullopt : std::optional<std::string>(view_of(nb::cast<nb::bytes>(bytes)));
    };
    const auto open_level = [&](const std::string& path) {
        const nb::object part = open(path);
        return part.is_none() ? std::nullopt : std::optional(to_element(part));
    };
    Map map =
        detail::read_level(to_element(root), {unpack_bytes, open_level, std::string(view_of(folder_name))}, options);
    return make_map([&](Work&) { return std::move(map); });
}

void finish_map(const detail::ReadPlan& plan, const ReadOptions& options, SharedMap& shared) {
    without_gil([&](Work&) { detail::finish_reading(plan, options, shared.map); });
}

}  // namespace

void bind_readers(nb::module_& module) {
    nb::class_<ReadOptions>(module, "ReadOptions")
        .def("__init__", make_read_options, "keywords"_a, "as_heights"_a = false)
        .def_ro("layer", &ReadOptions::layer)
        .def_ro("heights", &ReadOptions::heights);
    nb::class_<detail::ReadPlan>(module, "ReadPlan")
        .def_prop_ro("reader", &detail::ReadPlan::reader_name)
        .def_ro("format", &detail::ReadPlan::format)
        .def_ro("has_sidecars", &detail::ReadPlan::has_sidecars)
        .def("finish", finish_map);
    module.def(
        "plan_reading",
        [](const nb::bytes& data, const ReadOptions& options, const std::optional<std::filesystem::path>& path) {
            return detail::plan_reading(head_of(data), options, path.value_or(""));
        },
        "data"_a, "options"_a, "path"_a.none());
    module.attr("max_depth") = detail::Element::max_depth;
    module.def("picture_format", [](const nb::bytes& data) { return detail::picture_format(head_of(data)); });
    module.def("is_plain_text", [](const nb::bytes& data) { return detail::is_plain_text(head_of(data)); });
    module.def("choose_pdf_scale", [](double width, double height, const nb::callable& draw) {
        return detail::choose_pdf_scale(width, height, [&](int scale) { return to_image(draw(scale)); });
    });
    module.def("describe_pdf_page", detail::describe_pdf_page);
    module.def("greatest_sample", [](const nb::bytes& data) { return detail::greatest_sample(head_of(data)); });
    nb::class_<detail::TiffPages>(module, "TiffPages")
        .def(nb::init<std::int64_t, std::string, std::int64_t, int, std::array<double, 2>>())
        .def("are_floors", detail::is_tiff_stack)
        .def("set_voxel_size",
             [](const detail::TiffPages& pages, SharedMap& shared) { detail::set_voxel_size(pages, shared.map); });
    module.def("tidied_pnm", tidied_pnm);
    module.def("is_harmless_jpeg_warning", [](const std::string& warning, const nb::bytes& jpeg) {
        return detail::is_harmless_jpeg_warning(warning, view_of(jpeg));
    });
    module.def("parse_map", map_from_bytes);
    module.def("read_picture", map_from_picture);
    module.def("read_ros", map_from_ros);
    module.def("read_level", map_from_level);
}

}  // namespace mazepath::python
