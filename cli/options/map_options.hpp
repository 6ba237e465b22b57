// The options that several commands share: how to read the map, the rules, the query, and the solver.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "mazepath/read.hpp"
#include "mazepath/solver.hpp"
#include "options/query_options.hpp"
#include "output/destination.hpp"
#include "output/notation.hpp"

namespace mazepath::cli::inline options {

/// How messages name a file that is read.
[[nodiscard]] inline std::string input_name(const std::string& path) { return path == "-" ? "standard input" : path; }

/// The shared options that a command takes, besides those of the map and the rules.
struct SharedOptions {
    bool ends = false;
    /// The command takes the rules and the options of a query that this use of a solver accepts.
    std::optional<detail::Feature> use{};
    bool query = true;
    bool index = false;
    bool threads = false;
    /// The command only lists what the file holds.
    bool lists = false;
};

class MapOptions {
public:
    /// Declares the MAP argument, how to read it, the rules, and the `shared` options. The options that are
    /// declared next are listed under "Output".
    void declare(Options& options, const SharedOptions& shared);

    /// Opens the `destination` if there is one, reads the map, and runs `work`. `prints_data` is as in
    /// `Destination::open`. An error gets the map's name, and under --world a bad end is explained in metres.
    [[nodiscard]] Exit with_map(const std::function<Exit(const Map&)>& work, Destination* destination = nullptr,
                                bool prints_data = false);

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] unsigned threads() const {
        return static_cast<unsigned>(std::min<std::uint64_t>(threads_, max_threads));
    }
    /// The agent's world, if the user gives places as positions in it.
    [[nodiscard]] std::optional<World> world(const Map& map) const {
        return rules_.world && map.frame.world ? std::optional(map.frame.world->for_agent(side(map))) : std::nullopt;
    }
    /// As `World::for_agent` takes it.
    [[nodiscard]] std::uint64_t side(const Map& map) const { return detail::centred_side(map, rules_); }
    [[nodiscard]] Notation notation(const Map& map) const {
        Notation notation = notation_in(map, world(map), rules_.hiking);
        if (rules_.moves == Moves::any) notation.step = "segment";
        return notation;
    }
    [[nodiscard]] MapQuery query(const Map& map) const;
    [[nodiscard]] std::span<const Site> sites(Option option) const { return query_options_.sites(option); }
    [[nodiscard]] std::vector<Algorithm> algorithms() const { return query_options_.algorithms(); }
    /// A new solver, which uses the index if one was given. Warnings are printed for the first solver only.
    [[nodiscard]] MapSolver solver(const Map& map) const;

private:
    [[nodiscard]] Map read();
    [[nodiscard]] Exit work_on(const Map& map, const std::function<Exit(const Map&)>& work) const;
    [[nodiscard]] std::optional<std::string> explain_in_metres(const Map& map, const Error& error) const;

    std::string path_;
    ReadOptions read_options_;
    std::string links_;
    std::string heights_;
    std::string start_costs_file_;
    std::vector<double> start_costs_;
    Rules rules_;
    QueryOptions query_options_;
    std::string index_;
    std::uint64_t threads_ = 0;
    mutable bool has_warned_ = false;
};

}  // namespace mazepath::cli::inline options
