// The options of a query that `solve`, `batch` and `table` share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mazepath/map_solver.hpp"
#include "options/parser.hpp"

namespace mazepath::cli::inline options {

class SearchOptions {
public:
    void declare(Options& options);
    /// Only those that bear on a cost with no path.
    void declare_for_costs(Options& options);

    /// The query without its ends.
    [[nodiscard]] MapQuery query() const;
    /// A query for each algorithm in a list such as "dfs,bfs".
    [[nodiscard]] std::vector<MapQuery> queries() const;

    /// The index that --index names, if any.
    [[nodiscard]] std::optional<Index> load_index() const;
    /// Gives it to `solver`. It must be of the map, and of the rules that would hold without it.
    void use_index(const std::optional<Index>& index, MapSolver& solver) const;
    [[nodiscard]] const std::string& index_path() const { return index_; }

private:
    [[nodiscard]] MapQuery query_for(std::string_view algorithm) const;

    MapQuery query_;
    std::string algorithm_ = "auto";
    std::string index_;
    bool no_path_ = false;
};

}  // namespace mazepath::cli::inline options
