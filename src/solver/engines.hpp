// A map's engines under one set of rules. They answer in the user's places and costs, with whichever serves best.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mazepath/map_solver.hpp"
#include "mazepath/solver.hpp"
#include "search/graph/graph_solver.hpp"
#include "solver/live_index.hpp"
#include "solver/view.hpp"

namespace mazepath::detail::solver {

using EndFinder = std::string (*)(const Map&, Query&);

/// Which ends a field needs to have found.
[[nodiscard]] EndFinder ends_of_field(const MapQuery& query);

/// Its functions keep the contracts of their namesakes in `MapSolver`, but leave to a `Guide` what that settles.
/// `catch_up` must come before any that reads a cell.
class Engines {
    // First, since `map` may be its copy.
    struct Basis {
        Basis(const Map& given_map, const MapRules& rules, bool avoids);

        const Map& base;
        search::graph::Movement movement;
        std::optional<View> view;
    } basis_;

public:
    /// If it `avoids`, it works on a copy of the map.
    Engines(const Map& base, const MapRules& given, unsigned thread_count, bool avoids = false);
    Engines(const Engines&) = delete;
    Engines& operator=(const Engines&) = delete;
    ~Engines() = default;

    /// Applies the map's latest edits.
    void catch_up(std::span<const Place> avoided, const Control& control) {
        if (basis_.view) catch_up_view(avoided, control);
    }

    /// Whether the general engine answers. Links may change that at any time.
    [[nodiscard]] bool is_general() const { return movement.beyond_flat_search(map).has_value(); }
    /// Throws `UnsupportedError` unless the flat engines can answer.
    void require_flat(const Message& wanted) const;
    [[nodiscard]] search::graph::GraphSolver& general();

    /// Throws for an option that they cannot serve. Returns the algorithm that would run.
    Algorithm choose_algorithm(const MapQuery& query);
    /// The end that was found is kept even if the other is not.
    std::string fill_in(MapQuery& query, EndFinder find_missing) const;

    [[nodiscard]] MapResult find_path(const MapQuery& query, const Control& control);
    [[nodiscard]] MapTrace record(const MapQuery& query, std::size_t max_events, const Control& control);
    [[nodiscard]] Field field(const MapQuery& query, const Control& control);
    [[nodiscard]] std::vector<MapReachedCell> reach(const MapQuery& query, const Control& control);
    [[nodiscard]] Routes routes(const MapQuery& query, RouteKind kind, const Control& control) const;
    /// Only under flat rules.
    void stream(std::span<const MapTrip> trips, const MapQuery& options, const MapSolver::Preparation& prepare,
                const Control& control);
    /// These two only with an index.
    [[nodiscard]] double look_up(Place start, Place goal) const;
    [[nodiscard]] std::vector<double> look_up(std::span<const Place> starts, std::span<const Place> goals,
                                              const Control& control) const;

    [[nodiscard]] bool is_usable(Place place);
    /// Throws `OutsideError` or `BlockedError` unless it is. `what` names it, as in "the start".
    void require_usable(std::string_view what, Place place);
    [[nodiscard]] bool is_walkable(std::span<const Place> path);
    [[nodiscard]] bool has_line_of_sight(Place from, Place to);

    /// A place that is off the map stays off the grid.
    [[nodiscard]] Point on_grid(Place place) const {
        return map.contains(place) ? frame.to_grid(frame.unfolded(place)) : Point{-1, -1};
    }

    /// For the flat engines.
    [[nodiscard]] Query with_ends_on_grid(const MapQuery& query) const;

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

    const search::graph::Movement& movement = basis_.movement;
    /// As the rules see it.
    const Map& map = basis_.view ? basis_.view->map() : basis_.base;
    Frame frame;
    unsigned threads;
    Solver solver;

private:
    static void restate(Error& error, const Frame& frame);
    void catch_up_view(std::span<const Place> avoided, const Control& control);
    void check_options(const MapQuery& query) const;
    /// Still in the user's coordinates, with floors unfolded.
    [[nodiscard]] Query checked(const MapQuery& query) const;
    [[nodiscard]] MapQuery with_ends(MapQuery query, EndFinder find_missing = find_ends) const;
    [[nodiscard]] MapQuery with_ends_of_field(const MapQuery& query);
    [[nodiscard]] Query for_engine(Query flat, const MapQuery& query) const;
    [[nodiscard]] std::vector<Point> ends_on_grid(std::string_view what, std::span<const Place> ends) const;

    std::unique_ptr<search::graph::GraphSolver> general_;
    std::unique_ptr<LiveIndex> index_;
    Journal::Mark indexed_at_;
    std::mutex view_mutex_;
    std::optional<Batch> batch_;
    Journal::Mark batch_at_;
};

}  // namespace mazepath::detail::solver
