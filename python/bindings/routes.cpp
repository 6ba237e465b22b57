// Listing and counting routes.
#include "mazepath/routes.hpp"

#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include "bindings.hpp"
#include "keywords.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

class SharedRoutes {
public:
    SharedRoutes(SharedMap& shared, nb::handle start, nb::handle goal, bool all, const nb::dict& keywords)
        : frame_(shared.map.frame), routes_(survey(shared, to_query(start, goal), all, keywords)) {}

    [[nodiscard]] double shortest_cost() const { return frame_.to_user(Result{.cost = routes_.shortest_cost()}).cost; }

    nb::object next() {
        return to_python(without_gil([&](Work& work) {
            const Hold turn(lock_, Access::write, work);
            return frame_.to_user(routes_.next(work.control()));
        }));
    }

    [[nodiscard]] nb::object count() const {
        const RouteCount count = without_gil([&](Work& work) { return routes_.count({}, work.control()); });
        return nb::make_tuple(to_string(count.status), count.count);
    }

private:
    static Routes survey(SharedMap& shared, Query query, bool all, const nb::dict& keywords) {
        const Rules rules = to_rules(shared.map, keywords, &query);
        return shared.locked(Access::read, [&](Work& work) {
            return Routes(shared.map.grid, rules, on_grid(shared.map, query),
                          all ? RouteKind::all : RouteKind::shortest, work.control());
        });
    }

    Frame frame_;
    Routes routes_;
    Lock lock_;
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
