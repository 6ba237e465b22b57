// Maps from files' bytes, from pixels and from the generator; and the writing of files.
#include <nanobind/stl/array.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/string.h>

#include <limits>
#include <sstream>

#include "bindings.hpp"
#include "bytes.hpp"
#include "keywords.hpp"
#include "mazepath/generate.hpp"
#include "mazepath/output_file.hpp"
#include "mazepath/read.hpp"
#include "mazepath/ros.hpp"
#include "mazepath/trips.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

void make_read_options(ReadOptions* options, bool costs, std::string wall, bool invert, nb::handle unknown,
                       nb::handle ends) {
    constexpr std::array<std::string_view, 2> unknown_names{"wall", "open"};
    new (options) ReadOptions{costs, std::move(wall), invert, to_choice("unknown", unknown, unknown_names) == 1,
                              to_points("ends", ends)};
}

nb::object map_from_bytes(const nb::bytes& data, const ReadOptions& options) {
    const std::string_view bytes = view_of(data);
    return make_map([&](Work& work) { return read_map(BytesInput(bytes, work).stream(), options); });
}

nb::object map_from_picture(nb::handle pixels, const ReadOptions& options) {
    Image image = to_image(pixels);
    return make_map([&](Work&) { return read_picture(std::move(image), options); });
}

nb::object map_from_ros(nb::handle pixels, const ReadOptions& options, double resolution, std::array<double, 3> origin,
                        bool negate, double occupied_thresh, double free_thresh, std::string mode) {
    Image image = to_image(pixels);
    const RosSettings settings{resolution,  {origin[0], origin[1]}, origin[2], negate, occupied_thresh,
                               free_thresh, std::move(mode)};
    return make_map([&](Work&) { return read_ros(std::move(image), settings, options); });
}

nb::object trips_from_bytes(const nb::bytes& data, const SharedMap& shared, bool metres) {
    const Frame& frame = shared.map.frame;
    if (metres && !frame.world) throw InputError("--world needs a ROS map, whose YAML file gives the metres");
    const std::string_view bytes = view_of(data);
    std::vector<Point> starts;
    std::vector<Point> goals;
    std::vector<double> lengths;
    without_gil([&](Work& work) {
        BytesInput input(bytes, work);
        TripReader reader(input.stream(), frame.size(shared.map.grid), metres ? frame.world : std::nullopt);
        while (const std::optional<TripLine> line = reader.next()) {
            starts.push_back(line->trip.start);
            goals.push_back(line->trip.goal);
            lengths.push_back(line->length.value_or(std::numeric_limits<double>::quiet_NaN()));
        }
    });
    const std::size_t count = lengths.size();
    return nb::make_tuple(to_python(std::move(starts)), to_python(std::move(goals)),
                          to_array<double>(std::move(lengths), {count}));
}

nb::object generated_map(nb::handle shape, nb::handle seed, nb::handle style, nb::handle loops, nb::handle density,
                         bool outer_wall) {
    const Point size = to_point("shape", shape);
    GenerateOptions options{.width = size.x,
                            .height = size.y,
                            .seed = to_whole("seed", seed, 0),
                            .style = static_cast<Style>(to_choice("style", style, style_names)),
                            .loops = to_number("loops", loops),
                            .outer_wall = outer_wall};
    if (!density.is_none()) options.density = to_number("density", density);
    return make_map([&](Work& work) { return Map{.grid = generate(options, work.control())}; });
}

nb::bytes text_of(SharedMap& shared, nb::handle format) {
    constexpr std::array<std::string_view, 3> format_names{"text", "classic", "movingai"};
    const auto chosen = static_cast<TextFormat>(to_choice("format", format, format_names));
    std::ostringstream text;
    text.exceptions(std::ios::badbit);
    shared.locked(Access::read, [&](Work& work) { write_text(text, shared.map.grid, chosen, work.control()); });
    return to_bytes(text.view());
}

// Opens the file first, so that a folder that cannot be written is refused before the work.
void write_file(const std::filesystem::path& path, const nb::callable& make) {
    OutputFile file(path);
    const auto data = nb::cast<nb::bytes>(make());
    const std::string_view bytes = view_of(data);
    without_gil([&](Work&) {
        file.stream() << bytes;
        file.commit();
    });
}

}  // namespace

void bind_files(nb::module_& module) {
    nb::class_<ReadOptions>(module, "ReadOptions").def("__init__", make_read_options);
    module.def("read_bytes", map_from_bytes);
    module.def("read_picture", map_from_picture);
    module.def("read_ros", map_from_ros);
    module.def("read_trips", trips_from_bytes);
    module.def("generate", generated_map, "shape"_a, "seed"_a, "style"_a, "loops"_a, "density"_a.none(),
               "outer_wall"_a);
    module.def("text_of", text_of);
    module.def("write_file", write_file);
}

}  // namespace mazepath::python
