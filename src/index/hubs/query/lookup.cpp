// Finds the best hub that two ends share, or a path across open cells that needs no hub.
//
// One end writes its length to each hub into a table, and the other reads it: no queue, and hardly a branch.
// A shortest path either passes a link of the start and then one of the goal, which the hubs find; or it runs
// trunk first from the start to the goal, or from the goal to a link of the start that lies between them.
#include "index/hubs/query/lookup.hpp"

#include <algorithm>
#include <optional>

#include "index/hubs/legs.hpp"
#include "index/hubs/query/query_end.hpp"

namespace mazepath::detail::index::hubs::query {
namespace {

namespace angles = search::angles;

// Tests direct paths from one cell to others on the same side of it, which share a trunk.
class Sight {
public:
    Sight(const Lookup& lookup, Point from) : lookup_(lookup), from_(from), tip_(lookup.usable.cell(from)) {}

    bool sees(Point to) {
        const Point fork = bend(from_, to, lookup_.moves);
        const Bits& usable = lookup_.usable;
        const Point trunk = step_toward(from_, fork);
        const Cell across = usable.offset({trunk.x, 0});
        const Cell down = usable.offset({0, trunk.y});
        for (const std::int32_t needed = steps_between(from_, fork); clear_ < needed; ++clear_) {
            if (!usable.test(tip_ + across) || !usable.test(tip_ + down) || !usable.test(tip_ + across + down)) {
                return false;
            }
            tip_ += across + down;
        }
        const Cell branch = usable.offset(step_toward(fork, to));
        const Cell last = usable.cell(to);
        for (Cell cell = usable.cell(fork); cell != last; cell += branch) {
            if (!usable.test(cell)) return false;
        }
        return true;
    }

private:
    const Lookup& lookup_;
    Point from_;
    // The trunk is known to be clear for this many steps, up to `tip_`.
    std::int32_t clear_ = 0;
    Cell tip_;
};

bool is_between(Point p, Point a, Point b) {
    const auto outside = [](std::int64_t at, std::int64_t one, std::int64_t other) {
        return (at - one) * (at - other);
    };
    return std::max(outside(p.x, a.x, b.x), outside(p.y, a.y, b.y)) <= 0;
}

// Lowers `best` if a path that needs no hub is shorter, and returns the cell that both its ends see.
std::optional<Point> cross_open_area(const Lookup& lookup, const QueryEnd& start, Point goal, Length& best) {
    if (lookup.moves == Moves::any) {
        if (!angles::is_in_sight(lookup.usable, angles::centre_of(start.cell()), angles::centre_of(goal)))
            return std::nullopt;
        best = line_length((goal - start.cell()) * 2);
        return goal;
    }
    const Length least = open_length(start.cell(), goal, lookup.moves);
    if (least >= best) return std::nullopt;
    if (Sight(lookup, start.cell()).sees(goal)) {
        best = least;
        return goal;
    }
    std::optional<Point> meeting;
    Sight from_goal(lookup, goal);
    for (const Visit& link : start.links()) {
        const Point corner = lookup.tables.corners[link.corner];
        if (!is_between(corner, start.cell(), goal)) continue;
        const Length length = link.length + open_length(corner, goal, lookup.moves);
        if (length >= best || !from_goal.sees(corner)) continue;
        best = length;
        meeting = corner;
    }
    return meeting;
}

Length least_through_hubs(const HubTable& table, std::span<const PathToHub> paths) {
    Length least = no_length;
    for (const PathToHub& path : paths) least = std::min(least, table[path.hub] + path.length);
    return least;
}

std::vector<PathToHub> shortest_paths(const Tables& tables, const QueryEnd& end) {
    const HubTable table(tables, end.paths());
    std::vector<PathToHub> paths;
    std::ranges::copy_if(end.paths(), std::back_inserter(paths),
                         [&](auto path) { return path.length == table[path.hub]; });
    return paths;
}

// The labels hold rounded lengths, so each line is measured.
std::vector<double> measure_lines(const Lookup& lookup, std::span<const Point> starts, std::span<const Point> goals,
                                  const Control& control) {
    std::vector<double> costs;
    for (std::size_t row = 0; row < starts.size(); ++row) {
        control.poll(row, starts.size());
        for (const Point goal : goals) costs.push_back(look_up_path(lookup, starts[row], goal, PathForm::none).cost);
    }
    return costs;
}

}  // namespace

Result look_up_path(const Lookup& lookup, Point start, Point goal, PathForm form) {
    thread_local std::array<QueryEnd, 2> ends;
    const Tables& tables = lookup.tables;
    QueryEnd& from = ends[0];
    QueryEnd& to = ends[1];
    // Both ends link before either reads its labels, so that their cache misses overlap.
    from.link(lookup, start);
    to.link(lookup, goal);
    from.find_hubs(tables);
    to.find_hubs(tables);
    const HubTable table(tables, from.paths());
    Length best = least_through_hubs(table, to.paths());
    const std::optional<Point> meeting = cross_open_area(lookup, from, goal, best);

    Result result{.algorithm = Algorithm::index};
    if (best == no_length) return result;
    const auto turns = [&] {
        if (meeting)
            return lookup.moves == Moves::any ? std::vector{start, goal} : turns_across(lookup, start, *meeting, goal);
        const PathToHub back = *std::ranges::find_if(
            to.paths(), [&](const PathToHub& path) { return table[path.hub] + path.length == best; });
        // Only a sum that wrapped around can pick a hub that the start does not reach.
        if (table[back.hub] == no_length) throw_damaged();
        const PathToHub out = *std::ranges::find_if(from.paths(), [&](const PathToHub& path) {
            return path.hub == back.hub && path.length == table[back.hub];
        });
        return turns_through_hub(lookup, from, out, to, back);
    };
    if (lookup.moves == Moves::any) {
        // Only the line itself gives the number of its segments, and its length to the last bit.
        std::vector<Point> points = turns();
        for (Point& point : points) point = point * 2;
        points.front() = angles::centre_of(start);
        points.back() = angles::centre_of(goal);
        angles::set_line(result, points, {}, 1, form);
        return result;
    }
    result = {.status = Status::found,
              .cost = to_cost(best),
              .steps = static_cast<std::int64_t>(steps_of(best)),
              .start = start,
              .goal = goal,
              .algorithm = Algorithm::index};
    if (form != PathForm::none) result.path = form == PathForm::cells ? every_cell(turns()) : turns();
    return result;
}

std::vector<double> look_up_distances(const Lookup& lookup, std::span<const Point> starts, std::span<const Point> goals,
                                      const Control& control) {
    if (lookup.moves == Moves::any) return measure_lines(lookup, starts, goals, control);
    QueryEnd end;
    std::vector<std::vector<PathToHub>> paths;
    for (const Point goal : goals) {
        control.poll(0, starts.size());
        end.link(lookup, goal);
        end.find_hubs(lookup.tables);
        paths.push_back(shortest_paths(lookup.tables, end));
    }
    std::vector<double> costs;
    costs.reserve(starts.size() * goals.size());
    for (std::size_t row = 0; row < starts.size(); ++row) {
        control.poll(row, starts.size());
        end.link(lookup, starts[row]);
        end.find_hubs(lookup.tables);
        const HubTable table(lookup.tables, end.paths());
        for (std::size_t column = 0; column < goals.size(); ++column) {
            Length best = least_through_hubs(table, paths[column]);
            cross_open_area(lookup, end, goals[column], best);
            costs.push_back(best == no_length ? HUGE_VAL : to_cost(best));
        }
    }
    return costs;
}

}  // namespace mazepath::detail::index::hubs::query
