#include "mazepath/sliced_search.hpp"

#include "search/graph/slices.hpp"
#include "solver/conversions.hpp"
#include "solver/pipeline.hpp"

namespace mazepath {

struct detail::solver::SlicedWork {
    SlicedWork(std::shared_ptr<Pipeline> owner, Ready query)
        : pipeline(std::move(owner)),
          wish(ask_for_path(query.problem, pipeline->map.frame, false)),
          slices(query.workspace->graph(), query.problem) {
        wish.snap_distance = query.snap_distance;
        // Other queries may share the usual cells, but would change the avoided ones.
        if (!query.problem.avoid.empty() || query.has_other_tiles) workspace = std::move(query.workspace);
    }

    std::shared_ptr<Pipeline> pipeline;
    Lease workspace;
    Journal::Mark began_at = pipeline->map.grid.journal().now();
    std::uint64_t links_version = pipeline->map.links.version();
    PathWish wish;
    search::graph::GraphEngine::Slices slices;
};

std::shared_ptr<detail::solver::SlicedWork> detail::solver::begin_slices(std::shared_ptr<Pipeline> pipeline,
                                                                         Ready query) {
    return std::make_shared<SlicedWork>(std::move(pipeline), std::move(query));
}

template <class Cell>
auto BasicSlicedSearch<Cell>::state() const -> State {
    const detail::MapRef& map = work_->pipeline->map;
    if (map.grid.journal().now() != work_->began_at || map.links.version() != work_->links_version)
        return State::edited;
    return work_->slices.is_done() ? State::done : State::running;
}

template <class Cell>
auto BasicSlicedSearch<Cell>::advance(std::uint64_t budget, const Control& control) -> State {
    if (state() == State::running) work_->slices.advance(budget, control);
    return state();
}

template <class Cell>
BasicResult<Cell> BasicSlicedSearch<Cell>::result() const {
    if (state() == State::edited)
        throw InputError(Message{"the map was edited after this search began; begin it again"}, ErrorCode::map_edited);
    return detail::solver::to_user<Cell>(work_->pipeline->map.frame, work_->slices.result(), work_->wish);
}

template class BasicSlicedSearch<Point>;
template class BasicSlicedSearch<Place>;

}  // namespace mazepath
