// Solvers and what they answer.
#include <algorithm>
#include <cmath>

#include "handles.hpp"
#include "mazepath/poses.hpp"

using namespace mazepath;
using namespace mazepath::c;

namespace {

static_assert(MAZEPATH_BLOCKED == static_cast<int>(Status::blocked) &&
              MAZEPATH_EDITED == static_cast<int>(SlicedSearch::State::edited));
static_assert(sizeof(mazepath_pose) == sizeof(Pose) && sizeof(mazepath_vertex) == sizeof(Vertex),
              "they are lent as they are");

MapQuery query_of(const mazepath_solver* solver, const mazepath_query* query) {
    return to_cpp(query, *required(solver).map);
}

constexpr Place nowhere{-1, -1, -1};

// Each of these extends a C struct with the storage that its pointers refer to.
struct OwnedResult : mazepath_result {
    explicit OwnedResult(MapResult given) : mazepath_result{}, own(std::move(given)) {
        static_cast<mazepath_result&>(*this) = {
            .cost = own.cost,
            .reserved = NAN,
            .length = own.length,
            .steps = own.steps,
            .expanded = own.expanded,
            .path = lent(own.path),
            .waypoints = lent(own.waypoints),
            .leaps = {own.leaps.data(), own.leaps.size()},
            .order = {own.order.data(), own.order.size()},
            .algorithm = algorithm_name.c_str(),
            .letters = own.letters.c_str(),
            .start = to_c(own.has_path() ? own.start : nowhere),
            .goal = to_c(own.has_path() ? own.goal : nowhere),
            .status = static_cast<std::int32_t>(own.status),
            .exact = own.exact,
            .snap_distance = own.snap_distance,
            .line = {reinterpret_cast<const mazepath_vertex*>(own.line.data()), own.line.size()}};
    }

    MapResult own;
    std::string algorithm_name{to_string(own.algorithm)};
};

struct OwnedField : mazepath_field {
    explicit OwnedField(Field given) : mazepath_field{}, own(std::move(given)) {
        static_cast<mazepath_field&>(*this) = {own.costs.data(), own.sources.empty() ? nullptr : own.sources.data(),
                                               own.costs.size()};
    }

    Field own;
};

struct OwnedReach : mazepath_reached {
    explicit OwnedReach(const std::vector<MapReachedCell>& reached) : mazepath_reached{} {
        for (const MapReachedCell& cell : reached) {
            own_cells.push_back(cell.place);
            own_steps.push_back(cell.step);
            own_costs.push_back(cell.cost);
        }
        static_cast<mazepath_reached&>(*this) = {lent(own_cells), lent(own_steps), own_costs.data()};
    }

    std::vector<Place> own_cells;
    std::vector<Place> own_steps;
    std::vector<double> own_costs;
};

struct OwnedPoses : mazepath_poses {
    explicit OwnedPoses(std::vector<Pose> given) : mazepath_poses{}, own(std::move(given)) {
        static_cast<mazepath_poses&>(*this) = {reinterpret_cast<const mazepath_pose*>(own.data()), own.size()};
    }

    std::vector<Pose> own;
};

}  // namespace

mazepath_code mazepath_new_solver(const mazepath_map* map, const mazepath_rules* rules, mazepath_solver** solver) {
    return answer(solver, [&] {
        MapSolver made(*required(map).map, to_cpp(rules), threads_of(rules));
        std::string warnings;
        for (const Message& warning : made.warnings()) warnings += spelled(warning) + '\n';
        return new mazepath_solver{map->map, std::move(made), std::move(warnings)};
    });
}

void mazepath_free_solver(mazepath_solver* solver) { delete solver; }

const char* mazepath_warnings(const mazepath_solver* solver) {
    return solver != nullptr ? solver->warnings.c_str() : "";
}

void mazepath_watch(mazepath_solver* solver, mazepath_progress progress, void* user) {
    std::ignore = guarded([&] { required(solver).control = control_of(progress, user); });
}

mazepath_code mazepath_find_path(mazepath_solver* solver, const mazepath_query* query, const mazepath_result** result) {
    return answer(result, [&] {
        return new OwnedResult(required(solver).solver.find_path(query_of(solver, query), solver->control));
    });
}

mazepath_code mazepath_explain_no_path(mazepath_solver* solver, const mazepath_query* query,
                                       const mazepath_bytes** hint) {
    return answer(hint, [&] {
        const std::optional<Message> found =
            required(solver).solver.explain_no_path(query_of(solver, query), solver->control);
        return new_bytes(found ? spelled(*found) : "");
    });
}

mazepath_code mazepath_find_paths(mazepath_solver* solver, const mazepath_place* starts, const mazepath_place* goals,
                                  size_t count, const mazepath_query* options, const mazepath_result** results) {
    return guarded([&] {
        const std::span outputs = items_at(results, count);
        const std::vector<MapTrip> trips = trips_at(starts, goals, count);
        std::vector<std::unique_ptr<OwnedResult>> made;
        for (MapResult& found : required(solver).solver.find_paths(trips, query_of(solver, options), solver->control))
            made.push_back(std::make_unique<OwnedResult>(std::move(found)));
        std::ranges::transform(made, outputs.begin(), [](std::unique_ptr<OwnedResult>& one) { return one.release(); });
    });
}

void mazepath_free_result(const mazepath_result* result) { delete static_cast<const OwnedResult*>(result); }

