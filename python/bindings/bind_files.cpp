// Maps from files' bytes, from pixels and from the generator; and the writing of files.
#include <nanobind/stl/array.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/string.h>

#include <limits>
#include <sstream>

#include "base/output_file.hpp"
#include "bindings.hpp"
#include "bytes.hpp"
#include "keywords.hpp"
#include "mazepath/detail/file_kind.hpp"
#include "mazepath/detail/rasters.hpp"
#include "mazepath/generate.hpp"
#include "mazepath/map_solver.hpp"
#include "mazepath/read.hpp"
#include "mazepath/ros.hpp"
#include "mazepath/trips.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

void make_read_options(ReadOptions* options, const nb::kwargs& keywords) {
    const auto flag = [&](const char* name) { return to_flag(name, keywords.get(name, nb::none())); };
    const auto text = [&](const char* name) {
        const nb::object value = keywords.get(name, nb::none());
        if (value.is_none()) return std::string();
        if (!nb::isinstance<nb::str>(value) && PyIndex_Check(value.ptr()) == 0)
            throw nb::value_error((name + (" takes a string, not " + shown(value))).c_str());
        return nb::cast<std::string>(nb::str(value));
    };
    ReadOptions made{.costs = flag("costs"),
                     .wall = text("wall"),
                     .invert = flag("invert"),
                     .unknown_open = to_choice(Option::unknown, keywords.get("unknown", nb::str("wall"))) == 1,
                     .wall_colour = text("wall_colour"),
                     .floors = flag("floors"),
                     .arrows = flag("arrows"),
                     .keys = flag("keys"),
                     .tiles = flag("tiles"),
                     .layer = text("layer"),
                     .level = text("level")};
    for (const Place end : to_places("ends", keywords.get("ends", nb::tuple()), std::nullopt))
        made.ends.push_back(end.flat());
    made.heights = flag("as_heights");
    if (const nb::object threshold = keywords.get("threshold", nb::none()); !threshold.is_none())
        made.threshold = to_whole(Option::threshold, threshold, 0);
    new (options) ReadOptions(std::move(made));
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
    const auto read = detail::is_png_of_cells(view_of(file)) ? detail::read_picture_of_cells : read_picture;
    Image image = to_image(pixels);
    return make_map([&](Work& work) {
        Map map = read(std::move(image), watched(options, work));
        if (!note.empty()) map.notes.push_back(note);
        return map;
    });
}

nb::bytes tidied_pnm(const nb::bytes& data) {
    std::string bytes(view_of(data));
    detail::tidy_pnm(bytes);
    return to_bytes(bytes);
}

nb::object map_from_ros(nb::handle pixels, const ReadOptions& options, double resolution, std::array<double, 3> origin,
                        bool negate, double occupied_thresh, double free_thresh, std::string mode) {
    Image image = to_image(pixels);
    const RosSettings settings{resolution,  {origin[0], origin[1]}, origin[2], negate, occupied_thresh,
                               free_thresh, std::move(mode)};
    return make_map([&](Work& work) { return read_ros(std::move(image), settings, watched(options, work)); });
}

nb::object trips_from_bytes(const nb::bytes& data, const SharedMap& shared, bool metres) {
    const std::optional<World> world = MapSolver(shared.map, {.world = metres}).world();
    const std::string_view bytes = view_of(data);
    std::vector<Place> starts;
    std::vector<Place> goals;
    std::vector<double> lengths;
    without_gil([&](Work& work) {
        BytesInput input(bytes, work);
        TripReader reader(input.stream(), shared.map, world);
        while (const std::optional<TripLine> line = reader.next()) {
            starts.push_back(line->start);
            goals.push_back(line->goal);
            lengths.push_back(line->length.value_or(std::numeric_limits<double>::quiet_NaN()));
        }
    });
    const std::size_t count = lengths.size();
    return nb::make_tuple(to_python(starts, shared.floors()), to_python(goals, shared.floors()),
                          to_array<double>(std::move(lengths), {count}));
}

