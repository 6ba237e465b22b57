// Listing and counting routes.
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include "bindings.hpp"
#include "keywords.hpp"
#include "mazepath/solver.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

class SharedRoutes {
public:
    SharedRoutes(SharedMap& shared, nb::handle start, nb::handle goal, bool all, const nb::dict& keywords)
        : routes_(find_routes(shared, start, goal, all ? RouteKind::all : RouteKind::shortest, keywords)) {}

    [[nodiscard]] double shortest_cost() const { return routes_.shortest_cost(); }

    nb::object next() {
        return to_python(
            without_gil([&](Work& work) {
                const Hold turn(lock_, Access::write, work);
                is_lost_ = is_lost_ || lock_.take_abandoned();
                if (is_lost_) {
                    throw InputError(
                        "another thread was listing these routes when this process was forked; make new Routes");
                }
                return routes_.next(work.control());
            }),
            false);
    }

    [[nodiscard]] nb::object count() const {
        const RouteCount count = without_gil([&](Work& work) { return routes_.count({}, work.control()); });
        return nb::make_tuple(to_string(count.status), count.count);
    }

private:
    static MapRoutes find_routes(SharedMap& shared, nb::handle start, nb::handle goal, RouteKind kind,
                                 const nb::dict& keywords) {
        MapRules rules;
        const MapQuery query = to_query(start, goal, shared, keywords, &rules);
        return shared.reading(
            [&](Work& work) { return MapSolver(shared.map, rules).routes(query, kind, work.control()); });
    }

    MapRoutes routes_;
    Lock lock_;
    bool is_lost_ = false;
};

}  // namespace

void bind_routes(nb::module_& module) {
    nb::class_<SharedRoutes>(module, "Routes")
        .def(nb::init<SharedMap&, nb::handle, nb::handle, bool, const nb::dict&>(), "map"_a, "start"_a.none(),
             "goal"_a.none(), "all"_a, "keywords"_a)
        .def("shortest_cost", &SharedRoutes::shortest_cost)
        .def("next", &SharedRoutes::next)
        .def("count", &SharedRoutes::count);
}

}  // namespace mazepath::python
