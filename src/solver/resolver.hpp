// Resolves a query's ends: finds the missing ones, snaps them, and checks them. No other code does.
#pragma once

#include "solver/pipeline.hpp"

namespace mazepath::detail::solver {

class Resolver {
public:
    /// All three must outlive it.
    Resolver(const MapRef& map, const AgentRules& rules, Prepared& query)
        : map_(map), rules_(rules), query_(query), problem_(query.problem) {}

    /// The part that decides which cells the agent sees. An end that was found is kept even if the other is not.
    void find_ends();
    /// The rest: it snaps the ends, throws `BlockedError` for one that is not usable, and lists the cells of the edges
    /// and of the start costs.
    void check_ends(const Searcher& searcher, const Control& control);
    /// The first step of that alone.
    void snap_ends(const Searcher& searcher, const Control& control);

private:
    void each_end(const std::function<void(std::string_view, Point&)>& visit);
    [[nodiscard]] bool is_field() const;
    void find_missing_ends();
    void take_ends_from_map(bool has_all_ends);
    void drop_unusable_centres(std::size_t first, const Bits& usable);
    void exempt(std::span<const Point> ends, std::span<const std::int32_t> numbers, std::vector<Point>& avoided) const;
    void add_edge_cells(const Bits& usable);
    void add_start_costs(const Bits& usable);
    [[nodiscard]] Message about(std::string_view what, Point end) const;
    [[noreturn]] void refuse_end(std::string_view what, Point end, const AgentMap& cells) const;

    const MapRef& map_;
    const AgentRules& rules_;
    Prepared& query_;
    Problem& problem_;
    // The goals from this one on are the middle cells, of which one is enough.
    std::optional<std::size_t> first_centre_;
    // The user's starts, of which each area counts once.
    std::int32_t start_count_ = 0;
};

/// Appends the cells of the grid that the agent covers when it is at this point.
void add_covered_cells(const MapRef& map, const AgentRules& rules, Point place, std::vector<Point>& cells);

/// Whether there are cells, and a query between them goes over the map's other tiles.
[[nodiscard]] bool are_on_other_tiles(const MapRef& map, const AgentRules& rules, std::span<const Point> cells);

}  // namespace mazepath::detail::solver
