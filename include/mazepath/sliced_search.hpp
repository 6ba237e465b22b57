// A search that runs a little at a time, so that a game can spread it over several frames.
#pragma once

#include <cstdint>
#include <memory>

#include "mazepath/control.hpp"
#include "mazepath/result.hpp"

namespace mazepath {
namespace detail::solver {
struct SlicedWork;
}

/// A solver's `begin_search` makes this search. The map must outlive it. Any number of searches may be under way at
/// once, mixed with other queries, as long as only one thread uses their solver.
template <class Cell>
class BasicSlicedSearch {
public:
    /// The search goes on while the map is edited. Its state becomes `edited` only if an edit can change its answer and
    /// cannot be taken in, such as a wall on the best path so far. It must then be begun again.
    enum class State : std::uint8_t { running, done, edited };

    BasicSlicedSearch(BasicSlicedSearch&& other) noexcept = default;
    BasicSlicedSearch& operator=(BasicSlicedSearch&& other) noexcept = default;
    ~BasicSlicedSearch() = default;

    [[nodiscard]] State state() const;
    /// Continues the search for at most `budget` expansions.
    State advance(std::uint64_t budget, const Control& control = {});

    /// Once the search is done, a path with the same cost as `find_path` gives now. Until then, the status is
    /// `nearest`, and the path leads to the reached cell that is nearest to a goal. In the state `edited`, throws an
    /// `InputError` with the code `map_edited`.
    [[nodiscard]] BasicResult<Cell> result() const;

private:
    template <class>
    friend class BasicSolver;
    explicit BasicSlicedSearch(std::shared_ptr<detail::solver::SlicedWork> work) : work_(std::move(work)) {}

    std::shared_ptr<detail::solver::SlicedWork> work_;
};

using SlicedSearch = BasicSlicedSearch<Place>;

}  // namespace mazepath
