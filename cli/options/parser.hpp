// Declaring subcommands and their options. Only parser.cpp includes CLI11, which is slow to parse.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/option_table.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace mazepath::cli::inline options {

enum class Exit : std::uint8_t { done = 0, no_path = 1, bad_input = 2, limit = 3, interrupted = 130 };

[[nodiscard]] inline std::uint64_t bytes_of(double megabytes) {
    return static_cast<std::uint64_t>(std::clamp(std::round(megabytes * 1e6), 1.0, 1e18));
}

/// One subcommand's options. `value` names the value in the help.
class Options {
public:
    /// `words` are the arguments of the program.
    Options(CLI::App& app, std::span<char* const> words) : app_(&app), words_(words) {}

    void describe(const std::string& summary, const std::string& examples);
    /// Options declared from now on are listed under this heading.
    void group(const std::string& heading);
    /// Lists these declared options before all the groups.
    void lead_with(const std::vector<std::string>& flags);
    /// Leaves a declared option out of the help.
    void hide(const std::string& flag);

    void argument(const std::string& name, std::string& target, const std::string& help);

    /// These three declare an option that only the command has. `names` is as in "-o,--output".
    void flag(const std::string& names, bool& target, const std::string& help);
    void option(const std::string& names, const std::string& value, std::string& target, const std::string& help);
    void option(const detail::OptionInfo& info, const std::function<void(const detail::OptionValue&)>& store);

    /// Declares an option of the library that the command applies itself. `Value` must match the option's kind.
    template <class Value>
    void option(Option which, Value& target) {
        option(detail::option_info(which),
               [&target](const detail::OptionValue& value) { target = std::get<Value>(value); });
    }
    template <class Value>
    void option(Option which, std::optional<Value>& target) {
        option(detail::option_info(which),
               [&target](const detail::OptionValue& value) { target = std::get<Value>(value); });
    }
    /// Keeps the text of each place, which cannot be parsed before the map is read.
    void places(const detail::OptionInfo& info, std::vector<std::string>& texts);
    /// Declares a member of `target`.
    template <class Owner>
    void member(const detail::OptionRow<Owner>& row, Owner& target) {
        if (row.flag().empty()) return;
        option(row, [&row, &target](const detail::OptionValue& value) { row.store(target, value); });
    }
    template <class Owner>
    void members(Owner& target) {
        for (const detail::OptionRow<Owner>& row : detail::option_rows<Owner>()) member(row, target);
    }

    /// Whether the user gave this declared option.
    [[nodiscard]] bool has(Option which) const;

private:
    // Declaring every option takes longer than solving a small maze, so those that cannot matter are left out.
    [[nodiscard]] bool may_matter(const std::string& flag) const;

    CLI::App* app_;
    std::span<char* const> words_;
};

/// The work of a subcommand, which runs once its options are parsed.
using Action = std::function<Exit()>;
struct Command {
    const char* name;
    Action (*declare)(Options& options);
};

/// Parses the arguments and runs the chosen command. A usage error is an `InputError`.
Exit run(std::span<const Command> commands, const std::string& examples, int argc, char** argv);

}  // namespace mazepath::cli::inline options
