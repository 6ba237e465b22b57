// A* over tiles. A visit takes the ring of cells around a tile from its neighbours, relaxes the tile, and queues each
// neighbour to which it can then offer a lower cost.
#pragma once

#include <queue>
#include <vector>

#include "base/pages.hpp"
#include "search/costs/estimator.hpp"
#include "search/sweep/relaxer.hpp"
#include "search/sweep/tiling.hpp"

namespace mazepath::detail::search::sweep {

/// The lowest and highest estimates among some offers, and the lines of the tile's ring that they come from.
struct Offer {
    Point tile;
    double least;
    double greatest;
    Lines lines;
};

/// What is known of each tile, and of a spare ring of them around the grid's.
class TileStates {
public:
    /// All zeros until the search first arrives.
    struct State {
        /// The offers that the tile has not yet processed.
        Offer offer;
        bool is_used;
        bool is_waiting;
        bool is_busy;
        /// Its costs have been written.
        bool is_ready;
    };

    explicit TileStates(Point size) : across_(count_tiles(size).x + 2), states_(across_ * (count_tiles(size).y + 2)) {}

    State& operator[](Point tile) const { return states_[(tile.y + 1) * across_ + tile.x + 1]; }
    State& use(Point tile);
    [[nodiscard]] std::size_t count_used() const { return used_.size(); }
    void clear();

private:
    std::size_t across_;
    ZeroPages<State> states_;
    std::vector<Point> used_;
};

class Wavefront {
public:
    /// What one thread needs for a visit, and what came of it.
    struct Visit {
        explicit Visit(const Search& search) : relaxer(search.terrain, search.processor) {}

        Relaxer relaxer;
        Offer taken{};
        Plane costs{};
        std::vector<Offer> offers;
        std::int32_t new_cells = 0;
        std::int32_t rows_swept = 0;
    };

    /// Without an estimator, tiles are ordered by their costs alone.
    Wavefront(const Search& search, TileStates& tiles, TileCosts costs, const costs::Estimator* estimator);

    /// Begins a visit to the best tile that could lead to a cost below `bound`, and is not beside a busy one.
    [[nodiscard]] bool take(Visit& visit, double bound = infinity);
    /// Any number of threads may call this at once, and beside one call of the other functions.
    void relax(Visit& visit) const;
    void finish(const Visit& visit);

    /// True once a search from cell to cell would be faster, as on winding terrain.
    [[nodiscard]] bool is_losing() const { return credit_ < 0; }

private:
    struct Entry {
        double estimate;
        double remaining;  // breaks ties toward the goal
        Point tile;

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    [[nodiscard]] double remaining(Point cell) const { return estimator_ != nullptr ? (*estimator_)(cell) : 0; }
    [[nodiscard]] double priority_of(const Offer& offer) const;
    void make_offers(Visit& visit, Direction side, std::span<const double> offered) const;
    void queue(const Offer& offer);

    const Search& search_;
    TileStates& tiles_;
    TileCosts costs_;
    const costs::Estimator* estimator_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
    std::vector<Entry> passed_over_;
    std::int64_t credit_ = 20'000;
};

}  // namespace mazepath::detail::search::sweep
