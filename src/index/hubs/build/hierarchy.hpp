// Shrinks the graph of corners to a core that is small enough to label.
#pragma once

#include <vector>

#include "index/hubs/build/build_threads.hpp"
#include "index/hubs/build/corners.hpp"
#include "index/hubs/index_tables.hpp"

namespace mazepath::detail::index::hubs::build {

/// A corner that is contracted leaves the core, and keeps its arcs to the corners that were still there.
/// Shortcuts between those keep the distances within the core as they were.
class Hierarchy {
public:
    Hierarchy(const Corners& corners, Graph graph);

    [[nodiscard]] std::size_t core_size() const { return core_.size(); }
    /// The size of `tables` without labels and links. It never decreases.
    [[nodiscard]] std::uint64_t bytes() const;

    /// Contracts some corners of the core, no two of them neighbours, and at least one.
    void contract_some(BuildThreads& workers);

    /// Each corner's number in the tables: the core's first, then the others, the last contracted first.
    [[nodiscard]] std::vector<std::uint32_t> numbers() const;
    /// The core's arcs, renumbered by `numbers`.
    [[nodiscard]] Lists<Arc> core_graph() const;
    /// Tables with only the corners, arcs and shortcuts filled in.
    [[nodiscard]] Tables tables() const;

    /// As `Corners::may_turn`, for the two arcs that lead from `corner` to the corners `from` and `to`.
    [[nodiscard]] bool may_turn(Point from, Via back, Point corner, Via on, Point to) const {
        return corners_.may_turn(first_point(back, from), corner, first_point(on, to));
    }

private:
    struct Bypass;
    class WitnessSearch;

    [[nodiscard]] std::vector<std::uint32_t> candidates() const;
    [[nodiscard]] Point first_point(Via via, Point end) const { return is_direct(via) ? end : first_points_[via]; }
    void contract(std::uint32_t corner, const std::vector<Bypass>& bypasses);
    void add_arc(std::uint32_t from, Arc arc);
    [[nodiscard]] Lists<Arc> renumbered_arcs(std::span<const std::uint32_t> corners) const;

    const Corners& corners_;
    const std::vector<Point>& points_;
    Graph graph_;
    std::vector<std::uint32_t> core_;
    std::vector<std::uint32_t> contracted_;
    std::vector<bool> is_contracted_;
    /// Each corner's position among this round's candidates, or `absent`.
    std::vector<std::uint32_t> rank_;
    std::vector<Shortcut> shortcuts_{Shortcut{}};
    /// For each via of a shortcut, the first corner after its start.
    std::vector<Point> first_points_{{}, {}};
    std::uint64_t kept_arcs_ = 0;
};

}  // namespace mazepath::detail::index::hubs::build
