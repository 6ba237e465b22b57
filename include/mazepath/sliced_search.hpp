// A search that is spread over a game's frames.
#pragma once

#include <cstdint>
#include <memory>

#include "mazepath/control.hpp"
#include "mazepath/result.hpp"

namespace mazepath {
namespace detail::solver {
struct SlicedWork;
}

/// A solver's `begin_search` makes it. The map must outlive it. Any number may be under way at once, between other
/// queries, as long as only one thread uses their solver.
template <class Cell>
class BasicSlicedSearch {
public:
    /// A search is `edited` from the map's first edit on, and must then be begun again.
    enum class State : std::uint8_t { running, done, edited };

    BasicSlicedSearch(BasicSlicedSearch&& other) noexcept = default;
    BasicSlicedSearch& operator=(BasicSlicedSearch&& other) noexcept = default;
    ~BasicSlicedSearch() = default;

    [[nodiscard]] State state() const;
    /// Goes on for at most so many expansions.
    State advance(std::uint64_t budget, const Control& control = {});

    /// Once the search is done, a path that costs the same as that of `find_path`. Until then, the path to the cell so
    /// far that is nearest to a goal, with `Status::nearest`. After an edit it throws an `InputError` with the code
    /// `map_edited`.
    [[nodiscard]] BasicResult<Cell> result() const;

private:
    template <class>
    friend class BasicSolver;
    explicit BasicSlicedSearch(std::shared_ptr<detail::solver::SlicedWork> work) : work_(std::move(work)) {}

    std::shared_ptr<detail::solver::SlicedWork> work_;
};

using SlicedSearch = BasicSlicedSearch<Place>;

}  // namespace mazepath
