#include "search/engine.hpp"

#include <cmath>

#include "search/costs/path_costs.hpp"
#include "search/state/fast_paths.hpp"

namespace mazepath::detail::search {
namespace {

// Whether a field over `cells` cells is less work than `searches` more searches like this one. The choice depends only
// on counts, so the answer is the same to the last bit on any thread.
bool is_worth_a_field(const Result& search, std::size_t searches, std::size_t cells) {
    auto work = static_cast<double>(search.expanded);
    // `flood` takes a word of cells at a time, and a search by landmarks reads a line of the cache for each cell.
    if (search.algorithm == Algorithm::flood) work /= 16;
    if (search.algorithm == Algorithm::index) work *= 2;
    return searches >= 2 && (!search.found() || work * static_cast<double>(searches) > static_cast<double>(cells));
}

}  // namespace

Field Engine::corridor(const Problem& problem, const Control& control) {
    const std::vector<double> rest =
        field({{.goals = problem.goals, .max_cost = problem.max_cost}, {}, problem.threads}, control).costs;
    Field both = field(problem, control);
    const CostLimit limit(problem.max_cost);
    for (std::size_t i = 0; i < rest.size(); ++i) {
        const bool is_joined = both.costs[i] < HUGE_VAL && rest[i] < HUGE_VAL && limit.allows(both.costs[i] + rest[i]);
        both.costs[i] = is_joined ? costs::require_finite(both.costs[i] + rest[i]) : HUGE_VAL;
        if (!is_joined) both.flow[i] = Field::no_flow;
    }
    return both;
}

std::vector<double> Engine::distances(const Problem& problem, const Control& control) {
    std::vector<double> costs;
    Problem one{{.max_cost = problem.max_cost, .path_form = PathForm::none}, {}, problem.threads};
    for (const Point start : problem.starts) {
        one.starts = {start};
        for (std::span goals = problem.goals; !goals.empty();) {
            control.poll(0, 0);
            one.goals = {goals.front()};
            const Result result = find_path(one, control).result;
            costs.push_back(certain_cost(result));
            goals = goals.subspan(1);
            if (!is_worth_a_field(result, goals.size(), count_cells(map_.size()))) continue;
            note_fast_path(FastPath::table_from_field);
            one.goals.clear();
            const Field whole = field(one, control);
            for (; !goals.empty(); goals = goals.subspan(1))
                costs.push_back(whole.cost_at(map_.frame.folded(goals.front())));
        }
    }
    return costs;
}

bool Engine::are_connected(Point start, Point goal, const Control& control) {
    return std::isfinite(distances({{.starts = {start}, .goals = {goal}}}, control).front());
}

void refuse_states() {
    throw Error(Message{"the agent's states are past the limit of 1 GiB; lower ", Option::max_cost,
                        ", or use fewer keys, stops or broken walls"},
                ErrorCode::out_of_states);
}

double certain_cost(const Result& result) {
    if (result.status == Status::limit) refuse_states();
    return result.cost;
}

}  // namespace mazepath::detail::search
