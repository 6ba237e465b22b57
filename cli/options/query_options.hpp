// The ends and the other options of a query. Places stay text until the map is known.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/capabilities.hpp"
#include "mazepath/map.hpp"
#include "options/parser.hpp"

namespace mazepath::cli::inline options {

class QueryOptions {
public:
    void declare_ends(Options& options);
    /// Declares the options that this use of a solver takes.
    void declare(Options& options, detail::Feature use);

    /// `map` is null before it is read. Places are positions in the `world`, if there is one.
    [[nodiscard]] MapQuery query(const Map* map, const std::optional<World>& world) const;
    /// The algorithms of a list such as "dfs,bfs", without repeats. `query` uses the first.
    [[nodiscard]] std::vector<Algorithm> algorithms() const;
    /// An end as the user gave it, as in "the start 1.5,-2". It is empty if the user gave none at this place.
    [[nodiscard]] std::string name_of_end(Place place, const World& world) const;

private:
    MapQuery query_;
    std::map<Option, std::vector<std::string>> places_;
    std::string algorithms_ = "auto";
    bool no_path_ = false;
};

}  // namespace mazepath::cli::inline options
