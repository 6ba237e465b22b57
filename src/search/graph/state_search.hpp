// One search from one end. The parts of the engine meet here: `GridGraph` says which steps are open, edge_costs.hpp
// applies arrows and slopes, `Agent` updates the search state, and `Heuristic` estimates the remaining cost.
#pragma once

#include <algorithm>
#include <limits>

#include "search/costs/path_costs.hpp"
#include "search/graph/best_first.hpp"
#include "search/graph/edge_costs.hpp"
#include "search/graph/heuristic.hpp"
#include "search/state/fast_paths.hpp"

namespace mazepath::detail::search::graph {

enum class Storage : std::uint8_t { all_cells, reached_cells, reached_states };

using costs::overflowed;

// The same steps in another order may differ in the last bit, which is not worth expanding a state again.
inline double just_below(double cost) { return cost * (1 - 0x1p-46); }

// A grid with no costs has one number for all its cells.
template <class Number>
struct CostsByCell {
    const Number* numbers;
    Cell mask = ~Cell{0};

    const Number& operator[](Cell cell) const { return numbers[cell & mask]; }
    void prefetch_at(Cell cell) const { prefetch(&(*this)[cell]); }
};

// An edit may move the grid's costs, or change their type.
struct EditableCosts {
    const CostPlane& plane;

    double operator[](Cell cell) const { return plane.empty() ? 1 : plane[cell]; }
    void prefetch_at(Cell /*cell*/) const {}
};

// `Costs` gives a cell's cost by its number.
template <Storage storage, class Costs>
class StateSearch final : public Run {
public:
    StateSearch(GridGraph& graph, const DistanceBound& distance_bound, const Task& task, Scratch& scratch, Costs costs)
        : graph_(graph),
          task_(task),
          labels_(scratch.labels),
          queue_(scratch.queue),
          costs_(costs),
          agent_(graph, task.stops),
          slopes_(graph),
          heuristic_(graph, distance_bound, task.uses_heuristic ? std::span(task.goals) : std::span<const Place>()),
          all_keys_(task.goal_keys ? agent_.all_keys() : ~0U),
          prunes_(!is_stateful && !is_sliced && !graph.map().grid.costs().range().is_varied() &&
                  heuristic_.rate() > 0 && graph.map().rest.arrows.empty() && graph.rules().moves == Moves::twenty_six),
          bound_(task.max_cost) {
        labels_.restart(graph.usable(), agent_.headings(), is_stateful);
        if (storage == Storage::all_cells) labels_.hold_all();
        if (agent_.breaks_walls()) fewest_broken_.restart(graph.usable(), agent_.headings(), true);
        size_buckets();
        for (const Step& step : graph.stencil().tables()[0].steps) {
            const Cell delta = graph.cell({0, step.offset.y, step.offset.z}) - graph.cell({});
            if (delta != 0 && std::ranges::count(rows_around_, delta) == 0) rows_around_.push_back(delta);
        }
    }

    /// Makes this search look up each cell that it labels in the labels of a search from the other end. Call it before
    /// `start`.
    void meet(const StateLabels& other, Meeting& meeting) {
        other_ = &other;
        meeting_ = &meeting;
        prunes_ = false;
    }

    void start() {
        if (prunes_) note_fast_path(FastPath::successor_pruning);
        for (Slot number = 0; const Place start : task_.starts) {
            const std::uint32_t layer = is_stateful ? labels_.layer_of(agent_.first_state(start)) : 0;
            const double cost = task_.start_costs.empty() ? 0 : task_.start_costs[number];
            offer({graph_.cell(start), layer, agent_.first_heading(), StateLabels::as_start}, start, cost, number++);
            first_estimate_ = std::min(first_estimate_, heuristic_(start));
        }
    }

