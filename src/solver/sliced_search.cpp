#include "mazepath/sliced_search.hpp"

#include <utility>

#include "solver/sliced_work.hpp"

namespace mazepath {

SlicedSearch::SlicedSearch(std::unique_ptr<Work> work) : work_(std::move(work)) {}
SlicedSearch::SlicedSearch(SlicedSearch&& other) noexcept = default;
SlicedSearch& SlicedSearch::operator=(SlicedSearch&& other) noexcept = default;
SlicedSearch::~SlicedSearch() = default;

SlicedSearch::State SlicedSearch::state() const {
    if (work_->map.grid.journal().now() != work_->began_at || work_->map.links.version() != work_->links_version)
        return State::edited;
    return work_->slices.is_done() ? State::done : State::running;
}

SlicedSearch::State SlicedSearch::advance(std::uint64_t budget, const Control& control) {
    if (state() == State::running) work_->slices.advance(budget, control);
    return state();
}

MapResult SlicedSearch::result() const {
    if (state() == State::edited)
        throw InputError(Message{"the map was edited after this search began; begin it again"}, ErrorCode::map_edited);
    MapResult result = work_->slices.result();
    result.snap_distance = work_->snap_distance;
    return result;
}

}  // namespace mazepath
