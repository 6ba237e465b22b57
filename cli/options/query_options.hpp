// The ends and the other options of a query. Places stay text until the map is known.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/capabilities.hpp"
#include "mazepath/files.hpp"
#include "options/parser.hpp"

namespace mazepath::cli::inline options {

/// The name of the site that has a cell nearest to `place`, or an empty string if there is no site.
[[nodiscard]] std::string name_at(std::span<const Site> sites, Place place);

class QueryOptions {
public:
    void declare_ends(Options& options);
    /// Declares the options that this use of a solver takes.
    void declare(Options& options, detail::Feature use);

    /// Reads the vector files that stand for places, and adds them to `Map::files`.
    void read_files(Map& map, const std::optional<World>& world);
    /// The option's places and features in the order given, or nothing if it has no vector file.
    [[nodiscard]] std::span<const Site> sites(Option option) const;

    /// `map` is null before it is read. Places are positions in the `world`, if there is one.
    [[nodiscard]] MapQuery query(const Map* map, const std::optional<World>& world) const;
    /// The algorithms of a list such as "dfs,bfs", without repeats. `query` uses the first.
    [[nodiscard]] std::vector<Algorithm> algorithms() const;
    /// An end as the user gave it, as in "the start 1.5,-2" or "the goal 'summit'". It is empty unless the user gave a
    /// feature at this place, or a position in the `world`.
    [[nodiscard]] std::string name_of_end(Place place, const std::optional<World>& world) const;

private:
    MapQuery query_;
    std::map<Option, std::vector<std::string>> places_;
    std::map<Option, std::vector<Site>> sites_;
    std::string algorithms_ = "auto";
    bool no_path_ = false;
};

}  // namespace mazepath::cli::inline options
