// The options of a query that `solve` and `batch` share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "inputs.hpp"
#include "mazepath/index.hpp"

namespace mazepath::cli {

class SearchOptions {
public:
    void declare(Options& options);

    /// The query without its ends.
    [[nodiscard]] Query query() const;
    /// A query for each algorithm in a list such as "dfs,bfs".
    [[nodiscard]] std::vector<Query> queries() const;

    /// The index that --index names, if any. It must be of this map and of the rules that would hold without it.
    [[nodiscard]] std::optional<Index> load_index(const Inputs& inputs, const Map& map) const;
    [[nodiscard]] const std::string& index_path() const { return index_; }

private:
    [[nodiscard]] Query query_for(std::string_view algorithm) const;

    Query query_;
    std::string algorithm_ = "auto";
    std::string index_;
    bool no_path_ = false;
};

}  // namespace mazepath::cli
