// The options that several commands share: how to read the map, the rules, the query, and the solver.
#pragma once

#include <optional>
#include <string>

#include "mazepath/read.hpp"
#include "mazepath/solver.hpp"
#include "options/query_options.hpp"
#include "output/notation.hpp"

namespace mazepath::cli::inline options {

/// How messages name a file that is read.
[[nodiscard]] inline std::string input_name(const std::string& path) { return path == "-" ? "standard input" : path; }

class MapOptions {
public:
    /// Declares the MAP argument, how to read it, and the rules.
    void declare(Options& options);
    /// Each of these two goes under the heading of the last option.
    void declare_index(Options& options) { options.option(Option::index, index_); }
    void declare_threads(Options& options) { options.option(Option::threads, threads_); }

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] const std::string& index_path() const { return index_; }
    [[nodiscard]] Map read() const;
    [[nodiscard]] const Rules& rules() const { return rules_; }
    /// The map's world, if places are given in it.
    [[nodiscard]] std::optional<World> world(const Map& map) const {
        return rules_.world ? map.frame.world : std::nullopt;
    }
    [[nodiscard]] Notation notation(const Map& map) const { return notation_in(map, world(map), rules_.hiking); }
    [[nodiscard]] MapQuery query(const Map& map) const { return query_options.query(&map, world(map)); }
    /// It has the index, if there is one. The first solver prints its warnings.
    [[nodiscard]] MapSolver solver(const Map& map) const;

    /// Runs `work`, and puts the map's name before any error. Under --world, a bad end is explained in metres.
    [[nodiscard]] Exit about(const Map& map, const Action& work) const;

    QueryOptions query_options;

private:
    [[nodiscard]] std::optional<std::string> explain_in_metres(const Map& map, const Error& error) const;

    std::string path_;
    ReadOptions read_options_;
    std::string links_;
    std::string heights_;
    Rules rules_;
    std::string index_;
    std::uint64_t threads_ = 0;
    mutable bool has_warned_ = false;
};

}  // namespace mazepath::cli::inline options
