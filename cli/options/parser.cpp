// Options and help, through CLI11.
#include "options/parser.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <iostream>

#include "mazepath/error.hpp"
#include "options/numbers.hpp"

namespace mazepath::cli::inline options {
namespace {

std::uint64_t whole_number(const Flag& name, const std::string& text, std::uint64_t least) {
    const std::optional<std::uint64_t> number = parse_number<std::uint64_t>(text);
    if (number && *number >= least) return *number;
    throw InputError(name.names + " takes a whole number of " + std::to_string(least) + " or more, not '" + text + "'");
}

}  // namespace

void Options::describe(const std::string& summary, const std::string& examples) {
    app_->description(summary)->footer("Examples:\n" + examples);
}

void Options::group(const std::string& heading) { app_->option_defaults()->group(heading); }

void Options::lead_with(const std::vector<Flag>& names) {
    for (const Flag& name : names) app_->get_option(name.names)->group(app_->get_help_ptr()->get_group());
}

void Options::argument(const std::string& name, std::string& target, const std::string& help) {
    app_->add_option(name, target, help)->required()->type_name("");
}

void Options::flag(const Flag& name, bool& target, const std::string& help) {
    app_->add_flag(name.names, target, help);
}

void Options::option(const Flag& name, const std::string& value, std::string& target, const std::string& help) {
    app_->add_option(name.names, target, help)->type_name(value);
}

void Options::option(const Flag& name, const std::string& value, std::vector<std::string>& target,
                     const std::string& help) {
    app_->add_option(name.names, target, help)->type_name(value)->allow_extra_args(false);
}

void Options::option(const Flag& name, const std::string& value, double& target, const std::string& help) {
    const auto store = [names = name.names, &target](const std::string& text) {
        const std::optional<double> number = parse_number<double>(text);
        if (!number || !(*number >= 0)) throw InputError(names + " takes a number of 0 or more, not '" + text + "'");
        target = *number;
    };
    app_->add_option_function<std::string>(name.names, store, help)->type_name(value);
}

void Options::option(const Flag& name, const std::string& value, std::uint64_t& target, const std::string& help,
                     std::uint64_t least) {
    const auto store = [=, &target](const std::string& text) { target = whole_number(name, text, least); };
    app_->add_option_function<std::string>(name.names, store, help)->type_name(value);
}

void Options::option(const Flag& name, const std::string& value, std::optional<std::uint64_t>& target,
                     const std::string& help) {
    const auto store = [=, &target](const std::string& text) { target = whole_number(name, text, 0); };
    app_->add_option_function<std::string>(name.names, store, help)->type_name(value);
}

void Options::choice(const Flag& name, std::span<const std::string_view> choices,
                     const std::function<void(std::size_t)>& choose, const std::string& help) {
    std::string listed;
    for (const std::string_view choice : choices) listed.append(listed.empty() ? "" : "|").append(choice);
    const auto store = [names = name.names, choices, choose, listed](const std::string& text) {
        const auto found = std::ranges::find(choices, text);
        if (found == choices.end()) throw InputError(names + " takes " + listed + ", not '" + text + "'");
        choose(static_cast<std::size_t>(found - choices.begin()));
    };
    app_->add_option_function<std::string>(name.names, store, help)->type_name(listed);
}

Exit run(std::span<const Command> commands, const std::string& examples, int argc, char** argv) {
    CLI::App app("Exact shortest paths in mazes and on grids.", "mazepath");
    // On Windows too, a word that starts with a slash is a path.
    app.allow_windows_style_options(false);
    app.set_version_flag("--version", "mazepath " MAZEPATH_VERSION);
    app.require_subcommand(0, 1)->footer("Examples:\n" + examples);
    std::vector<Action> actions;
    for (const Command& command : commands) {
        Options options(*app.add_subcommand(command.name));
        actions.push_back(command.declare(options));
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Exit::done;
    } catch (const CLI::ParseError& error) {
        const std::string name = app.get_subcommands().empty() ? "" : app.get_subcommands().front()->get_name() + " ";
        throw InputError(std::string(error.what()) + "; see mazepath " + name + "--help");
    }
    for (std::size_t i = 0; i < commands.size(); ++i) {
        if (app.got_subcommand(commands[i].name)) return actions[i]();
    }
    std::cerr << app.help();
    return Exit::bad_input;
}

}  // namespace mazepath::cli::inline options
