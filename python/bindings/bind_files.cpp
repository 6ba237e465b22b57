// Tables of queries and of links, generated maps, and the writing of files.
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/string.h>

#include <limits>

#include "base/output_file.hpp"
#include "bindings.hpp"
#include "bytes.hpp"
#include "keywords.hpp"
#include "mazepath/generate.hpp"
#include "mazepath/trips.hpp"
#include "points.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

nb::object trips_from_bytes(const nb::bytes& data, const SharedMap& shared, const nb::dict& keywords) {
    const Rules rules = placing_rules(keywords);
    const std::optional<World> world =
        rules.world ? std::optional(shared.map.world().for_agent(detail::centred_side(shared.map, rules)))
                    : std::nullopt;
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

// The map is not locked, so no other thread may have it yet.
void links_from_bytes(const nb::bytes& data, SharedMap& shared, bool metres) {
    const std::optional<World> world = metres ? shared.map.frame.world : std::nullopt;
    const std::string_view bytes = view_of(data);
    without_gil([&](Work& work) { read_links(BytesInput(bytes, work).stream(), shared.map, world); });
}

nb::object generated_map(nb::handle shape, const nb::dict& keywords) {
    const Place size = to_place("shape", shape, std::nullopt);
    if (nb::len(shape) == 3 && size.z < 1) throw InputError("a maze needs at least one floor");
    auto options = from_keywords<GenerateOptions>(keywords);
    options.width = size.x;
    options.height = size.y;
    options.floors = size.z;
    return make_map([&](Work& work) { return generate_map(options, work.control()); });
}

nb::bytes text_of(SharedMap& shared, nb::handle format) {
    const auto chosen = static_cast<TextFormat>(to_choice(Option::format, format));
    return bytes_written([&](std::ostream& out) {
        shared.reading([&](Work& work) { write_map(out, shared.map, chosen, work.control()); });
    });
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
    module.def("read_trips", trips_from_bytes);
    module.def("generate", generated_map);
    module.def("read_links", links_from_bytes);
    module.def("text_of", text_of);
    module.def("printable", [](const nb::bytes& text) { return printable(view_of(text)); });
    module.def("write_file", write_file);
}

}  // namespace mazepath::python
