// A precomputed index of a grid that does not change. It finds a path in microseconds, or in about a millisecond if the
// cells have costs.
#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "mazepath/control.hpp"
#include "mazepath/grid.hpp"
#include "mazepath/query.hpp"
#include "mazepath/result.hpp"
#include "mazepath/rules.hpp"

namespace mazepath {
namespace detail::index {
class IndexData;
}

struct IndexOptions {
    /// The limit on `Index::bytes`. A smaller index is slower, but still exact. 0 means 60 MB, or up to 1 GB on a map
    /// that needs more. An index on costs needs 72 bytes per cell.
    std::uint64_t max_bytes = 0;
    /// The threads that build the index. 0 means one for each core. The index is the same for any number.
    unsigned threads = 0;
};

/// Exact shortest paths on one grid under one set of rules. An index never changes, so any number of threads may share
/// it, and copying it is cheap. It keeps its own copy of the cells.
class Index {
public:
    /// Throws `InputError` if `max_bytes` is too small for the cells, which take one bit each, and eight bytes for a
    /// cost.
    [[nodiscard]] static Index build(const Grid& grid, const Rules& rules = {}, const IndexOptions& options = {},
                                     const Control& control = {});

    /// Returns an index for the edited `grid`, in the time that it takes to copy the grid. An index on costs stays
    /// valid when cells are blocked or made more expensive. Any other index must be rebuilt after an edit. Throws
    /// `InputError` if the index must be rebuilt, or belongs to another map or other `rules`. The rules may give the
    /// same cell size and radius in another unit of length.
    [[nodiscard]] Index updated(const Grid& grid, const std::optional<Rules>& rules = {}) const;

    /// Throws an `InputError` if the data is not an index, has a newer format, or is truncated or corrupt. An index
    /// with a radius in a format before version 3 is rebuilt from its cells.
    [[nodiscard]] static Index read(std::istream& in);
    /// Reads an index, and returns it `updated` for the grid.
    [[nodiscard]] static Index read(std::istream& in, const Grid& grid, const std::optional<Rules>& rules = {});
    /// Like `read`, but from a file, whose name starts any error message. Throws `FileError` if the file cannot be
    /// read.
    [[nodiscard]] static Index load(const std::filesystem::path& path);
    [[nodiscard]] static Index load(const std::filesystem::path& path, const Grid& grid,
                                    const std::optional<Rules>& rules = {});

    void write(std::ostream& out) const;
    /// Writes the file whole or not at all. Throws `FileError`.
    void save(const std::filesystem::path& path) const;

    /// The cost of a shortest path, or infinity if there is none. Every query throws `OutsideError` for a start or a
    /// goal that is off the grid, and `BlockedError` for one that is not usable.
    [[nodiscard]] double distance(Point start, Point goal) const;
    [[nodiscard]] Result find_path(Point start, Point goal, PathForm form = PathForm::cells) const;
    /// The query may have several starts and goals, goal edges and a `max_cost`. Throws `UnsupportedError` for an
    /// option that needs a search.
    [[nodiscard]] Result find_path(const Query& query, const Control& control = {}) const;
    /// Whether a cell is on the grid, open, and at least the radius away from every wall.
    [[nodiscard]] bool is_usable(Point cell) const;
    /// The distance from `starts[i]` to `goals[j]` is at `i * goals.size() + j`.
    [[nodiscard]] std::vector<double> distances(std::span<const Point> starts, std::span<const Point> goals,
                                                const Control& control = {}) const;

    /// The grid that was indexed.
    [[nodiscard]] const Grid& grid() const;
    /// The rules that the index was built for. A rule that makes no difference on this grid has its default value.
    [[nodiscard]] Rules rules() const;
    /// The size of the index as a file, which is also about its size in memory.
    [[nodiscard]] std::uint64_t bytes() const;
    /// Whether `grid` equals the grid that was indexed.
    [[nodiscard]] bool matches(const Grid& grid) const;

private:
    template <class>
    friend class BasicSolver;
    explicit Index(std::shared_ptr<const detail::index::IndexData> data);
    [[nodiscard]] const std::shared_ptr<const detail::index::IndexData>& data() const;

    struct State;
    std::shared_ptr<const State> state_;
};

}  // namespace mazepath
