// Answers in microseconds on a grid that does not change, and on costs in about a millisecond.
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
    /// The most that `Index::bytes` may be. A smaller index is slower, but still exact. 0 takes 60 MB, or up
    /// to 1 GB on a map that needs more. An index on costs needs 72 bytes a cell.
    std::uint64_t max_bytes = 0;
    /// 0 takes every core. The index is the same for any number.
    unsigned threads = 0;
};

/// Exact shortest paths on one grid under one set of rules. An index never changes, so any number of threads
/// may share it, and a copy costs nothing. It keeps its own copy of the cells.
class Index {
public:
    /// Throws `InputError` if `max_bytes` cannot hold the cells: a bit each, and eight bytes for a cost.
    [[nodiscard]] static Index build(const Grid& grid, const Rules& rules = {}, const IndexOptions& options = {},
                                     const Control& control = {});

    /// This index, for `grid` as it is now. An index on costs stays valid when cells are blocked or made more
    /// expensive. Any other index must be rebuilt after an edit. This takes the time of a copy of the grid. Throws an
    /// `InputError` for another edit, another map, or other `rules`. The rules may measure the same cells and the same
    /// radius in another unit.
    [[nodiscard]] Index updated(const Grid& grid, const std::optional<Rules>& rules = {}) const;

    /// Throws an `InputError` that says whether the data is no index, of a newer format, cut off or damaged.
    /// An index with a radius in a format before version 3 is built again from its cells.
    [[nodiscard]] static Index read(std::istream& in);
    /// Reads an index, and returns it `updated` for the grid.
    [[nodiscard]] static Index read(std::istream& in, const Grid& grid, const std::optional<Rules>& rules = {});
    /// As `read`, with the file's name before any message. Throws `FileError` if it cannot be read.
    [[nodiscard]] static Index load(const std::filesystem::path& path);
    [[nodiscard]] static Index load(const std::filesystem::path& path, const Grid& grid,
                                    const std::optional<Rules>& rules = {});

    void write(std::ostream& out) const;
    /// Writes the file whole or not at all. Throws `FileError`.
    void save(const std::filesystem::path& path) const;

    /// The cost of a shortest path, or infinity. Like the other queries, throws `OutsideError` or
    /// `BlockedError` for a bad end.
    [[nodiscard]] double distance(Point start, Point goal) const;
    [[nodiscard]] Result find_path(Point start, Point goal, PathForm form = PathForm::cells) const;
    /// With several ends, edges or a `max_cost`. Throws `UnsupportedError` for the options that need a search.
    [[nodiscard]] Result find_path(const Query& query, const Control& control = {}) const;
    /// Whether a cell is on the grid, open, and clear of walls by the radius.
    [[nodiscard]] bool is_usable(Point cell) const;
    /// The distance from `starts[i]` to `goals[j]` is at `i * goals.size() + j`.
    [[nodiscard]] std::vector<double> distances(std::span<const Point> starts, std::span<const Point> goals,
                                                const Control& control = {}) const;

    /// The grid that was indexed.
    [[nodiscard]] const Grid& grid() const;
    /// The rules that it was built for. Rules that make no difference on its grid have their defaults.
    [[nodiscard]] Rules rules() const;
    /// The size of its file, which is also about its size in memory.
    [[nodiscard]] std::uint64_t bytes() const;
    /// Whether `grid` is, cell for cell, the one that was indexed.
    [[nodiscard]] bool matches(const Grid& grid) const;

private:
    template <class>
    friend class BasicSolver;
    explicit Index(std::shared_ptr<const detail::index::IndexData> data);

    struct State;
    std::shared_ptr<const State> state_;
};

}  // namespace mazepath
