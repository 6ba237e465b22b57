#include "mazepath/sliced_search.hpp"

#include "search/graph/slices.hpp"
#include "solver/conversions.hpp"
#include "solver/pipeline.hpp"

namespace mazepath {

struct detail::solver::SlicedWork {
    SlicedWork(std::shared_ptr<Pipeline> owner, Problem given, Ready query)
        : pipeline(std::move(owner)),
          asked(std::move(given)),
          engines(*query.workspace),
          wish(ask_for_path(query.problem, pipeline->map.frame, false)),
          resolved(query.problem),
          slices(engines.graph(), resolved) {
        wish.snap_distance = query.snap_distance;
        std::ranges::sort(resolved.goals);
        // Other queries may share the usual cells, but would change the avoided ones.
        if (!resolved.avoid.empty() || query.has_other_tiles) workspace = std::move(query.workspace);
    }

    // Whether the edits since the search began can change its answer.
    bool is_spoilt() {
        const std::pair now(pipeline->map.grid.journal().now(), pipeline->map.links.version());
        if (!has_failed && !slices.is_spoilt() && std::exchange(seen, now) != now) {
            has_failed = true;  // It stays so if this throws.
            if (!has_same_ends()) return true;
            engines.cells.catch_up(resolved.avoid, {});
            slices.follow_edits();
            has_failed = false;
        }
        return has_failed || slices.is_spoilt();
    }

    // An edit can block an end, change where it snaps to, or open another cell of an edge or an area.
    [[nodiscard]] bool has_same_ends() const {
        try {
            Problem again = pipeline->prepare(asked, Feature::sliced, {{}}).problem;
            std::ranges::sort(again.goals);
            return again.starts == resolved.starts && std::ranges::includes(resolved.goals, again.goals);
        } catch (const InputError&) {
            return false;
        }
    }

    std::shared_ptr<Pipeline> pipeline;
    Problem asked;
    Engines& engines;
    Lease workspace;
    std::pair<Journal::Mark, std::uint64_t> seen{pipeline->map.grid.journal().now(), pipeline->map.links.version()};
    bool has_failed = false;
    PathWish wish;
    Problem resolved;
    search::graph::GraphEngine::Slices slices;
};

std::shared_ptr<detail::solver::SlicedWork> detail::solver::begin_slices(std::shared_ptr<Pipeline> pipeline,
                                                                         Problem problem) {
    Ready query = pipeline->prepare(problem, Feature::sliced, {{}});
    return std::make_shared<SlicedWork>(std::move(pipeline), std::move(problem), std::move(query));
}

template <class Cell>
auto BasicSlicedSearch<Cell>::state() const -> State {
    if (work_->is_spoilt()) return State::edited;
    return work_->slices.is_done() ? State::done : State::running;
}

template <class Cell>
auto BasicSlicedSearch<Cell>::advance(std::uint64_t budget, const Control& control) -> State {
    if (state() == State::running) work_->slices.advance(budget, control);
    return state();
}

template <class Cell>
BasicResult<Cell> BasicSlicedSearch<Cell>::result() const {
    if (state() == State::edited) {
        throw InputError(Message{"the map was edited in a way that can change the answer; begin the search again"},
                         ErrorCode::map_edited);
    }
    return detail::solver::to_user<Cell>(work_->pipeline->map.frame, work_->slices.result(), work_->wish);
}

template class BasicSlicedSearch<Point>;
template class BasicSlicedSearch<Place>;

}  // namespace mazepath
