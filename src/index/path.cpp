// Each half of a path goes from an end up the hierarchy, and then along the hub's tree to its root.
#include "index/path.hpp"

#include <algorithm>

#include "index/legs.hpp"

namespace mazepath::detail {

struct PathWriter::Scratch {
    std::vector<Point> points;
    std::vector<std::pair<Point, Via>> pending;

    static Scratch& of_this_thread() {
        thread_local Scratch scratch;
        return scratch;
    }
};

PathWriter::PathWriter(const Lookup& lookup, std::int64_t steps)
    : lookup_(lookup), steps_(static_cast<std::size_t>(steps)), scratch_(Scratch::of_this_thread()) {
    if (steps_ >= lookup.usable.size()) throw_damaged();
    // Only the ends, their bends and the hub can repeat a cell.
    const std::size_t most = steps_ + 8;
    if (scratch_.points.size() < most) scratch_.points.resize(2 * most);
    first_ = last_ = scratch_.points.data();
    limit_ = first_ + most;
}

void PathWriter::add(Point point) {
    if (last_ == limit_) throw_damaged();
    *last_++ = point;
}

void PathWriter::across(Point start, Point meeting, Point goal) {
    for (const Point point : {start, meeting, bend(goal, meeting, lookup_.moves), goal}) add(point);
}

void PathWriter::through_hub(const End& start, WayToHub way_out, const End& goal, WayToHub way_back) {
    if (way_out.visit == nowhere) throw_damaged();
    add_way(start, way_out);
    Point* const hub = last_;
    add_way(goal, way_back);
    std::reverse(hub, last_);
}

void PathWriter::add_way(const End& end, WayToHub way) {
    const Tables& tables = lookup_.tables;
    Point* const begin = last_;
    for (std::uint32_t i = way.visit; i != nowhere; i = end.visits()[i].parent) {
        add(tables.corners[end.visits()[i].corner]);
        add_inside(end.visits()[i].via);
    }
    add(bend(end.cell(), last_[-1], lookup_.moves));
    add(end.cell());
    std::reverse(begin, last_);
    if (way.step == nowhere) return;

    const TreeStep* const steps = tables.steps.data();
    for (const TreeStep* step = steps + way.step; step->next != nowhere;) {
        if (!is_direct(step->via)) add_inside(step->via);
        step = steps + step->next;
        add(step->at);
    }
}

void PathWriter::add_inside(Via via) {
    std::vector<std::pair<Point, Via>>& pending = scratch_.pending;
    pending.clear();
    while (!is_direct(via) || !pending.empty()) {
        if (is_direct(via)) {
            add(pending.back().first);
            via = pending.back().second;
            pending.pop_back();
        } else {
            const Shortcut& shortcut = lookup_.tables.shortcuts[via / 2];
            const bool forward = via % 2 == 0;
            pending.emplace_back(shortcut.middle, forward ? shortcut.after : backward(shortcut.before));
            via = forward ? shortcut.before : backward(shortcut.after);
        }
    }
}

std::vector<Point> PathWriter::turns() const {
    std::vector<Point> turns{*first_};
    for (const Point* p = first_ + 1; p != last_; ++p) {
        turns.push_back(bend(p[-1], *p, lookup_.moves));
        turns.push_back(*p);
    }
    keep_turns(turns);
    return turns;
}

std::vector<Point> PathWriter::cells() const { return every_cell(turns()); }

}  // namespace mazepath::detail