    MAZEPATH_FLATTEN MAZEPATH_NOINLINE bool advance(std::uint64_t entries, ExpansionBudget& budget) override {
        for (; entries > 0 && queue_.size() > 0; --entries) {
            const StateQueue::Entry entry = queue_.pop();
            if (outcome_.goal && with_tolerance(queue_.lower_bound()) >= bound_) return false;
            if (const StateQueue::Entry* const soon = queue_.upcoming(3)) prefetch_around(*soon);
            std::uint8_t& step_id = labels_.step_ids[entry.slot];
            if ((step_id & StateLabels::settled) != 0) continue;
            step_id |= StateLabels::settled;
            const State state{graph_.place(entry.cell), entry.cell, entry.slot, labels_.costs[entry.slot],
                              labels_.step_id(entry.slot)};
            if (is_stateful && is_dominated(state)) continue;
            if (!budget.spend() || (is_stateful && is_out_of_states())) {
                outcome_ = {.is_out_of_states = is_stateful && is_out_of_states()};
                return false;
            }
            settle(state);
        }
        return queue_.size() > 0;
    }

    [[nodiscard]] const Outcome& outcome() const override { return outcome_; }
    [[nodiscard]] bool has_weak_heuristic() const override {
        return queue_.lower_bound() - first_estimate_ > 0.55 * highest_settled_;
    }

    [[nodiscard]] bool has_valid_heuristic() const override {
        if (!task_.uses_heuristic) return true;
        const auto is_bounded = [&](const Link& link) {
            return !heuristic_.uses_heights() &&
                   heuristic_(link.from) <= with_tolerance(link.cost + heuristic_(link.to));
        };
        return least_rate(graph_) >= heuristic_.rate() && std::ranges::all_of(graph_.links(), is_bounded);
    }

    void expand_again(Slot slot) override {
        if constexpr (is_sliced && !is_stateful) {
            const Cell cell = labels_.cell(slot);
            queue_.rewind();
            settle({graph_.place(cell), cell, slot, labels_.costs[slot], labels_.step_id(slot)});
        }
    }

private:
    static constexpr bool is_stateful = storage == Storage::reached_states;
    static constexpr bool is_sliced = std::is_same_v<Costs, EditableCosts>;

    struct State {
        Place place;
        Cell cell;
        Slot slot;
        double cost;
        std::uint32_t step_id;
    };
    // For one step: the cost before it including any turn, the cost of the step, and the bound that their sum must be
    // below.
    struct Offer {
        double before;
        double price;
        double to_beat;
    };
    struct Arrival {
        Cell cell;
        std::uint32_t layer;
        std::uint32_t heading;
        std::uint32_t step_id;
    };

    // The queue's ring should span twice the cost of an expensive step.
    void size_buckets() {
        const double cheapest = graph_.stencil().shortest() * heuristic_.rate();
        const Grid& grid = graph_.map().grid;
        const double expensive =
            grid.has_costs() ? std::min(grid.costs().range().high, 8 * costs::sample_costs(grid).median) : 1;
        const double span = 2 * graph_.stencil().longest() * expensive * (graph_.rules().given.hiking ? 2 : 1) +
                            agent_.costliest_turn();
        const double width = std::clamp(span / StateQueue::ring_size, 1e-300, 1e300);
        const bool sorts =
            is_sliced || task_.uses_heuristic || agent_.breaks_walls() || task_.trace != nullptr || cheapest < width;
        queue_.restart(sorts ? width : std::min(cheapest, 1e300), sorts);
    }

    void prefetch_around(const StateQueue::Entry& entry) const {
        prefetch(&labels_.step_ids[entry.slot]);
        prefetch(&labels_.costs[entry.slot]);
        if (is_stateful) return;
        if (slopes_.matter()) slopes_.prefetch_around(graph_.place(entry.cell));
        for (const Cell delta : rows_around_) {
            const Cell cell = std::min(entry.cell + delta, last_cell_);
            prefetch(&labels_.costs[storage == Storage::all_cells ? StateLabels::block + cell : labels_.find(0, cell)]);
            costs_.prefetch_at(cell);
        }
    }

    [[nodiscard]] bool is_goal(const State& state) const {
        if (is_stateful) {
            const AgentState& agent_state = labels_.agent_state(labels_.layer_of(state.slot));
            if (agent_state.stops < task_.stops.size() || !may_end_run(state)) return false;
            if (agent_state.keys == all_keys_) return true;
        }
        const std::vector<Place>& goals = task_.goals;
        return goals.size() == 1 ? goals[0] == state.place
                                 : !goals.empty() && std::ranges::binary_search(goals, state.place);
    }

