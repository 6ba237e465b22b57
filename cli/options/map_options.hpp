// The options that several commands share: how to read the map, the rules, and the ends.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mazepath/map_solver.hpp"
#include "mazepath/read.hpp"
#include "options/parser.hpp"

namespace mazepath::cli::inline options {

/// How messages name a file that is read.
[[nodiscard]] inline std::string input_name(const std::string& path) { return path == "-" ? "standard input" : path; }

class MapOptions {
public:
    /// The MAP argument and how to read it.
    void declare_map(Options& options);
    void declare_rules(Options& options);
    void declare_starts(Options& options);
    void declare_goals(Options& options);

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] bool has_goals() const { return !goals_.empty(); }
    [[nodiscard]] Map read() const;
    [[nodiscard]] MapSolver solver(const Map& map, std::uint64_t threads = 0) const;
    /// Sets the ends that the options give.
    void add_ends(const MapSolver& solver, MapQuery& query) const;

    /// Runs `work`, and puts the map's name before any error. Under --world, a bad end is explained in metres.
    [[nodiscard]] Exit about(const Map& map, const Action& work) const;

private:
    // `in_world` is null unless the ends are in metres.
    void parse_ends(const MapSolver* in_world, MapQuery& query) const;
    [[nodiscard]] std::optional<std::string> explain_in_metres(const Map& map, const Error& error) const;

    std::string path_;
    ReadOptions read_options_;
    MapRules rules_;
    std::string cell_size_;
    std::vector<std::string> starts_;
    std::vector<std::string> goals_;
};

}  // namespace mazepath::cli::inline options
