// A map's engines, and what turns a user's question into one that they take.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "graph/graph_solver.hpp"
#include "map/live_index.hpp"
#include "mazepath/map_solver.hpp"
#include "mazepath/solver.hpp"

namespace mazepath::detail::map {

using EndFinder = std::string (*)(const Map&, Query&);

class Engines {
public:
    Engines(const Map& answered, const MapRules& given, unsigned thread_count);
    Engines(const Engines&) = delete;
    Engines& operator=(const Engines&) = delete;
    ~Engines() = default;

    /// Whether the general engine answers. Links may change that at any time.
    [[nodiscard]] bool is_general() const { return movement.beyond_flat_search(map).has_value(); }
    /// Throws `UnsupportedError` unless the flat engines can answer.
    void require_flat(const Message& wanted) const;
    /// One for each thread. Ask for the last before the threads start.
    [[nodiscard]] graph::GraphSolver& general(unsigned worker = 0);

    /// A place that is off the map stays off the grid.
    [[nodiscard]] Point on_grid(Place place) const {
        return place.z == 0 ? frame.to_grid(place.flat()) : Point{-1, -1};
    }
    [[nodiscard]] std::vector<Point> ends_on_grid(std::string_view what, std::span<const Place> ends) const;

    void check_options(const MapQuery& query) const;
    /// The end that was found is kept even if the other is not.
    std::string fill_in(MapQuery& query, EndFinder find_missing) const;
    [[nodiscard]] MapQuery with_ends(MapQuery query, EndFinder find_missing = find_ends) const;

    /// For the flat engines.
    [[nodiscard]] Query with_ends_on_grid(const MapQuery& query, EndFinder find_missing = find_ends) const;
    [[nodiscard]] Query with_starts_on_grid(const MapQuery& query) const;
    [[nodiscard]] Query for_engine(Query flat, const MapQuery& query) const;

    /// Returns `ask_engine()`. The places in its errors are the grid's, and become the user's.
    template <class Ask>
    auto ask(const Ask& ask_engine) const {
        try {
            return ask_engine();
        } catch (Error& error) {
            restate(error, frame);
            throw;
        }
    }

    void use_index(const Index& index);
    /// Null where searches answer. Throws after an edit that the index does not survive.
    [[nodiscard]] const Index* index() const;
    Batch& batch();

    const Map& map;
    graph::Movement movement;
    /// The map's, with its world only if the rules ask for metres.
    Frame frame;
    unsigned threads;
    Solver solver;

private:
    static void restate(Error& error, const Frame& frame);
    /// Still in the user's coordinates, with floors unfolded.
    [[nodiscard]] Query checked(const MapQuery& query) const;

    std::vector<std::unique_ptr<graph::GraphSolver>> generals_;
    std::unique_ptr<LiveIndex> index_;
    std::optional<Batch> batch_;
    Journal::Mark batch_at_;
};

}  // namespace mazepath::detail::map
