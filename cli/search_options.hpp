// The options of a query that `solve` and `batch` share.
#pragma once

#include <string>
#include <vector>

#include "command.hpp"
#include "mazepath/query.hpp"

namespace mazepath::cli {

class SearchOptions {
public:
    void declare(Options& options);

    /// The query without its ends.
    [[nodiscard]] Query query() const;
    /// A query for each algorithm in a list such as "dfs,bfs".
    [[nodiscard]] std::vector<Query> queries() const;

private:
    [[nodiscard]] Query query_for(std::string_view algorithm) const;

    Query query_;
    std::string algorithm_ = "auto";
    bool no_path_ = false;
};

}  // namespace mazepath::cli
