// Plans for many agents, and crowds.
#include "handles.hpp"

using namespace mazepath;
using namespace mazepath::c;

namespace {

// Extends the C struct with the storage that its pointers refer to.
struct OwnedPlan : mazepath_plan {
    explicit OwnedPlan(MapfPlan given) : mazepath_plan{}, own(std::move(given)) {
        for (const std::vector<Place>& path : own.paths) own_paths.push_back(lent(path));
        static_cast<mazepath_plan&>(*this) = {.cost = own.cost,
                                              .makespan = own.makespan,
                                              .lower_bound = own.lower_bound,
                                              .paths = own_paths.data(),
                                              .count = own_paths.size(),
                                              .reason = own_reason.c_str(),
                                              .status = static_cast<std::int32_t>(own.status),
                                              .exact = own.exact};
    }

    MapfPlan own;
    std::vector<mazepath_places> own_paths;
    std::string own_reason = spelled(own.reason);
};

}  // namespace

mazepath_code mazepath_mapf(const mazepath_map* map, const mazepath_rules* rules, const mazepath_place* starts,
                            const mazepath_place* goals, size_t count, const mazepath_mapf_options* options,
                            const mazepath_plan** plan) {
    return answer(plan, [&] {
        const MapfOptions limits = to_cpp(options, rules);
        const Control control = options != nullptr ? control_of(options->progress, options->user) : Control();
        return new OwnedPlan(mapf(*required(map).map, trips_at(starts, goals, count), to_cpp(rules), limits, control));
    });
}

void mazepath_free_plan(const mazepath_plan* plan) { delete static_cast<const OwnedPlan*>(plan); }

mazepath_code mazepath_new_crowd(const mazepath_map* map, const mazepath_rules* rules, mazepath_crowd** crowd) {
    return answer(crowd, [&] { return new mazepath_crowd{required(map).map, Crowd(*map->map, to_cpp(rules))}; });
}

void mazepath_free_crowd(mazepath_crowd* crowd) { delete crowd; }

mazepath_code mazepath_crowd_add(mazepath_crowd* crowd, mazepath_place start, mazepath_place goal, size_t* agent) {
    return answer(agent, [&] { return required(crowd).crowd.add(to_cpp(start), to_cpp(goal)); });
}

mazepath_code mazepath_crowd_remove(mazepath_crowd* crowd, size_t agent) {
    return guarded([&] { required(crowd).crowd.remove(agent); });
}

mazepath_code mazepath_crowd_set_goal(mazepath_crowd* crowd, size_t agent, mazepath_place goal) {
    return guarded([&] { required(crowd).crowd.set_goal(agent, to_cpp(goal)); });
}

mazepath_code mazepath_crowd_step(mazepath_crowd* crowd, mazepath_places* places) {
    return answer(places, [&] { return lent(required(crowd).crowd.step()); });
}

mazepath_code mazepath_crowd_places(const mazepath_crowd* crowd, mazepath_places* places) {
    return answer(places, [&] { return lent(required(crowd).crowd.places()); });
}

mazepath_code mazepath_crowd_goals(const mazepath_crowd* crowd, mazepath_places* goals) {
    return answer(goals, [&] { return lent(required(crowd).crowd.goals()); });
}