    [[nodiscard]] std::uint32_t run_of(const State& state) const {
        return labels_.agent_state(labels_.layer_of(state.slot)).run;
    }
    [[nodiscard]] bool may_end_run(const State& state) const {
        return agent_.runs().may_end(state.place, agent_.heading_after(state.slot), run_of(state));
    }

    // Whether a state would take a tie from one that costs `other_cost`, because its start has the lower number.
    [[nodiscard]] bool wins_tie(std::int32_t source, double cost, Slot other, double other_cost) const {
        return cost <= with_tolerance(other_cost) && source < labels_.sources[other];
    }

    // Whether another state of the same cell and keys can do all that this one can, at no more cost.
    bool is_dominated(const State& state) {
        const std::uint32_t heading = agent_.heading_after(state.slot);
        AgentState agent_state = labels_.agent_state(labels_.layer_of(state.slot));
        const auto yields_to = [&](Slot other, double other_cost) {
            return !task_.finds_sources || !wins_tie(labels_.sources[state.slot], state.cost, other, other_cost);
        };
        for (std::uint32_t other = 0; other < agent_.headings() && !agent_.runs().matter(); ++other) {
            const Slot slot = state.slot - heading + other;
            const double turned = labels_.costs[slot] + agent_.turn_cost(other, heading);
            if (labels_.costs[slot] < state.cost && turned <= state.cost && yields_to(slot, turned)) return true;
        }
        if (!agent_.breaks_walls()) return false;
        // States are settled in the order of their costs, so a later one must have broken fewer walls.
        const double broken = std::exchange(agent_state.broken, 0);
        const std::uint32_t layer = fewest_broken_.layer_of(agent_state);
        Slot slot = fewest_broken_.find(layer, labels_.state(state.cell, heading));
        if (const Slot best = fewest_broken_.parents[slot]; fewest_broken_.costs[slot] <= broken)
            return best != state.slot && yields_to(best, labels_.costs[best]);
        if (slot < StateLabels::block) slot = fewest_broken_.add(layer, labels_.state(state.cell, heading));
        fewest_broken_.costs[slot] = broken;
        fewest_broken_.parents[slot] = state.slot;
        return false;
    }

    [[nodiscard]] bool is_out_of_states() const {
        return labels_.bytes() + fewest_broken_.bytes() + 2 * queue_.size() * sizeof(StateQueue::Entry) >
               max_state_bytes;
    }

    void settle(const State& state) {
        note(EventKind::settle, state.place, state.cost, state.slot);
        if (is_sliced && !is_stateful && !graph_.usable().test(state.cell)) return;
        if (is_sliced) task_.settled->push_back(state.slot);
        highest_settled_ = std::max(highest_settled_, state.cost);
        if (!is_goal(state)) return expand(state);
        if (outcome_.goal && state.cost >= bound_) return;
        outcome_.goal = state.slot;
        bound_ = state.cost;
    }

    // Most steps improve nothing, and which ones is hard for a processor to predict. So each stage works on all that
    // are left without a branch, and passes on a smaller set.
    void expand(const State& from) {
        const Around around = graph_.around(from.place, from.cell);
        const StepTable& table = around.table;
        StepSet steps = steps_along_arrows(graph_, from.place, around);
        if (prunes_ && from.step_id < max_steps && around.usable == table.all)
            steps &= table.steps[from.step_id].successors;
        steps = is_stateful && agent_.breaks_walls() ? steps : around.free_steps(steps);
        if (is_stateful && agent_.runs().matter())
            steps &= agent_.runs().steps_from(from.place, agent_.heading_after(from.slot), run_of(from));

        const std::uint32_t layer = is_stateful ? layer_after_step(from) : 0;
        steps &= price_steps(from, around, prunes_ ? steps : table.all, layer);
        if (slopes_.matter()) steps = price_slopes(from, table, steps);
        for (; steps != 0; steps &= steps - 1) {
            const std::uint32_t step_id = std::countr_zero(steps);
            const Place to = graph_.moved(from.place, table.steps[step_id].offset);
            Arrival arrival{from.cell + around.deltas[step_id], layer, is_stateful ? agent_.heading_after(step_id) : 0,
                            step_id};
            if (is_stateful && agent_.changes_on_entry() &&
                !update_state(from, to, (around.usable >> step_id & 1U) == 0, arrival))
                continue;
            offer(arrival, to, offers_[step_id].before + offers_[step_id].price, from.slot);
        }

        if (graph_.map().links.empty() || (is_stateful && !may_end_run(from))) return;
        graph_.each_link(from.place, [&](Place to, double cost) {
            Arrival arrival{graph_.cell(to), 0, 0, StateLabels::by_link};
            if (!is_stateful || update_state(from, to, false, arrival)) offer(arrival, to, from.cost + cost, from.slot);
        });
    }