mazepath_code mazepath_distances(mazepath_solver* solver, const mazepath_query* query, double* costs) {
    return guarded([&] {
        const MapQuery given = query_of(solver, query);
        if (!given.start_areas.empty() || !given.goal_areas.empty()) {
            throw InputError(
                "a table takes its starts and goals as places; get those of a name from mazepath_cells_of");
        }
        const std::vector<double> table =
            required(solver).solver.distances(given.starts, given.goals, given, solver->control);
        std::ranges::copy(table, items_at(costs, table.size()).begin());
    });
}

mazepath_code mazepath_find_field(mazepath_solver* solver, const mazepath_query* query, const mazepath_field** field) {
    return answer(
        field, [&] { return new OwnedField(required(solver).solver.field(query_of(solver, query), solver->control)); });
}

mazepath_code mazepath_next(const mazepath_field* field, mazepath_place place, mazepath_place* next) {
    return answer(next, [&] {
        return to_c(static_cast<const OwnedField&>(required(field)).own.next_at(to_cpp(place)).value_or(to_cpp(place)));
    });
}

void mazepath_free_field(const mazepath_field* field) { delete static_cast<const OwnedField*>(field); }

mazepath_code mazepath_reach(mazepath_solver* solver, const mazepath_query* query, const mazepath_reached** reached) {
    return answer(reached, [&] {
        return new OwnedReach(required(solver).solver.reach(query_of(solver, query), solver->control));
    });
}

void mazepath_free_reached(const mazepath_reached* reached) { delete static_cast<const OwnedReach*>(reached); }

mazepath_code mazepath_is_walkable(mazepath_solver* solver, mazepath_places path, bool* answer) {
    return c::answer(answer, [&] { return required(solver).solver.is_walkable(to_cpp(path)); });
}

mazepath_code mazepath_is_line_walkable(mazepath_solver* solver, mazepath_line line, bool* answer) {
    return c::answer(answer, [&] {
        std::vector<Vertex> vertices;
        for (const mazepath_vertex& vertex : items_at(line.items, line.count))
            vertices.push_back({vertex.x, vertex.y, vertex.z});
        return required(solver).solver.is_walkable(vertices);
    });
}

mazepath_code mazepath_is_usable(mazepath_solver* solver, mazepath_place place, bool* answer) {
    return c::answer(answer, [&] { return required(solver).solver.is_usable(to_cpp(place)); });
}

mazepath_code mazepath_has_line_of_sight(mazepath_solver* solver, mazepath_place from, mazepath_place to,
                                         bool* answer) {
    return c::answer(answer, [&] { return required(solver).solver.has_line_of_sight(to_cpp(from), to_cpp(to)); });
}

mazepath_code mazepath_are_connected(mazepath_solver* solver, mazepath_place start, mazepath_place goal, bool* answer) {
    return c::answer(
        answer, [&] { return required(solver).solver.are_connected(to_cpp(start), to_cpp(goal), solver->control); });
}

mazepath_code mazepath_nearest_usable(mazepath_solver* solver, mazepath_place place, mazepath_place* nearest) {
    return answer(nearest, [&] {
        const std::optional<Place> found = required(solver).solver.nearest_usable(to_cpp(place), solver->control);
        if (!found) throw BlockedError("no cell of the map is usable");
        return to_c(*found);
    });
}

mazepath_code mazepath_agent_place_at(mazepath_solver* solver, double x, double y, mazepath_place* place) {
    return answer(place, [&] { return to_c(to_place(required(solver).solver.world().to_cell({x, y}))); });
}

mazepath_code mazepath_agent_position_of(mazepath_solver* solver, mazepath_place place, double* position) {
    return guarded([&] { write_position(required(solver).solver.world().to_position({place.x, place.y}), position); });
}

mazepath_code mazepath_poses_along(mazepath_solver* solver, const mazepath_result* result, double spacing,
                                   const mazepath_poses** poses) {
    return answer(poses, [&] {
        const MapResult& path = static_cast<const OwnedResult&>(required(result)).own;
        return new OwnedPoses(poses_along(path, required(solver).solver.world(), spacing));
    });
}

void mazepath_free_poses(const mazepath_poses* poses) { delete static_cast<const OwnedPoses*>(poses); }

mazepath_code mazepath_are_poses_walkable(mazepath_solver* solver, mazepath_poses poses, bool* answer) {
    return c::answer(answer, [&] {
        std::vector<Position> line;
        for (const mazepath_pose& pose : items_at(poses.items, poses.count)) line.push_back({pose.x, pose.y});
        return required(solver).solver.is_walkable(line);
    });
}

mazepath_code mazepath_begin_search(mazepath_solver* solver, const mazepath_query* query,
                                    mazepath_sliced_search** search) {
    return answer(search, [&] {
        return new mazepath_sliced_search{required(solver).map, solver->solver.begin_search(query_of(solver, query))};
    });
}

mazepath_code mazepath_advance(mazepath_sliced_search* search, uint64_t budget, int32_t* state) {
    return answer(state, [&] { return static_cast<std::int32_t>(required(search).search.advance(budget)); });
}

mazepath_code mazepath_search_result(const mazepath_sliced_search* search, const mazepath_result** result) {
    return answer(result, [&] { return new OwnedResult(required(search).search.result()); });
}

void mazepath_free_sliced_search(mazepath_sliced_search* search) { delete search; }
