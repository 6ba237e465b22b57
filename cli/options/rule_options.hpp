// The options that say how a walker may move.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mazepath/map_query.hpp"
#include "options/parser.hpp"

namespace mazepath::cli::inline options {

class RuleOptions {
public:
    void declare(Options& options);
    /// All but `world`.
    [[nodiscard]] MapRules rules() const;

private:
    MapRules rules_;
    std::string cell_size_;
    std::string inflate_;
    std::vector<std::string> offsets_;
    double diagonal_cost_ = -1;
};

}  // namespace mazepath::cli::inline options
