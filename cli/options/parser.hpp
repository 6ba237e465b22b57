// Declaring subcommands and their options. Only parser.cpp includes CLI11, which is slow to parse.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mazepath/option.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace mazepath::cli::inline options {

enum class Exit : std::uint8_t { done = 0, no_path = 1, bad_input = 2, limit = 3, interrupted = 130 };

/// An option of the library, or one that only the command has, as in "-o,--output".
struct Flag {
    Flag(Option option) : names(option_info(option).flag) {}
    Flag(const char* own) : names(own) {}

    std::string names;
};

/// One subcommand's options. `value` names the value in the help.
class Options {
public:
    explicit Options(CLI::App& app) : app_(&app) {}

    void describe(const std::string& summary, const std::string& examples);
    /// Options declared from now on are listed under this heading.
    void group(const std::string& heading);
    /// Lists these declared options before all the groups.
    void lead_with(const std::vector<Flag>& names);

    void argument(const std::string& name, std::string& target, const std::string& help);
    void flag(const Flag& name, bool& target, const std::string& help);
    void option(const Flag& name, const std::string& value, std::string& target, const std::string& help);
    /// May be repeated.
    void option(const Flag& name, const std::string& value, std::vector<std::string>& target, const std::string& help);
    /// A number of 0 or more.
    void option(const Flag& name, const std::string& value, double& target, const std::string& help);
    /// A whole number of `least` or more.
    void option(const Flag& name, const std::string& value, std::uint64_t& target, const std::string& help,
                std::uint64_t least = 1);
    /// A whole number of 0 or more.
    void option(const Flag& name, const std::string& value, std::optional<std::uint64_t>& target,
                const std::string& help);
    /// One of `choices`; `choose` gets its index.
    void choice(const Flag& name, std::span<const std::string_view> choices,
                const std::function<void(std::size_t)>& choose, const std::string& help);
    /// One of the option's own choices.
    void choice(Option option, const std::function<void(std::size_t)>& choose, const std::string& help) {
        choice(option, option_info(option).choices, choose, help);
    }

private:
    CLI::App* app_;
};

/// Declares a subcommand's options, and returns what runs once they are parsed.
using Action = std::function<Exit()>;
struct Command {
    const char* name;
    Action (*declare)(Options& options);
};

/// Parses the arguments and runs the chosen command. A usage error is an `InputError`.
Exit run(std::span<const Command> commands, const std::string& examples, int argc, char** argv);

}  // namespace mazepath::cli::inline options
