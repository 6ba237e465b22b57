// The options that several commands share: how to read the map, the rules, and the ends.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "mazepath/map.hpp"
#include "mazepath/output_file.hpp"
#include "mazepath/read.hpp"

namespace mazepath::cli {

class Inputs {
public:
    /// The MAP argument and how to read it.
    void declare_map(Options& options);
    void declare_rules(Options& options);
    void declare_starts(Options& options);
    void declare_goals(Options& options);

    [[nodiscard]] const std::string& path() const { return path_; }
    /// The map's world, under --world.
    [[nodiscard]] std::optional<World> metres(const Map& map) const;

    [[nodiscard]] Map read() const;
    /// The rules for the map's grid.
    [[nodiscard]] Rules rules(const Map& map) const;
    /// Sets the ends that the options give, in the user's coordinates.
    void add_ends(const Map& map, Query& query) const;

    /// Opens `output` for writing, unless it is empty. Refuses the map's own file.
    [[nodiscard]] std::unique_ptr<OutputFile> open_output(const std::string& output) const;

    /// `about` the map's file.
    [[nodiscard]] Exit about_map(const Action& work) const;
    /// As above, and under --world a bad end is explained in metres.
    [[nodiscard]] Exit about_map(const Map& map, const Action& work) const;

private:
    void check_ends_in_metres(const Map& map) const;
    [[nodiscard]] Point parse_point(const std::string& option, const std::string& text, const Frame& frame) const;

    std::string path_;
    ReadOptions read_options_;
    bool world_ = false;
    std::optional<Moves> moves_;
    Rules rules_;
    std::vector<std::string> starts_;
    std::vector<std::string> goals_;
};

/// Runs `work`, and puts `name` before the message of any `InputError` from it.
template <class Work>
auto about(const std::string& name, const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(name + ": " + error.what());
    }
}

/// Throws if `output` is the same file as `input`.
void refuse_overwrite(const std::string& output, const std::string& input);

}  // namespace mazepath::cli
