// One search for a path, advanced a little at a time, on a map that may be edited meanwhile.
//
// An edit beyond the frontier is simply met later. Around any other edit the settled cells are expanded again, which
// passes on whatever has become cheaper. What has become more expensive keeps its label, so every label stays a lower
// bound. A path that still costs what its label says is therefore still a shortest one.
#pragma once

#include "search/graph/graph_engine.hpp"

namespace mazepath::detail::search::graph {

/// Its functions keep the contracts of those in `SlicedSearch`.
class GraphEngine::Slices {
public:
    /// The engine must outlive this object.
    Slices(GraphEngine& engine, const Problem& problem);
    Slices(const Slices&) = delete;
    Slices& operator=(const Slices&) = delete;
    ~Slices() = default;

    [[nodiscard]] bool is_done() const { return is_done_; }
    void advance(std::uint64_t expansions, const Control& control);
    [[nodiscard]] Result result() const;

    /// Call this after edits, and before any other function.
    void follow_edits();
    /// Whether the edits can have changed the answer, so that the search must begin again.
    [[nodiscard]] bool is_spoilt() const { return is_spoilt_; }

private:
    [[nodiscard]] Task sliced_task();
    [[nodiscard]] std::optional<Slot> last_state() const;
    [[nodiscard]] GraphPath path_to_state(Slot slot) const;
    void show_settled_cells();
    void review_steps_near(Point edited, Point margin);
    void review_steps_from(Cell cell);
    void check_best_path();

    GraphEngine& engine_;
    Problem problem_;
    std::vector<Slot> settled_;
    Task task_;
    Scratch scratch_;
    std::unique_ptr<Run> run_;
    LabelledCells cells_;
    NearestState nearest_;
    Control unwatched_;
    ExpansionBudget budget_;
    Journal::Mark edits_seen_ = engine_.map_.grid.journal().now();
    std::uint64_t links_seen_ = engine_.map_.links.version();
    bool is_done_ = false;
    bool has_met_edits_ = false;
    bool is_spoilt_ = false;
};

}  // namespace mazepath::detail::search::graph
