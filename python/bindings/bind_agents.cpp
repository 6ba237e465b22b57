// Plans for many agents, and crowds.
#include <nanobind/stl/string_view.h>

#include <memory>
#include <optional>
#include <tuple>

#include "bindings.hpp"
#include "keywords.hpp"
#include "mazepath/mapf.hpp"
#include "spelling.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

// An exception from a signal handler or from `progress` stops the work. After Ctrl-C, work that the user asked to go on
// improving its plan gives the best plan so far.
MapfPlan plan_until_interrupted(SharedMap& shared, const std::vector<MapTrip>& trips, const Rules& rules,
                                const MapfOptions& options, nb::handle progress) {
    std::optional<nb::python_error> raised;
    MapfPlan plan;
    try {
        Work work(progress);
        const Hold cells(shared.lock, Access::read, work);
        const auto poll = [&](std::uint64_t done, std::uint64_t total) {
            try {
                if (!raised) return work.control().poll(done, total);
            } catch (nb::python_error& error) {
                raised.emplace(std::move(error));
            }
            throw Stopped();
        };
        plan = mapf(shared.map, trips, rules, options, {.progress = poll});
    } catch (const Stopped&) {
        if (!raised) throw;
    }
    const bool may_end_early = (options.seconds || options.exact) && !plan.paths.empty();
    if (raised && !(may_end_early && raised->matches(PyExc_KeyboardInterrupt))) throw nb::python_error(*raised);
    return plan;
}

nb::object plan_agents(SharedMap& shared, nb::handle starts, nb::handle goals, nb::handle seconds, nb::handle exact,
                       nb::handle max_bytes, nb::handle threads, nb::handle progress, const nb::dict& keywords) {
    const auto rules = from_keywords<Rules>(keywords);
    MapfOptions options{.exact = to_flag("exact", exact), .threads = to_threads(threads)};
    if (!seconds.is_none()) options.seconds = to_number("seconds", seconds);
    if (!max_bytes.is_none()) options.max_bytes = to_whole("max_bytes", max_bytes);
    const MapfPlan plan =
        plan_until_interrupted(shared, to_trips(starts, goals, {shared, rules}), rules, options, progress);
    nb::list paths;
    for (const std::vector<Place>& path : plan.paths) paths.append(to_python(path, shared.floors()));
    return nb::make_tuple(to_string(plan.status), paths, plan.cost, plan.makespan, plan.lower_bound, plan.exact,
                          to_text(spelled(plan.reason)));
}

// Threads that share a crowd take turns.
class SharedCrowd {
    // Returns `task(crowd)`, run without the GIL while no edit can happen.
    template <class Task>
    auto with_crowd(Task task) {
        Work work;
        const Hold turn(lock_, Access::write, work);
        const Hold cells(shared_.lock, Access::read, work);
        // A crowd that a fork caught at work is not even safe to destroy.
        if (lock_.take_abandoned()) std::ignore = crowd_.release();
        if (!crowd_)
            throw InputError("another thread was using this crowd when this process was forked; make a new Crowd");
        return task(*crowd_);
    }

public:
    SharedCrowd(SharedMap& shared, const nb::dict& keywords)
        : shared_(shared),
          rules_(from_keywords<Rules>(keywords)),
          crowd_(shared.reading([&](Work&) { return std::make_unique<Crowd>(shared.map, rules_); })) {}

    std::size_t add(nb::handle start, nb::handle goal) {
        const Place from = to_place("start", start, {shared_, rules_});
        const Place to = to_place("goal", goal, {shared_, rules_});
        return with_crowd([&](Crowd& crowd) { return crowd.add(from, to); });
    }

    void remove(nb::handle agent) {
        const std::size_t number = to_whole("agent", agent, 0);
        with_crowd([&](Crowd& crowd) { crowd.remove(number); });
    }

    void set_goal(nb::handle agent, nb::handle goal) {
        const std::size_t number = to_whole("agent", agent, 0);
        const Place to = to_place("goal", goal, {shared_, rules_});
        with_crowd([&](Crowd& crowd) { crowd.set_goal(number, to); });
    }

    /// Calls a method that gives a place for each agent.
    template <auto Method>
    nb::object places_from() {
        return to_python(with_crowd([](Crowd& crowd) { return (crowd.*Method)(); }), shared_.floors());
    }

private:
    SharedMap& shared_;
    Rules rules_;
    std::unique_ptr<Crowd> crowd_;
    Lock lock_;
};

}  // namespace

void bind_agents(nb::module_& module) {
    module.def("mapf", plan_agents, "map"_a, "starts"_a, "goals"_a, "seconds"_a.none(), "exact"_a.none(),
               "max_bytes"_a.none(), "threads"_a.none(), "progress"_a.none(), "keywords"_a);
    nb::class_<SharedCrowd>(module, "Crowd")
        .def(nb::init<SharedMap&, const nb::dict&>(), "map"_a, "keywords"_a, nb::keep_alive<1, 2>())
        .def("add", &SharedCrowd::add)
        .def("remove", &SharedCrowd::remove)
        .def("set_goal", &SharedCrowd::set_goal)
        .def("step", &SharedCrowd::places_from<&Crowd::step>)
        .def("places", &SharedCrowd::places_from<&Crowd::places>)
        .def("goals", &SharedCrowd::places_from<&Crowd::goals>);
}

}  // namespace mazepath::python
