// Finds the best hub that two ends share, or a way across open ground that needs none.
//
// One end writes its length to each hub into a table, and the other reads it: no queue, and hardly a branch.
// A shortest path either passes a link of the start and then one of the goal, which the hubs find; or it runs
// trunk first from the start to the goal, or from the goal to a link of the start that lies between them.
#include "index/lookup.hpp"

#include <algorithm>
#include <optional>

#include "index/end.hpp"
#include "index/legs.hpp"
#include "index/path.hpp"

namespace mazepath::detail {
namespace {

// The length from one end to each hub. Between queries, all are `unreached`.
class HubTable {
public:
    HubTable(const Tables& tables, const End& end) : tables_(tables), end_(end), lengths_(memory(tables)) {
        end.for_each_hub(tables, [lengths = lengths_](std::uint32_t hub, Length length, WayToHub) {
            lengths[hub] = std::min(lengths[hub], length);
        });
    }
    HubTable(const HubTable&) = delete;
    HubTable& operator=(const HubTable&) = delete;
    ~HubTable() {
        end_.for_each_hub(tables_,
                          [lengths = lengths_](std::uint32_t hub, Length, WayToHub) { lengths[hub] = unreached; });
    }

    Length operator[](std::uint32_t hub) const { return lengths_[hub]; }

private:
    static Length* memory(const Tables& tables) {
        thread_local std::vector<Length> lengths;
        if (lengths.size() < tables.corners.size()) lengths.resize(tables.corners.size(), unreached);
        return lengths.data();
    }

    const Tables& tables_;
    const End& end_;
    Length* lengths_;
};

// Tests ways from one cell to others on the same side of it, which share a trunk.
class Sight {
public:
    Sight(const Lookup& lookup, Point from) : lookup_(lookup), from_(from), tip_(from) {}

    bool sees(Point to) {
        const Point fork = bend(from_, to, lookup_.moves);
        const Point trunk = step_toward(from_, fork);
        for (const std::int32_t needed = steps_between(from_, fork); clear_ < needed; ++clear_) {
            if (!can_step(lookup_.usable, tip_, trunk)) return false;
            tip_ = tip_ + trunk;
        }
        const Cell branch = lookup_.usable.offset(step_toward(fork, to));
        const Cell last = lookup_.usable.cell(to);
        for (Cell cell = lookup_.usable.cell(fork); cell != last; cell += branch) {
            if (!lookup_.usable.test(cell)) return false;
        }
        return true;
    }

private:
    const Lookup& lookup_;
    Point from_;
    // The trunk is known to be clear for so many steps, up to `tip_`.
    std::int32_t clear_ = 0;
    Point tip_;
};

bool is_between(Point p, Point a, Point b) {
    return p.x >= std::min(a.x, b.x) && p.x <= std::max(a.x, b.x) && p.y >= std::min(a.y, b.y) &&
           p.y <= std::max(a.y, b.y);
}

// Lowers `best` if a way that needs no hub is shorter, and returns the cell that both its ends see.
std::optional<Point> cross_open_ground(const Lookup& lookup, const End& start, Point goal, Length& best) {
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

// An end's hubs, each once.
std::vector<LabelEntry> merged_label(const Tables& tables, const End& end) {
    const HubTable table(tables, end);
    std::vector<LabelEntry> label;
    end.for_each_hub(tables, [&](std::uint32_t hub, Length length, WayToHub) {
        if (length == table[hub]) label.push_back({.length = length, .hub = hub, .step = nowhere});
    });
    std::ranges::sort(label, {}, &LabelEntry::hub);
    label.erase(std::unique(label.begin(), label.end(), [](auto a, auto b) { return a.hub == b.hub; }), label.end());
    return label;
}

}  // namespace

Result look_up_path(const Lookup& lookup, Point start, Point goal, PathForm form) {
    thread_local std::array<End, 2> ends;
    const Tables& tables = lookup.tables;
    End& from = ends[0];
    End& to = ends[1];
    from.link(lookup, start);
    to.link(lookup, goal);
    from.climb(tables);
    to.climb(tables);

    const HubTable table(tables, from);
    Length best = unreached;
    std::uint32_t best_hub = nowhere;
    WayToHub way_back;
    to.for_each_hub(tables, [&](std::uint32_t hub, Length length, WayToHub way) {
        if (table[hub] + length >= best) return;
        best = table[hub] + length;
        best_hub = hub;
        way_back = way;
    });
    const std::optional<Point> meeting = cross_open_ground(lookup, from, goal, best);

    Result result{.algorithm = Algorithm::index};
    if (best == unreached) return result;
    result = {.status = Status::found,
              .cost = to_cost(best),
              .steps = static_cast<std::int64_t>(steps_of(best)),
              .start = start,
              .goal = goal,
              .algorithm = Algorithm::index};
    if (form == PathForm::none) return result;

    PathWriter path(lookup, result.steps);
    if (meeting) {
        path.across(start, *meeting, goal);
    } else {
        WayToHub way_out;
        from.for_each_hub(tables, [&](std::uint32_t hub, Length length, WayToHub way) {
            if (hub == best_hub && length == table[hub]) way_out = way;
        });
        path.through_hub(from, way_out, to, way_back);
    }
    result.path = form == PathForm::cells ? path.cells() : path.turns();
    return result;
}

std::vector<double> look_up_distances(const Lookup& lookup, std::span<const Point> starts, std::span<const Point> goals,
                                      const Control& control) {
    End end;
    const auto reach = [&](Point cell) -> const End& {
        end.link(lookup, cell);
        end.climb(lookup.tables);
        return end;
    };
    std::vector<std::vector<LabelEntry>> labels;
    for (const Point goal : goals) {
        control.poll(0, starts.size());
        labels.push_back(merged_label(lookup.tables, reach(goal)));
    }
    std::vector<double> costs;
    costs.reserve(starts.size() * goals.size());
    for (std::size_t row = 0; row < starts.size(); ++row) {
        control.poll(row, starts.size());
        const HubTable table(lookup.tables, reach(starts[row]));
        for (std::size_t column = 0; column < goals.size(); ++column) {
            Length best = unreached;
            for (const LabelEntry& entry : labels[column]) best = std::min(best, table[entry.hub] + entry.length);
            cross_open_ground(lookup, end, goals[column], best);
            costs.push_back(best == unreached ? std::numeric_limits<double>::infinity() : to_cost(best));
        }
    }
    return costs;
}

}  // namespace mazepath::detail
