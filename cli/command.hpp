// Declaring subcommands and their options. Only command.cpp includes CLI11, which keeps builds quick.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace mazepath::cli {

enum class Exit : std::uint8_t { done = 0, no_path = 1, bad_input = 2, limit = 3, interrupted = 130 };

/// One subcommand's options. `names` is as in "-o,--output", and `value` names the value in the help.
class Options {
public:
    explicit Options(CLI::App& app) : app_(&app) {}

    void describe(const std::string& summary, const std::string& examples);
    /// Options declared from now on are listed under this heading.
    void group(const std::string& heading);

    void argument(const std::string& name, std::string& target, const std::string& help);
    void flag(const std::string& names, bool& target, const std::string& help);
    void option(const std::string& names, const std::string& value, std::string& target, const std::string& help);
    /// May be repeated.
    void option(const std::string& names, const std::string& value, std::vector<std::string>& target,
                const std::string& help);
    /// A number of 0 or more.
    void option(const std::string& names, const std::string& value, double& target, const std::string& help);
    /// A whole number of `least` or more.
    void option(const std::string& names, const std::string& value, std::uint64_t& target, const std::string& help,
                std::uint64_t least = 1);
    /// One of `choices`; `choose` gets its index.
    void choice(const std::string& names, const std::vector<std::string>& choices,
                const std::function<void(std::size_t)>& choose, const std::string& help);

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

}  // namespace mazepath::cli
