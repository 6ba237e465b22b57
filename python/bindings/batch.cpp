// Many queries on all cores.
#include "mazepath/batch.hpp"

#include "bindings.hpp"
#include "keywords.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

class SharedBatch {
public:
    SharedBatch(SharedMap& shared, nb::handle threads, const nb::dict& keywords)
        : shared_(shared), batch_(shared.map.grid, to_rules(shared.map, keywords), to_threads(threads)) {}

    nb::object find_paths(nb::handle starts, nb::handle goals, nb::handle progress, const nb::dict& keywords) {
        const Frame& frame = shared_.map.frame;
        const std::vector<Trip> trips = to_trips(frame, starts, goals);
        Query options;
        read_keywords(keywords, nullptr, &options);
        options.max_cost = frame.to_grid(options.max_cost);
        const auto find = [&](const Control& control) { return batch_.find_paths(trips, options, control); };
        return to_python(frame, shared_.read_with(lock_, find, progress));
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
        .def("find_paths", &SharedBatch::find_paths, "starts"_a, "goals"_a, "progress"_a.none(), "keywords"_a);
}

}  // namespace mazepath::python
