#include "search/routes/route_walker.hpp"

#include <limits>

namespace mazepath::detail::search::routes {

RouteWalker::RouteWalker(const GoalDistances& distances, RouteKind kind, std::uint64_t max_expansions)
    : distances_(distances), kind_(kind), max_expansions_(max_expansions), blocked_(distances.size()) {
    if (max_expansions != 0) return;
    max_expansions_ = kind == RouteKind::all ? 100'000'000 : std::numeric_limits<std::uint64_t>::max();
}

Status RouteWalker::advance(const Control& control) {
    const std::uint64_t expanded_before = expanded_;
    while (stack_.empty() || expanded_ == expanded_before || !distances_.is_goal(stack_.back().cell)) {
        if (expanded_ >= next_poll_) {
            next_poll_ += 1 << 16;
            control.poll(expanded_, 0);
        }
        if (!stack_.empty() && stack_.back().untried == 0) {
            leave();
        } else if (stack_.empty() && next_start_ == distances_.starts().size()) {
            return Status::no_path;
        } else if (expanded_ == max_expansions_) {
            return Status::limit;
        } else if (!stack_.empty()) {
            try_next_step();
        } else if (const Point start = distances_.starts()[next_start_++];
                   kind_ == RouteKind::all || distances_.is_on_shortest(start, {})) {
            enter(start, {});
        }
    }
    return Status::found;
}

std::vector<Point> RouteWalker::route() const {
    std::vector<Point> cells;
    cells.reserve(stack_.size());
    for (const Visit& visit : stack_) cells.push_back(visit.cell);
    return cells;
}

void RouteWalker::try_next_step() {
    Visit& top = stack_.back();
    // The step toward the goal goes first, so that the first route is a shortest one.
    DirectionSet preferred = top.untried & (1U << distances_.toward_goal(top.cell));
    const Direction direction = take_first(preferred != 0 ? preferred : top.untried);
    top.untried &= ~(1U << direction);

    const Point cell = top.cell + directions[direction];
    if (blocked_[distances_.index(cell)] != 0) return;
    const Steps taken = top.taken.plus(direction);
    if (kind_ == RouteKind::all ? distances_.is_affordable(cell, taken) : distances_.is_on_shortest(cell, taken)) {
        enter(cell, taken);
    } else {
        top.leads_on = true;
    }
}

void RouteWalker::enter(Point cell, Steps taken) {
    const bool goal = distances_.is_goal(cell);
    stack_.push_back(
        {cell, taken, goal ? 0 : distances_.steps_from(cell), static_cast<std::uint32_t>(pockets_.size()), goal});
    blocked_[distances_.index(cell)] = 1;
    ++expanded_;
}

void RouteWalker::leave() {
    const Visit visit = stack_.back();
    stack_.pop_back();
    pockets_.push_back(visit.cell);
    if (!visit.leads_on) return;
    for (; pockets_.size() > visit.pockets_before; pockets_.pop_back()) blocked_[distances_.index(pockets_.back())] = 0;
    if (!stack_.empty()) stack_.back().leads_on = true;
}

}  // namespace mazepath::detail::search::routes
