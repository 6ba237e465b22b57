// The index. It never changes, so nothing here needs a lock once it is made.
#include "mazepath/index.hpp"

#include <sstream>

#include "bindings.hpp"
#include "bytes.hpp"
#include "keywords.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

// An index, and its map as it was when it was indexed.
class MapIndex {
public:
    static MapIndex* build(SharedMap& shared, nb::handle max_bytes, nb::handle threads, nb::handle progress,
                           const nb::dict& keywords) {
        const Rules rules = to_rules(shared.map, keywords);
        const IndexOptions options{.max_bytes = max_bytes.is_none() ? 0 : to_whole("max_bytes", max_bytes),
                                   .threads = to_threads(threads)};
        const auto make = [&](Work& work) {
            return new MapIndex(shared.map, Index::build(shared.map.grid, rules, options, work.control()));
        };
        return shared.locked(Access::read, make, progress);
    }

    static MapIndex* read(const nb::bytes& data, SharedMap& shared) {
        const std::string_view bytes = view_of(data);
        return shared.locked(Access::read, [&](Work& work) {
            return new MapIndex(shared.map, Index::read(BytesInput(bytes, work).stream(), shared.map.grid));
        });
    }

    [[nodiscard]] nb::object map() const {
        return make_map([&](Work&) { return map_; });
    }
    [[nodiscard]] const Index& index() const { return index_; }

    [[nodiscard]] nb::bytes written() const {
        std::ostringstream out;
        out.exceptions(std::ios::badbit);
        without_gil([&](Work&) { index_.write(out); });
        return to_bytes(out.view());
    }

    [[nodiscard]] double distance(nb::handle start, nb::handle goal) const {
        const Point from = on_grid(to_point("start", start));
        const Point to = on_grid(to_point("goal", goal));
        return users_cost(without_gil([&](Work&) { return index_.distance(from, to); }));
    }

    [[nodiscard]] nb::object find_path(nb::handle start, nb::handle goal, nb::handle path_form) const {
        const Point from = on_grid(to_point("start", start));
        const Point to = on_grid(to_point("goal", goal));
        const PathForm form = to_path_form(path_form);
        return to_python(without_gil([&](Work&) { return frame().to_user(index_.find_path(from, to, form)); }));
    }

    [[nodiscard]] nb::object find_paths(nb::handle starts, nb::handle goals, nb::handle path_form) const {
        const std::vector<Trip> trips = to_trips(frame(), starts, goals);
        const PathForm form = to_path_form(path_form);
        std::vector<Result> results(trips.size(), {.status = Status::blocked, .algorithm = Algorithm::index});
        without_gil([&](Work& work) {
            for (std::size_t i = 0; i < trips.size(); ++i) {
                work.check_signals();
                try {
                    results[i] = index_.find_path(trips[i].start, trips[i].goal, form);
                } catch (const InputError&) {
                    continue;  // an end is on a wall or off the grid
                }
            }
        });
        return to_python(frame(), std::move(results));
    }

    [[nodiscard]] nb::object distances(nb::handle starts, nb::handle goals, nb::handle progress) const {
        std::vector<Point> from = to_points("starts", starts);
        std::vector<Point> to = to_points("goals", goals);
        for (Point& point : from) point = on_grid(point);
        for (Point& point : to) point = on_grid(point);
        std::vector<double> table =
            without_gil([&](Work& work) { return index_.distances(from, to, work.control()); }, progress);
        if (frame().thin_walls) {
            for (double& cost : table) cost = users_cost(cost);
        }
        return to_array<double>(std::move(table), {from.size(), to.size()});
    }

private:
    MapIndex(Map map, Index index) : map_(std::move(map)), index_(std::move(index)) {}

    [[nodiscard]] const Frame& frame() const { return map_.frame; }
    [[nodiscard]] Point on_grid(Point point) const { return frame().to_grid(inside(point, frame().size(map_.grid))); }
    [[nodiscard]] double users_cost(double cost) const { return frame().to_user(Result{.cost = cost}).cost; }

    Map map_;
    Index index_;
};

}  // namespace

void bind_index(nb::module_& module) {
    nb::class_<MapIndex>(module, "Index")
        .def_static("build", &MapIndex::build, "map"_a, "max_bytes"_a.none(), "threads"_a.none(), "progress"_a.none(),
                    "keywords"_a)
        .def_static("read", &MapIndex::read)
        .def("map", &MapIndex::map)
        .def("written", &MapIndex::written)
        .def("bytes", [](const MapIndex& self) { return self.index().bytes(); })
        .def("moves", [](const MapIndex& self) { return static_cast<int>(self.index().rules().moves); })
        .def("radius", [](const MapIndex& self) { return self.index().rules().radius; })
        .def("matches",
             [](const MapIndex& self, SharedMap& shared) {
                 return shared.locked(Access::read, [&](Work&) { return self.index().matches(shared.map.grid); });
             })
        .def("distance", &MapIndex::distance)
        .def("find_path", &MapIndex::find_path)
        .def("find_paths", &MapIndex::find_paths)
        .def("distances", &MapIndex::distances, "starts"_a, "goals"_a, "progress"_a.none());
}

}  // namespace mazepath::python
