// A search that is spread over a game's frames.
#pragma once

#include <cstdint>
#include <memory>

#include "mazepath/control.hpp"
#include "mazepath/map_query.hpp"

namespace mazepath {
namespace detail::solver {
struct SlicedWork;
}

/// From `MapSolver::begin_search`. The map must outlive it. Any number may be under way at once, between other
/// queries, on the thread that uses their solver.
class SlicedSearch {
public:
    /// It is `edited` from the map's first edit on, and must then be begun again.
    enum class State : std::uint8_t { running, done, edited };

    SlicedSearch(SlicedSearch&& other) noexcept;
    SlicedSearch& operator=(SlicedSearch&& other) noexcept;
    ~SlicedSearch();

    [[nodiscard]] State state() const;
    /// Goes on for at most so many expansions.
    State advance(std::uint64_t budget, const Control& control = {});

    /// Once it is done, what `find_path` gives, or as cheap a path. Until then, the way to the cell so far that is
    /// nearest to a goal, with `Status::nearest`. After an edit it throws an `InputError` with the code `map_edited`.
    [[nodiscard]] MapResult result() const;

private:
    friend class MapSolver;
    using Work = detail::solver::SlicedWork;
    explicit SlicedSearch(std::unique_ptr<Work> work);

    std::unique_ptr<Work> work_;
};

}  // namespace mazepath
