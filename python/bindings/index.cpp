// The index. It never changes, so its queries need no lock. Each takes the map that gives their coordinates,
// which is the Python object's own copy and is never edited.
#include "mazepath/index.hpp"

#include <sstream>

#include "bindings.hpp"
#include "bytes.hpp"
#include "keywords.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

Point cell_on_grid(const Map& map, Point point) { return map.frame.to_grid(inside(point, map.frame.size(map.grid))); }

double users_cost(const Map& map, double cost) { return map.frame.to_user(Result{.cost = cost}).cost; }

Index build_index(const SharedMap& own, nb::handle max_bytes, nb::handle threads, nb::handle progress,
                  const nb::dict& keywords) {
    const Rules rules = to_rules(own.map, keywords);
    const IndexOptions options{.max_bytes = max_bytes.is_none() ? 0 : to_whole("max_bytes", max_bytes),
                               .threads = to_threads(threads)};
    return without_gil([&](Work& work) { return Index::build(own.map.grid, rules, options, work.control()); },
                       progress);
}

Index read_index(const nb::bytes& data, const SharedMap& own) {
    const std::string_view bytes = view_of(data);
    return without_gil([&](Work& work) { return Index::read(BytesInput(bytes, work).stream(), own.map.grid); });
}

nb::bytes bytes_of(const Index& index) {
    std::ostringstream out;
    out.exceptions(std::ios::badbit);
    without_gil([&](Work&) { index.write(out); });
    return to_bytes(out.view());
}

nb::object find_path(const Index& index, const SharedMap& own, nb::handle start, nb::handle goal,
                     const nb::dict& keywords) {
    Query query = to_query(start, goal);
    read_keywords(keywords, nullptr, &query);
    return to_python(without_gil([&](Work& work) {
        return own.map.frame.to_user(index.find_path(on_grid(own.map, std::move(query)), work.control()));
    }));
}

double distance(const Index& index, const SharedMap& own, nb::handle start, nb::handle goal) {
    const Point from = cell_on_grid(own.map, to_point("start", start));
    const Point to = cell_on_grid(own.map, to_point("goal", goal));
    return users_cost(own.map, without_gil([&](Work&) { return index.distance(from, to); }));
}

nb::object distances(const Index& index, const SharedMap& own, nb::handle starts, nb::handle goals,
                     nb::handle progress) {
    std::vector<Point> from = to_points("starts", starts);
    std::vector<Point> to = to_points("goals", goals);
    for (Point& point : from) point = cell_on_grid(own.map, point);
    for (Point& point : to) point = cell_on_grid(own.map, point);
    std::vector<double> table =
        without_gil([&](Work& work) { return index.distances(from, to, work.control()); }, progress);
    if (own.map.frame.thin_walls) {
        for (double& cost : table) cost = users_cost(own.map, cost);
    }
    return to_array<double>(std::move(table), {from.size(), to.size()});
}

}  // namespace

void bind_index(nb::module_& module) {
    nb::class_<Index>(module, "Index")
        .def_static("build", build_index, "map"_a, "max_bytes"_a.none(), "threads"_a.none(), "progress"_a.none(),
                    "keywords"_a)
        .def_static("read", read_index)
        .def("written", bytes_of)
        .def("size", &Index::bytes)
        .def("moves", [](const Index& index) { return static_cast<int>(index.rules().moves); })
        .def("radius", [](const Index& index) { return index.rules().radius; })
        .def("matches",
             [](const Index& index, SharedMap& shared) {
                 return shared.locked(Access::read, [&](Work&) { return index.matches(shared.map.grid); });
             })
        .def("find_path", find_path, "map"_a, "start"_a.none(), "goal"_a.none(), "keywords"_a)
        .def("distance", distance)
        .def("distances", distances, "map"_a, "starts"_a, "goals"_a, "progress"_a.none());
}

}  // namespace mazepath::python