// Only for a map that no other thread has yet.
void links_from_bytes(const nb::bytes& data, SharedMap& shared, bool metres) {
    const std::optional<World> world = metres ? shared.map.frame.world : std::nullopt;
    const std::string_view bytes = view_of(data);
    without_gil([&](Work& work) { read_links(BytesInput(bytes, work).stream(), shared.map, world); });
}

nb::object generated_map(nb::handle shape, nb::handle seed, nb::handle style, nb::handle loops, nb::handle density,
                         bool outer_wall, nb::handle moves, nb::handle hex_layout) {
    const Place size = to_place(option_info(Option::size).keyword, shape, std::nullopt);
    if (nb::len(shape) == 3 && size.z < 1) throw InputError("a maze needs at least one floor");
    GenerateOptions options{.width = size.x,
                            .height = size.y,
                            .seed = to_whole(Option::seed, seed, 0),
                            .style = static_cast<Style>(to_choice(Option::style, style)),
                            .loops = to_number(Option::loops, loops),
                            .outer_wall = outer_wall,
                            .floors = size.z,
                            .moves = to_moves(moves)};
    if (!hex_layout.is_none()) options.hex_layout = static_cast<HexLayout>(to_choice(Option::hex_layout, hex_layout));
    if (!density.is_none()) options.density = to_number(Option::density, density);
    return make_map([&](Work& work) { return generate_map(options, work.control()); });
}

nb::bytes text_of(SharedMap& shared, nb::handle format) {
    const auto chosen = static_cast<TextFormat>(to_choice(Option::format, format));
    std::ostringstream text;
    text.exceptions(std::ios::badbit);
    shared.reading([&](Work& work) { write_map(text, shared.map, chosen, work.control()); });
    return to_bytes(text.view());
}

// Opens the file first, so that a folder that cannot be written is refused before the work.
void write_file(const std::filesystem::path& path, const nb::callable& make) {
    detail::OutputFile file(path);
    const auto data = nb::cast<nb::bytes>(make());
    const std::string_view bytes = view_of(data);
    without_gil([&](Work& work) {
        constexpr std::size_t slice = 1 << 20;
        for (std::size_t at = 0; at < bytes.size(); at += slice) {
            work.check_signals();
            file.stream() << bytes.substr(at, slice);
        }
        file.commit();
    });
}

}  // namespace

void bind_files(nb::module_& module) {
    nb::class_<ReadOptions>(module, "ReadOptions").def("__init__", make_read_options, "keywords"_a);
    module.def("picture_format",
               [](const nb::bytes& data) { return std::string(detail::picture_format(head_of(data))); });
    module.def("is_ros_yaml", [](const nb::bytes& data) { return detail::is_ros_yaml(head_of(data)); });
    module.def("greatest_sample", [](const nb::bytes& data) { return detail::greatest_sample(head_of(data)); });
    module.def("is_tiff_stack", [](std::int64_t pages, std::string description, std::int64_t depth, int orientation,
                                   const ReadOptions& options) {
        return detail::is_tiff_stack({pages, std::move(description), depth, orientation}, options);
    });
    module.def("heed_sidecars",
               [](const std::filesystem::path& path, SharedMap& shared) { detail::heed_sidecars(path, shared.map); });
    module.def("tidied_pnm", tidied_pnm);
    module.def("parse_map", map_from_bytes);
    module.def("read_picture", map_from_picture);
    module.def("read_ros", map_from_ros);
    module.def("read_trips", trips_from_bytes);
    module.def("generate", generated_map, "shape"_a, "seed"_a, "style"_a, "loops"_a, "density"_a.none(), "outer_wall"_a,
               "moves"_a, "hex_layout"_a.none());
    module.def("read_links", links_from_bytes);
    module.def("text_of", text_of);
    module.def("printable", [](const nb::bytes& text) { return printable(view_of(text)); });
    module.def("write_file", write_file);
}

}  // namespace mazepath::python
