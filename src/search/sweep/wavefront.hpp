// A* over tiles. A visit relaxes a tile's block, saves it, and queues each neighbour whose cells it has lowered.
//
// Several visits may be under way at once, on tiles that do not touch. Their number depends on the map and not on the
// threads, and they end in the order in which they began. So every step is the same for any number of threads.
#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <queue>
#include <unordered_map>
#include <vector>

#include "search/state/expansion_budget.hpp"
#include "search/sweep/relaxer.hpp"
#include "search/sweep/tile_store.hpp"

namespace mazepath::detail::search::sweep {

/// Adds a consistent heuristic to the cost of each cell. It takes many at once, so that their loads overlap.
using AddRemaining = std::function<void(std::span<Reached>)>;

template <class Heuristic>
AddRemaining adding(Heuristic heuristic) {
    return [heuristic](std::span<Reached> cells) {
        run_on(best_processor(), [&] {
            for (Reached& reached : cells) reached.cost += heuristic(reached.cell);
        });
    };
}

/// What a sweep is to find. The agent has no state, and all the ends are usable.
struct Wave {
    graph::GridGraph& graph;
    ExpansionBudget& budget;
    std::span<const Place> starts;
    /// The cost of each start. If it is empty, they all cost 0.
    std::span<const double> start_costs{};
    /// Without goals, the wave spreads as far as `max_cost`.
    std::span<const Place> goals{};
    double max_cost = HUGE_VAL;
    /// The heuristic, if there is one, and whether it is close to the true cost.
    AddRemaining add_remaining{};
    bool is_well_aimed = false;
    /// Lines at any angle take the place of the steps of the graph.
    bool is_at_any_angle = false;
    Processor processor = best_processor();
    unsigned threads = 1;

    [[nodiscard]] double start_cost(std::size_t number) const { return start_costs.empty() ? 0 : start_costs[number]; }
};

/// A link, or a step across a wrapped edge. No block holds these.
struct Leap {
    Place from;
    Place to;
    /// As in `StateLabels`.
    std::uint8_t step_id;
    /// The cost of reaching `to`.
    double cost;
};

class Wavefront {
public:
    /// Both arguments must outlive it. All the costs in the store must be infinite.
    Wavefront(const Wave& wave, TileStore& store);

    /// Offers a cost to a cell, as to one more start. Returns false if the cell already costs no more.
    bool lower(Place cell, double cost);

    /// Returns false if it gives up, because a search from cell to cell would be faster, as on winding terrain. It
    /// never does for lines at any angle. Costs above the wave's limit, or above that of the best goal, may be too
    /// high.
    [[nodiscard]] bool spread();

    [[nodiscard]] std::optional<Place> best_goal() const { return best_goal_; }
    /// For each cell that a leap has lowered, the last such leap.
    [[nodiscard]] const std::unordered_map<Place, Leap>& leaps() const { return leaps_; }

private:
    // The cells of a tile that others have lowered, and the lowest and the highest of their estimates.
    struct Offer {
        Place tile;
        Lines lines{};
        double least = HUGE_VAL;
        double greatest = -HUGE_VAL;
    };
    struct Tile {
        Offer offer;
        // The visits under way to this tile and its neighbours.
        std::uint8_t visits_near;
        // Its entries in the queue are void. It is listed as changed, or it is parked until those visits end.
        bool is_set_aside;
        bool is_parked;
        std::int32_t reached_cells;
    };
    struct Entry {
        double priority;
        double remaining;  // breaks ties toward the goal
        Place tile;

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };
    struct Visit {
        Offer taken{};
        std::vector<Offer> offers{};
        std::int32_t reached_cells = 0;
        std::int32_t work = 0;
        bool is_done = false;
    };
    // What one thread needs for a visit.
    struct Tools {
        std::unique_ptr<Relaxer> relaxer;
        Block flow;
        std::vector<Reached> lowered;
    };
    using PlacesByTile = std::unordered_map<Place, std::vector<Place>>;

    [[nodiscard]] Tile& state_of(Place tile) const { return tiles_[index_of(tile, tiling_.count)]; }
    [[nodiscard]] double priority_of(const Offer& offer) const;
    [[nodiscard]] Offer offer_of(Place tile, std::span<Reached> cells) const;
    void queue(const Offer& offer);

    void work(unsigned worker, const std::stop_token& stop);
    void begin_visits();
    void relax(Visit& visit, Tools& tools) const;
    void finish(const Visit& visit);
    void leap_from(Place tile);

    const Wave& wave_;
    TileStore& store_;
    const Tiling& tiling_;
    ZeroPages<Tile> tiles_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
    // The tiles that need a new entry.
    std::vector<Place> changed_;
    PlacesByTile goals_;
    PlacesByTile link_ends_;
    std::optional<Place> best_goal_;
    double best_cost_ = HUGE_VAL;
    std::unordered_map<Place, Leap> leaps_;
    // The leaps into cells that a visit was using.
    std::vector<Leap> waiting_leaps_;

    // A ring of visits, with the counts of those that have begun, been given to a thread, and ended.
    std::vector<Visit> visits_;
    std::size_t begun_ = 0;
    std::size_t assigned_ = 0;
    std::size_t ended_ = 0;
    std::size_t parked_ = 0;
    std::mutex mutex_;
    std::uint64_t uncounted_cells_ = 0;
    // The time saved so far, in units of the time that Dijkstra's algorithm takes for a cell.
    std::int64_t credit_ = 20'000;
    bool has_given_up_ = false;
};

}  // namespace mazepath::detail::search::sweep
