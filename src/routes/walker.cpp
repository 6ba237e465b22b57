#include "routes/walker.hpp"

#include <limits>

namespace mazepath::detail {

Walker::Walker(const Survey& survey, RouteKind kind, std::uint64_t max_expansions)
    : survey_(survey), kind_(kind), max_expansions_(max_expansions), shut_(survey.size()) {
    if (max_expansions != 0) return;
    max_expansions_ =
        kind == RouteKind::all ? Routes::default_max_expansions : std::numeric_limits<std::uint64_t>::max();
}

Status Walker::advance(const Control& control) {
    const std::uint64_t expanded_before = expanded_;
    while (stack_.empty() || expanded_ == expanded_before || !survey_.is_goal(stack_.back().cell)) {
        if (expanded_ >= next_poll_) {
            next_poll_ += 1 << 16;
            control.poll(expanded_, 0);
        }
        if (!stack_.empty() && stack_.back().untried == 0) {
            leave();
        } else if (stack_.empty() && next_start_ == survey_.starts().size()) {
            return Status::no_path;
        } else if (expanded_ == max_expansions_) {
            return Status::limit;
        } else if (!stack_.empty()) {
            try_next_step();
        } else if (const Point start = survey_.starts()[next_start_++];
                   kind_ == RouteKind::all || survey_.is_on_shortest(start, {})) {
            enter(start, {});
        }
    }
    return Status::found;
}

std::vector<Point> Walker::route() const {
    std::vector<Point> cells;
    cells.reserve(stack_.size());
    for (const Visit& visit : stack_) cells.push_back(visit.cell);
    return cells;
}

void Walker::try_next_step() {
    Visit& top = stack_.back();
    // The step toward the goal goes first, so that the first route is a shortest one.
    DirectionSet preferred = top.untried & (1U << survey_.toward_goal(top.cell));
    const Direction direction = take_first(preferred != 0 ? preferred : top.untried);
    top.untried &= ~(1U << direction);

    const Point cell = top.cell + directions[direction];
    if (shut_[survey_.index(cell)] != 0) return;
    const Steps taken = top.taken.plus(direction);
    if (kind_ == RouteKind::all ? survey_.is_affordable(cell, taken) : survey_.is_on_shortest(cell, taken)) {
        enter(cell, taken);
    } else {
        top.leads_on = true;
    }
}

void Walker::enter(Point cell, Steps taken) {
    const bool goal = survey_.is_goal(cell);
    stack_.push_back(
        {cell, taken, goal ? 0 : survey_.steps_from(cell), static_cast<std::uint32_t>(pockets_.size()), goal});
    shut_[survey_.index(cell)] = 1;
    ++expanded_;
}

void Walker::leave() {
    const Visit visit = stack_.back();
    stack_.pop_back();
    pockets_.push_back(visit.cell);
    if (!visit.leads_on) return;
    for (; pockets_.size() > visit.pockets_before; pockets_.pop_back()) shut_[survey_.index(pockets_.back())] = 0;
    if (!stack_.empty()) stack_.back().leads_on = true;
}

}  // namespace mazepath::detail
