// The starts and the goals are tasks of the same queue as the corners. A start's scan labels the corners that it sees,
// and a goal's scan marks them, so a line is finished wherever a corner has both a label and a mark. A task whose scan
// was cut off by its horizon comes up again at that horizon. Ties go by position, and never by the order of discovery.
#include "search/angles/corner_search.hpp"

#include <algorithm>

namespace mazepath::detail::search::angles {
namespace {

constexpr std::size_t few_goals = 16;
// After so many, the ground is taken to be open enough for `needless_slope`.
constexpr std::uint64_t many_long_scans = 32;

}  // namespace

MAZEPATH_FLATTEN std::vector<Point> CornerSearch::run(std::span<const Point> starts, std::span<const Point> goals,
                                                      double limit, ExpansionBudget& budget) {
    if (graph_.trim() || search_ == UINT32_MAX) {
        labels_ = std::vector<Label>();
        search_ = 0;
    }
    ++search_;
    starts_.assign(starts);
    goals_.assign(goals);
    best_ = {limit, none, none};
    least_ = HUGE_VAL;
    for (std::uint32_t i = 0; i < starts.size(); ++i) least_ = std::min(least_, goals_.distance_from(starts_[i]));
    queue_.clear();
    long_scans_ = 0;
    for (std::uint32_t i = 0; i < starts.size(); ++i)
        push(goals_.distance_from(starts_[i]), starts_[i], Task::scan_start, i);
    for (std::uint32_t i = 0; i < goals.size(); ++i)
        push(starts_.distance_from(goals_[i]), goals_[i], Task::scan_goal, i);

    for (std::uint64_t done = 1; !queue_.empty(); ++done) {
        const TaskQueue::Entry entry = queue_.pop();
        const double detour = entry.estimate();
        if (least_ + detour * (1 - TaskQueue::precision) > best_.cost) break;
        if (done % 256 == 0 || (entry.task == Task::scan_start && goals.size() > few_goals)) budget.poll();
        // Each time that a task comes up again, it allows for three times the detour, and for at least one cell more.
        const double bound = least_ + 3 * detour + std::max(1.0, 1e-9 * least_);
        if (entry.task == Task::scan_start) {
            scan_start(entry.item, bound);
        } else if (entry.task == Task::scan_goal) {
            scan_goal(entry.item, bound);
        } else if (!expand(entry.item, entry.task == Task::expand, bound, budget)) {
            return {};
        }
    }
    return best_line();
}

bool CornerSearch::expand(std::uint32_t corner, bool is_first, double bound, ExpansionBudget& budget) {
    const Label from = labels_[corner];
    if (is_first && !from.is_queued) return true;
    labels_[corner].is_queued = from.is_queued && !is_first;
    if (listener_ && is_first) listener_(EventKind::settle, point_of(from.parent), graph_.at(corner), from.cost);
    Horizon horizon{goals_, bound * (1 + TaskQueue::precision) - from.cost,
                    long_scans_ > many_long_scans ? &behind_ : nullptr};
    expanding_ = corner;
    const std::span<const Edge> edges = graph_.edges_after(2 * corner + (from.toward_row ? 1 : 0), from.slope, horizon);
    if (horizon.has_cut) push(bound, graph_.at(corner), Task::expand_again, corner);
    long_scans_ += horizon.is_long ? 1 : 0;
    auto edge = edges.begin();
    for (; edge != edges.end() && is_taut(from.toward_row, from.slope, edge->slope); ++edge)
        relax(corner, from.cost + edge->length, *edge);
    return budget.spend(is_first && edge != edges.begin() ? 1 : 0);
}

MAZEPATH_NOINLINE MAZEPATH_FLATTEN void CornerSearch::scan_start(std::uint32_t start, double bound) {
    const Point at = starts_[start];
    if (listener_) listener_(EventKind::settle, at, at, 0);
    const auto try_goal = [&](std::uint32_t goal) {
        const double length = ruler_(goals_[goal] - at);
        if (length <= best_.cost && is_in_sight(open_, at, goals_[goal])) offer({length, first_start + start, goal});
    };
    // A goal in sight may make the scan needless, but many goals are quicker to try after it.
    for (std::uint32_t goal = 0; goal < goals_.size() && goals_.size() <= few_goals; ++goal) try_goal(goal);
    if (best_.cost <= least_ && goals_.size() <= few_goals) return;
    Horizon horizon{goals_, bound * (1 + TaskQueue::precision)};
    Box seen;
    for (const Edge& edge : graph_.edges_from(at, horizon, seen)) relax(first_start + start, edge.length, edge);
    for (std::uint32_t goal = 0; goal < goals_.size() && goals_.size() > few_goals; ++goal) {
        if (seen.contains(cell_at(goals_[goal]))) try_goal(goal);
    }
    if (horizon.has_cut) push(bound, at, Task::scan_start, start);
}

MAZEPATH_NOINLINE void CornerSearch::scan_goal(std::uint32_t goal, double bound) {
    if (best_.cost <= least_) return;
    Horizon horizon{starts_, bound * (1 + TaskQueue::precision)};
    Box seen;
    for (const Edge& edge : graph_.edges_from(goals_[goal], horizon, seen)) {
        const std::uint32_t corner = edge.to / 2;
        Label& label = label_of(corner);
        if (label.goal != none && ruler_(goals_[label.goal] - graph_.at(corner)) <= edge.length) continue;
        label.goal = goal;
        if (label.cost < HUGE_VAL) offer({label.cost + edge.length, corner, goal});
    }
    if (horizon.has_cut) push(bound, goals_[goal], Task::scan_goal, goal);
}

void CornerSearch::relax(std::uint32_t parent, double cost, const Edge& edge) {
    const std::uint32_t corner = edge.to / 2;
    Label& label = label_of(corner);
    if (cost > label.cost || (cost == label.cost && point_of(parent) >= point_of(label.parent))) return;
    const bool leads_on = !graph_.is_known_dead_end(edge) || listener_;
    label = {cost, search_, parent, edge.slope, label.goal, is_toward_row(edge.to), leads_on};
    const Point at = graph_.at(corner);
    if (listener_) listener_(EventKind::discover, point_of(parent), at, cost);
    if (label.goal != none) offer({cost + ruler_(goals_[label.goal] - at), corner, label.goal});
    if (leads_on) push(cost + goals_.distance_from(at), at, Task::expand, corner);
}

MAZEPATH_NOINLINE void CornerSearch::offer(const Finish& finish) {
    const auto rank = [&](const Finish& one) { return std::tuple(one.cost, one.goal, point_of(one.node)); };
    if (best_.node == none ? finish.cost <= best_.cost : rank(finish) < rank(best_)) best_ = finish;
}

void CornerSearch::push(double estimate, Point at, Task task, std::uint32_t item) {
    queue_.push(estimate - least_, open_.cell(cell_at(at)), task, item);
}

CornerSearch::Label& CornerSearch::label_of(std::uint32_t corner) {
    if (corner >= labels_.size()) labels_.resize(graph_.size() + 256);
    Label& label = labels_[corner];
    const bool is_set = label.search == search_;
    label.cost = is_set ? label.cost : HUGE_VAL;
    label.goal = is_set ? label.goal : none;
    label.search = search_;
    return label;
}

Point CornerSearch::point_of(std::uint32_t node) const {
    return node >= first_start ? starts_[node - first_start] : graph_.at(node);
}

// Distances are in columns plus rows.
Vertex CornerSearch::point_behind(double distance) const {
    Point at = graph_.at(expanding_);
    for (std::uint32_t node = expanding_; node < first_start; node = labels_[node].parent) {
        const Point back = point_of(labels_[node].parent) - at;
        const double length = std::abs(back.x) + std::abs(back.y);
        if (distance < length) return {at.x + back.x * (distance / length), at.y + back.y * (distance / length)};
        distance -= length;
        at = at + back;
    }
    return to_vertex(at);
}

std::vector<Point> CornerSearch::best_line() const {
    if (best_.node == none) return {};
    std::size_t count = 2;
    for (std::uint32_t node = best_.node; node < first_start; node = labels_[node].parent) ++count;
    std::vector<Point> line(count, goals_[best_.goal]);
    std::uint32_t node = best_.node;
    for (; node < first_start; node = labels_[node].parent) line[--count - 1] = graph_.at(node);
    line.front() = point_of(node);
    return line;
}

}  // namespace mazepath::detail::search::angles