    // Fills in the offers as if each step had the best slope, and returns those that may improve a state.
    StepSet price_steps(const State& from, const Around& around, StepSet steps, std::uint32_t layer) {
        const bool breaks_walls = is_stateful && agent_.breaks_walls();
        const double leaving = breaks_walls && !graph_.usable().test(from.cell) ? 1 : costs_[from.cell];
        const bool pays_turns = is_stateful && !labels_.agent_state(labels_.layer_of(from.slot)).turns_freely;
        // Where the agent's state may change, the state that counts is in another layer. A tie may change a source.
        const bool tries_all = is_stateful && (agent_.changes_on_entry() || task_.finds_sources);
        const double best_pace = slopes_.best_pace();
        const Step* const table = around.table.steps.data();
        const double* const labels = labels_.costs.data();
        const Slot* const first_slots = labels_.first_slots(layer);
        StepSet hopeful = 0;
        for (; steps != 0; steps &= steps - 1) {
            const std::uint32_t step_id = std::countr_zero(steps);
            const Step& step = table[step_id];
            const Cell to = from.cell + around.deltas[step_id];
            const double entering = breaks_walls && (around.usable >> step_id & 1U) == 0 ? 1 : costs_[to];
            double price = leaving * step.for_leaving + entering * step.for_entering;
            for (StepSet crossed = step.crosses; crossed != 0; crossed &= crossed - 1)
                price += costs_[from.cell + around.deltas[std::countr_zero(crossed)]] * step.rate;
            Offer offer{from.cost, price, 0};
            const Slot slot = storage == Storage::all_cells
                                  ? StateLabels::block + to
                                  : StateLabels::slot_in(first_slots, is_stateful ? labels_.state(to, 0) : to);
            if (pays_turns)
                offer.before += agent_.turn_cost(agent_.heading_after(from.slot), agent_.heading_after(step_id));
            offer.to_beat =
                just_below(is_stateful ? cheapest_facing(labels + slot, agent_.heading_after(step_id)) : labels[slot]);
            if (tries_all) offer.to_beat = HUGE_VAL;
            hopeful |= StepSet{std::min(offer.before + offer.price * best_pace, overflowed) < offer.to_beat} << step_id;
            offers_[step_id] = offer;
        }
        return hopeful;
    }

    StepSet price_slopes(const State& from, const StepTable& table, StepSet steps) {
        StepSet hopeful = 0;
        for (; steps != 0; steps &= steps - 1) {
            const Step& step = table.steps[std::countr_zero(steps)];
            Offer& offer = offers_[std::countr_zero(steps)];
            const double pace = slopes_.pace(from.place, table, step);
            offer.price *= pace;
            hopeful |= (StepSet{pace <= overflowed} &
                        StepSet{std::min(offer.before + offer.price, overflowed) < offer.to_beat})
                       << std::countr_zero(steps);
        }
        return hopeful;
    }

    // The least cost of standing on a cell with this heading, after any turn. `labels` are those of its headings.
    [[nodiscard]] double cheapest_facing(const double* labels, std::uint32_t heading) const {
        double least = HUGE_VAL;
        for (std::uint32_t other = 0; other < agent_.headings(); ++other)
            least = std::min(least, labels[other] + agent_.turn_cost(other, heading));
        return least;
    }

