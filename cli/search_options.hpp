// The options of a query that `solve` and `batch` share.
#pragma once

#include <string>

#include "command.hpp"
#include "mazepath/query.hpp"

namespace mazepath::cli {

class SearchOptions {
public:
    void declare(Options& options);

    /// The query without its ends.
    [[nodiscard]] Query query() const;

private:
    Query query_;
    std::string algorithm_ = "auto";
    bool no_path_ = false;
};

}  // namespace mazepath::cli
