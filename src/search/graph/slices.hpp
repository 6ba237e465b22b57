// One search for a path, advanced a little at a time.
#pragma once

#include "search/graph/graph_engine.hpp"

namespace mazepath::detail::search::graph {

/// Its functions keep the contracts of those in `SlicedSearch`, for as long as the map is not edited.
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

private:
    [[nodiscard]] Task sliced_task();
    [[nodiscard]] GraphPath path_to_state(Slot slot) const;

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
    bool is_done_ = false;
};

}  // namespace mazepath::detail::search::graph
