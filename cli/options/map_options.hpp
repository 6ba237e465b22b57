// The options that several commands share: how to read the map, the rules, and the ends.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mazepath/map_solver.hpp"
#include "mazepath/read.hpp"
#include "options/rule_options.hpp"
#include "output/notation.hpp"

namespace mazepath::cli::inline options {

/// How messages name a file that is read.
[[nodiscard]] inline std::string input_name(const std::string& path) { return path == "-" ? "standard input" : path; }

class MapOptions {
public:
    /// The MAP argument and how to read it.
    void declare_map(Options& options);
    void declare_rules(Options& options) { rules_.declare(options); }
    void declare_starts(Options& options);
    void declare_goals(Options& options);
    /// Cells to avoid, and snapping. They go under the heading of the last option.
    void declare_obstacles(Options& options);
    void declare_stops(Options& options);

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] bool has_goals() const { return !goals_.empty(); }
    [[nodiscard]] Map read() const;
    [[nodiscard]] MapRules rules() const;
    [[nodiscard]] Notation notation(const Map& map) const {
        return notation_in(map, world_ ? map.frame.world : std::nullopt, rules().hiking);
    }
    /// The first one prints its warnings.
    [[nodiscard]] MapSolver solver(const Map& map, std::uint64_t threads = 0) const;
    /// Sets the ends, the stops and the cells to avoid that the options give.
    void add_ends(const Map& map, MapQuery& query) const { parse_ends(&map, query); }

    /// Runs `work`, and puts the map's name before any error. Under --world, a bad end is explained in metres.
    [[nodiscard]] Exit about(const Map& map, const Action& work) const;

private:
    // `map` is null before it is read.
    void parse_ends(const Map* map, MapQuery& query) const;
    [[nodiscard]] Place parse_place(Option end, const std::string& text, const Map* map) const;
    [[nodiscard]] std::optional<std::string> explain_in_metres(const Map& map, const Error& error) const;

    std::string path_;
    ReadOptions read_options_;
    std::string links_;
    std::string heights_;
    bool world_ = false;
    RuleOptions rules_;
    std::vector<std::string> starts_;
    std::vector<std::string> goals_;
    std::vector<std::string> stops_;
    std::vector<std::string> avoided_;
    bool any_order_ = false;
    bool snap_ = false;
    double snap_within_ = -1;
    mutable bool has_warned_ = false;
};

}  // namespace mazepath::cli::inline options
