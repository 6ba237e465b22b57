// Checks a given path. Two of its points may be joined in several ways, such as by a step and by a link, so the check
// follows every state that the agent may then be in.
#include <algorithm>
#include <cmath>
#include <utility>

#include "search/graph/edge_costs.hpp"
#include "search/graph/graph_path.hpp"

namespace mazepath::detail::search::graph {
namespace {

struct Walker {
    AgentState state;
    std::uint32_t heading = 0;

    friend bool operator==(const Walker&, const Walker&) = default;
};

class PathCheck {
public:
    PathCheck(GridGraph& graph, Place start)
        : graph_(graph), agent_(graph), at_(start), walkers_{{agent_.first_state(start)}} {}

    // Returns false if the rules allow no way there.
    bool go_to(Place to) {
        for (const Walker& walker : std::exchange(walkers_, {})) {
            if (to == at_) keep(walker);
            take_links(walker, to);
            // Single steps are tried first, so that a path given as cells never needs the longer walks.
            if (!walk(walker, to, true) && to != at_) walk(walker, to, false);
        }
        at_ = to;
        return !walkers_.empty();
    }

    [[nodiscard]] bool may_end() const {
        return std::ranges::any_of(walkers_, [&](const Walker& walker) { return may_end_run(walker); });
    }

private:
    [[nodiscard]] bool may_end_run(const Walker& walker) const {
        return agent_.runs().may_end(at_, walker.heading, walker.state.run);
    }

    void keep(const Walker& walker) {
        if (std::ranges::count(walkers_, walker) == 0) walkers_.push_back(walker);
    }

    void take_links(const Walker& before, Place to) {
        graph_.each_link(at_, [&](Place exit, double /*cost*/) {
            Walker walker{before.state};
            walker.state.run = 0;
            if (exit == to && may_end_run(before) && agent_.enter(at_, to, false, walker.state)) keep(walker);
        });
    }

    // Tries each step once, or repeats it until the agent arrives or wraps around. Returns whether any arrives.
    bool walk(const Walker& before, Place to, bool is_one_step) {
        bool has_arrived = false;
        const std::vector<Step>& steps = graph_.stencil().at(at_).steps;
        for (std::uint32_t step_id = 0; step_id < steps.size(); ++step_id) {
            if (is_one_step && graph_.moved(at_, steps[step_id].offset) != to) continue;
            Walker walker = before;
            std::optional<Place> place = step(walker, at_, step_id);
            while (place && place != to && place != at_) place = step(walker, *place, step_id);
            if (place != to) continue;
            keep(walker);
            has_arrived = true;
        }
        return has_arrived;
    }

    // Where the step leads, unless it is forbidden.
    std::optional<Place> step(Walker& walker, Place from, std::uint32_t step_id) {
        const Around around = graph_.around(from, graph_.cell(from));
        StepSet wanted = steps_along_arrows(graph_, from, around) & StepSet{1} << step_id;
        if (const StraightRuns& runs = agent_.runs(); runs.matter()) {
            wanted &= runs.steps_from(from, walker.heading, walker.state.run);
            walker.state.run = runs.length_after(walker.state.run, std::exchange(walker.heading, step_id) == step_id);
        }
        if ((agent_.breaks_walls() ? wanted : around.free_steps(wanted)) == 0) return std::nullopt;
        const Step& taken = around.table.steps[step_id];
        const Place next = graph_.moved(from, taken.offset);
        if (slopes_.matter() && std::isinf(slopes_.pace(from, around.table, taken))) return std::nullopt;
        if (!agent_.enter(from, next, (around.usable & wanted) == 0, walker.state)) return std::nullopt;
        return next;
    }

    GridGraph& graph_;
    Agent agent_;
    Slopes slopes_{graph_};
    Place at_;
    std::vector<Walker> walkers_;
};

}  // namespace

bool is_walkable(GridGraph& graph, std::span<const Point> path) {
    const Frame& frame = graph.map().frame;
    const auto is_on_grid = [&](Point point) { return graph.usable().contains(point); };
    if (path.empty() || !std::ranges::all_of(path, is_on_grid)) return false;
    if (!graph.usable().test(path.front()) || !graph.usable().test(path.back())) return false;
    PathCheck check(graph, frame.folded(path.front()));
    return std::ranges::all_of(path.subspan(1), [&](Point to) { return check.go_to(frame.folded(to)); }) &&
           check.may_end();
}

}  // namespace mazepath::detail::search::graph
