// Each half of a path goes from an end up the hierarchy, and then along the hub's tree to its root.
#include <algorithm>
#include <utility>

#include "index/hubs/legs.hpp"
#include "index/hubs/query/query_end.hpp"

namespace mazepath::detail::index::hubs::query {
namespace {

// The turning points from one end of a path to where its halves meet.
class Half {
public:
    void cross(const Lookup& lookup, Point end, Point meeting) {
        begin(lookup, end);
        cross_to(meeting);
    }

    void go_to_hub(const Lookup& lookup, const QueryEnd& end, PathToHub path) {
        const Tables& tables = lookup.tables;
        begin(lookup, end.cell());
        climbed_.clear();
        for (std::uint32_t i = path.visit; i != absent; i = end.visits()[i].parent) climbed_.push_back(i);
        for (std::size_t i = climbed_.size(); i-- > 0;) {
            const Visit visit = end.visits()[climbed_[i]];
            follow(tables, visit.via, tables.corners[visit.corner]);
        }
        if (path.step == absent) return;
        for (std::uint32_t step = path.step; tables.steps[step].next != absent;) {
            const TreeStep from = tables.steps[step];
            follow(tables, from.via, tables.steps[from.next].at);
            step = is_direct(from.via) ? copy_turns(tables.steps.data(), from.next) : from.next;
        }
    }

    std::vector<Point> joined_to(const Half& other) {
        std::size_t rest = other.turns_.size() - 1;
        if (rest > 0) run_to(other.turns_[--rest]);
        std::vector<Point> turns(turns_.size() + rest);
        std::reverse_copy(other.turns_.begin(), other.turns_.begin() + rest,
                          std::ranges::copy(turns_, turns.data()).out);
        return turns;
    }

private:
    void begin(const Lookup& lookup, Point end) {
        moves_ = lookup.moves;
        corners_left_ = lookup.tables.corners.size();
        turns_.clear();
        turns_.push_back(end);
    }

    void run_to(Point to) {
        Point* const last = turns_.end() - 1;
        if (moves_ == Moves::any) return turns_.push_back(to);
        if (to == *last) return;
        if (turns_.size() > 1 && step_toward(last[-1], *last) == step_toward(*last, to)) {
            *last = to;
        } else {
            turns_.push_back(to);
        }
    }

    void cross_to(Point to) {
        if (moves_ != Moves::any) run_to(bend(turns_.end()[-1], to, moves_));
        run_to(to);
    }

    void follow(const Tables& tables, Via via, Point to) {
        pending_.clear();
        while (true) {
            while (!is_direct(via)) {
                if (corners_left_-- == 0) throw_damaged();
                const Shortcut& shortcut = tables.shortcuts[via / 2];
                const bool forward = via % 2 == 0;
                pending_.emplace_back(forward ? shortcut.after : backward(shortcut.before), to);
                via = forward ? shortcut.before : backward(shortcut.after);
                to = shortcut.middle;
            }
            cross_to(to);
            if (pending_.empty()) return;
            std::tie(via, to) = pending_.back();
            pending_.pop_back();
        }
    }

    // Copies some of the turning points after `step`, up to the hub or a shortcut, and returns the last step copied.
    std::uint32_t copy_turns(const TreeStep* steps, std::uint32_t step) {
        constexpr std::size_t most = 1024;
        Point* out = turns_.make_room(most);
        for (const Point* const end = out + most; out != end && is_direct(steps[step].via);) {
            if (steps[step].next == absent) break;
            step = steps[step].next;
            *out = steps[step].at;
            ++out;
        }
        turns_.keep_up_to(out);
        return step;
    }

    Moves moves_ = Moves::four;
    // A shortest path passes no corner twice.
    std::size_t corners_left_ = 0;
    Buffer<Point> turns_;
    std::vector<std::uint32_t> climbed_;
    std::vector<std::pair<Via, Point>> pending_;
};

std::array<Half, 2>& halves() {
    thread_local std::array<Half, 2> halves;
    return halves;
}

}  // namespace

std::vector<Point> turns_across(const Lookup& lookup, Point start, Point meeting, Point goal) {
    auto& [first, second] = halves();
    first.cross(lookup, start, meeting);
    second.cross(lookup, goal, meeting);
    return first.joined_to(second);
}

std::vector<Point> turns_through_hub(const Lookup& lookup, const QueryEnd& start, PathToHub from_start,
                                     const QueryEnd& goal, PathToHub from_goal) {
    auto& [first, second] = halves();
    first.go_to_hub(lookup, start, from_start);
    second.go_to_hub(lookup, goal, from_goal);
    return first.joined_to(second);
}

}  // namespace mazepath::detail::index::hubs::query
