// Many queries on all cores.
#include "mazepath/batch.hpp"

#include "bindings.hpp"
#include "keywords.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

std::vector<Trip> to_trips(const Frame& frame, nb::handle starts, nb::handle goals) {
    const std::vector<Point> from = to_points("starts", starts);
    const std::vector<Point> to = to_points("goals", goals);
    if (from.size() != to.size()) {
        throw InputError("there are " + std::to_string(from.size()) + " starts and " + std::to_string(to.size()) +
                         " goals; give a goal for each start");
    }
    std::vector<Trip> trips;
    trips.reserve(from.size());
    for (std::size_t i = 0; i < from.size(); ++i) trips.push_back({frame.to_grid(from[i]), frame.to_grid(to[i])});
    return trips;
}

class SharedBatch {
public:
    SharedBatch(SharedMap& shared, nb::handle threads, const nb::dict& keywords)
        : shared_(shared), batch_(shared.map.grid, to_rules(shared.map, keywords), to_threads(threads)) {}

    SharedBatch(SharedMap& shared, nb::handle threads, const Index& index)
        : shared_(shared), batch_(index, to_threads(threads)) {}

    nb::list find_paths(nb::handle starts, nb::handle goals, nb::handle progress, const nb::dict& keywords) {
        const Frame& frame = shared_.map.frame;
        const std::vector<Trip> trips = to_trips(frame, starts, goals);
        Query options;
        read_keywords(keywords, nullptr, &options);
        options.max_cost = frame.to_grid(options.max_cost);
        const auto find = [&](const Control& control) { return batch_.find_paths(trips, options, control); };
        nb::list results;
        for (Result& result : shared_.read_with(lock_, find, progress)) {
            if (PyErr_CheckSignals() != 0) throw nb::python_error();
            results.append(to_python(frame.to_user(std::move(result))));
        }
        return results;
    }

private:
    SharedMap& shared_;
    Batch batch_;
    Lock lock_;
};

}  // namespace

void bind_batch(nb::module_& module) {
    nb::class_<SharedBatch>(module, "Batch")
        .def(nb::init<SharedMap&, nb::handle, const nb::dict&>(), "map"_a, "threads"_a.none(), "keywords"_a,
             nb::keep_alive<1, 2>())
        .def(nb::init<SharedMap&, nb::handle, const Index&>(), "map"_a, "threads"_a.none(), "index"_a,
             nb::keep_alive<1, 2>(), nb::keep_alive<1, 4>())
        .def("find_paths", &SharedBatch::find_paths, "starts"_a, "goals"_a, "progress"_a.none(), "keywords"_a);
}

}  // namespace mazepath::python
