// The part of the visibility graph that searches have needed so far. It is kept between queries, and an edit
// invalidates only the scans that passed near it.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "search/angles/targets.hpp"

namespace mazepath::detail::search::angles {

/// A corner, and the way in which a line turns there: twice the corner's number, plus 1 if it `turns_toward_row`.
using Turn = std::uint32_t;

constexpr bool is_toward_row(Turn turn) { return turn % 2 != 0; }

/// A straight line to a corner, which is tangent to the walls at both its ends.
struct Edge {
    double length;
    Point slope;
    Turn to;
};

class VisibilityGraph {
public:
    VisibilityGraph(const Bits& open, Ruler ruler);

    /// Call after a cell has been opened or blocked.
    void patch(Point cell);
    /// Forgets all the corners and their numbers if they take much memory, and returns whether it did.
    [[nodiscard]] bool trim();

    [[nodiscard]] std::size_t size() const { return corners_.size(); }
    [[nodiscard]] Point at(std::uint32_t corner) const { return corners_[corner].at; }

    /// The edges from a cell's centre. `seen` is set to a box around the cells in sight. Each list of edges is valid
    /// until the next is asked for.
    [[nodiscard]] std::span<const Edge> edges_from(Point centre, Horizon& horizon, Box& seen);

    /// The edges of a turn, from the sharpest on. They include all those that are taut after the slope `arrival`,
    /// unless the horizon rules them out.
    [[nodiscard]] std::span<const Edge> edges_after(Turn turn, Point arrival, Horizon& horizon) {
        const Fan& fan = fan_of(turn);
        if (&fan == fans_.data() || !is_taut(is_toward_row(turn), fan.reach, arrival))
            return scan(turn, arrival, horizon);
        return {edges_.data() + fan.first, fan.count};
    }

    /// True only if no edge is taut after this one. It scans nothing.
    [[nodiscard]] bool is_known_dead_end(const Edge& edge) const {
        return !is_taut(is_toward_row(edge.to), edge.slope, fan_of(edge.to).opening);
    }

private:
    struct Corner {
        Point at;
        std::array<std::uint32_t, 2> fans;
    };
    // The edges of a turn, from the wall's side up to the slope `reach`.
    struct Fan {
        // The slope of the first edge, or `reach` if there is none.
        Point opening{};
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        Point reach{};
        // The cells that the fan depends on.
        Box cells{};
        Turn turn = 0;
    };

    [[nodiscard]] const Fan& fan_of(Turn turn) const { return fans_[corners_[turn / 2].fans[turn % 2]]; }
    [[nodiscard]] std::span<const Edge> scan(Turn turn, Point arrival, Horizon& horizon);
    void list_new_fans();
    void forget_fans();
    void begin_list();
    void include_scanned(Point origin, Point quadrant, Box& cells);
    void add_edge(Point from, Point to);
    [[nodiscard]] std::uint32_t number_of(Point corner);
    [[nodiscard]] std::uint32_t& slot_of(Point corner);

    const Bits& open_;
    Ruler ruler_;
    Scanner scanner_;
    std::vector<Corner> corners_;
    // A hash table of the corners' numbers. Corner 0 is a dummy, and marks a free slot.
    std::vector<std::uint32_t> slots_;
    // Fan 0 stands for one that has not been scanned. A fan that its corner no longer names is garbage.
    std::vector<Fan> fans_;
    std::vector<Edge> edges_;
    // The edges after these belong to no fan.
    std::size_t kept_edges_ = 0;
    // For each tile, the fans that depend on its cells. A fan is listed only at the next edit, since most maps have
    // none.
    std::vector<std::vector<std::uint32_t>> fans_in_tile_;
    std::size_t listed_fans_ = 1;
    std::size_t listings_ = 0;
};

}  // namespace mazepath::detail::search::angles
