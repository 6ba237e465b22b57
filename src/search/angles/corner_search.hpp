// A* over the corners of walls, along taut lines only.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "mazepath/trace.hpp"
#include "search/angles/task_queue.hpp"
#include "search/angles/visibility_graph.hpp"
#include "search/state/expansion_budget.hpp"

namespace mazepath::detail::search::angles {

/// The line that it finds does not depend on its earlier searches. On open ground, its count of expansions may.
class CornerSearch {
public:
    /// Gets each event of a search, with the line that leads to the event's point.
    using Listener = std::function<void(EventKind kind, Point from, Point to, double cost)>;

    CornerSearch(const Bits& open, Ruler ruler, Listener listener = {})
        : open_(open), ruler_(ruler), listener_(std::move(listener)), graph_(open, ruler) {}
    CornerSearch(const CornerSearch&) = delete;
    CornerSearch& operator=(const CornerSearch&) = delete;
    ~CornerSearch() = default;

    /// Call after a cell has been opened or blocked.
    void patch(Point cell) { graph_.patch(cell); }

    /// The ends and the corners of a shortest line of at most `limit`, in half cells. It is empty if there is none, or
    /// if the budget runs out. There must be a start and a goal, and all must be open cells. An expansion is counted
    /// for each corner from which a taut line leads on.
    [[nodiscard]] std::vector<Point> run(std::span<const Point> starts, std::span<const Point> goals, double limit,
                                         ExpansionBudget& budget);

private:
    static constexpr std::uint32_t none = UINT32_MAX;
    // A node is the number of a corner, or this plus the number of a start.
    static constexpr std::uint32_t first_start = 1U << 31U;

    struct Label {
        double cost = 0;
        // The rest is valid only if this is the current search.
        std::uint32_t search = 0;
        std::uint32_t parent = none;
        Point slope;
        // The nearest goal that is known to be in sight.
        std::uint32_t goal = none;
        bool toward_row = false;
        bool is_queued = false;
    };
    struct Finish {
        double cost;
        std::uint32_t node;
        std::uint32_t goal;
    };

    // `bound` is the longest line that a scan must allow for. `expand` returns false if the budget has run out.
    [[nodiscard]] bool expand(std::uint32_t corner, bool is_first, double bound, ExpansionBudget& budget);
    void scan_start(std::uint32_t start, double bound);
    void scan_goal(std::uint32_t goal, double bound);

    void relax(std::uint32_t parent, double cost, const Edge& edge);
    void offer(const Finish& finish);
    void push(double estimate, Point at, Task task, std::uint32_t item);
    [[nodiscard]] Label& label_of(std::uint32_t corner);
    [[nodiscard]] Point point_of(std::uint32_t node) const;
    [[nodiscard]] Vertex point_behind(double distance) const;
    [[nodiscard]] std::vector<Point> best_line() const;

    const Bits& open_;
    Ruler ruler_;
    Listener listener_;
    VisibilityGraph graph_;
    Targets starts_{ruler_};
    Targets goals_{ruler_};
    std::vector<Label> labels_;
    TaskQueue queue_;
    std::uint32_t search_ = 0;
    // The least estimate of a start. The queue counts from here, which keeps small detours apart.
    double least_ = 0;
    Finish best_{};
    std::uint64_t long_scans_ = 0;
    std::uint32_t expanding_ = none;
    PointBehind behind_ = [this](double distance) { return point_behind(distance); };
};

}  // namespace mazepath::detail::search::angles