    std::uint32_t layer_after_step(const State& from) {
        AgentState agent_state = labels_.agent_state(labels_.layer_of(from.slot));
        return std::exchange(agent_state.turns_freely, false) ? labels_.layer_of(agent_state)
                                                              : labels_.layer_of(from.slot);
    }

    // Sets the arrival's layer. Returns false if the agent may not enter the place.
    bool update_state(const State& from, Place to, bool is_wall, Arrival& arrival) {
        arrival.layer = labels_.layer_of(from.slot);
        AgentState agent_state = labels_.agent_state(arrival.layer);
        agent_state.turns_freely = arrival.step_id == StateLabels::by_link && agent_.headings() > 1;
        if (agent_.runs().matter()) {
            const bool goes_straight_on = arrival.step_id == agent_.heading_after(from.slot);
            agent_state.run = arrival.step_id == StateLabels::by_link
                                  ? 0
                                  : agent_.runs().length_after(agent_state.run, goes_straight_on);
        }
        if (!agent_.enter(from.place, to, is_wall, agent_state)) return false;
        if (agent_state != labels_.agent_state(arrival.layer)) arrival.layer = labels_.layer_of(agent_state);
        return true;
    }

    // In place of a parent, a start has its number.
    void offer(const Arrival& arrival, Place place, double cost, Slot parent) {
        const std::uint64_t state = is_stateful ? labels_.state(arrival.cell, arrival.heading) : arrival.cell;
        Slot slot =
            storage == Storage::all_cells ? StateLabels::block + arrival.cell : labels_.find(arrival.layer, state);
        cost = std::min(cost, overflowed);
        const bool finds_sources = is_stateful && task_.finds_sources;
        const std::int32_t source = finds_sources && arrival.step_id != StateLabels::as_start
                                        ? labels_.sources[parent]
                                        : static_cast<std::int32_t>(parent);
        if (cost >= just_below(labels_.costs[slot]) &&
            !(finds_sources && wins_tie(source, cost, slot, labels_.costs[slot])))
            return;
        const double key = std::min(cost + heuristic_(place), overflowed);
        if (key > bound_) return;
        if (slot < StateLabels::block) slot = labels_.add(arrival.layer, state);
        labels_.costs[slot] = cost;
        labels_.step_ids[slot] = static_cast<std::uint8_t>(arrival.step_id);
        if (is_stateful) labels_.parents[slot] = parent;
        if (finds_sources) labels_.set_source(slot, source);
        if (!is_stateful && arrival.step_id == StateLabels::by_link) labels_.link_parents[slot] = parent;
        queue_.push({key, slot, arrival.cell});
        note(EventKind::discover, place, cost, slot);
        if (is_stateful || other_ == nullptr) return;
        const double rest = other_->costs[other_->find(0, arrival.cell)];
        if (rest <= overflowed && std::min(cost + rest, overflowed) < meeting_->cost)
            *meeting_ = {std::min(cost + rest, overflowed), arrival.cell};
    }

    void note(EventKind kind, Place place, double cost, Slot slot) const {
        if (task_.trace == nullptr) return;
        task_.record(
            {kind, graph_.map().frame.unfolded(place), cost, labels_.agent_state(labels_.layer_of(slot)).keys});
    }

    GridGraph& graph_;
    const Task& task_;
    StateLabels& labels_;
    StateQueue& queue_;
    Costs costs_;
    Agent agent_;
    Slopes slopes_;
    Heuristic heuristic_;
    std::uint32_t all_keys_;
    bool prunes_;
    // Paths that cost more than this are ignored.
    double bound_;
    Outcome outcome_;
    double first_estimate_ = HUGE_VAL;
    double highest_settled_ = 0;
    const StateLabels* other_ = nullptr;
    Meeting* meeting_ = nullptr;
    std::vector<Cell> rows_around_;
    Cell last_cell_ = static_cast<Cell>(graph_.usable().size() - 1);
    std::array<Offer, max_steps> offers_{};
    // Its costs are the fewest walls that a settled state has broken, and its parents are those states.
    StateLabels fewest_broken_;
};

}  // namespace mazepath::detail::search::graph
