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

    /// The ends and the stops that are given as cells.
    [[nodiscard]] std::vector<Point> typed_cells(detail::Numbering numbering) const;
    /// Finds the objects and reads the vector files that stand for places, and adds those files to `Map::files`. Call
    /// this before the functions below.
    void resolve_on(Map& map, const Rules& rules);
    /// The option's places, objects and features in the order given, or nothing if it has only places.
    [[nodiscard]] std::span<const Site> sites(Option option) const;

    [[nodiscard]] MapQuery query(const Map& map) const;
    /// The algorithms of a list such as "dfs,bfs", without repeats. `query` uses the first.
    [[nodiscard]] std::vector<Algorithm> algorithms() const;
    /// An end as the user gave it, as in "the start 1.5,-2" or "the goal 'summit'". It is empty unless the user gave a
    /// feature at this place, or a position in the world.
    [[nodiscard]] std::string name_of_end(Place place, const Map& map) const;

private:
    [[nodiscard]] std::uint64_t side_for(Option option) const;
    [[nodiscard]] Place place_of(Option option, const std::string& text, const Map& map) const;

    // Set if places are positions in it.
    std::optional<World> world_;
    std::uint64_t side_ = 1;
    MapQuery query_;
    std::map<Option, std::vector<std::string>> places_;
    std::map<Option, std::vector<Site>> sites_;
    std::string algorithms_ = "auto";
    bool no_path_ = false;
};

}  // namespace mazepath::cli::inline options
