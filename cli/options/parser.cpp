// Options and help, through CLI11.
#include "options/parser.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <iostream>

#include "base/typed_numbers.hpp"
#include "mazepath/error.hpp"
#include "output/console.hpp"

namespace mazepath::cli::inline options {
namespace {

using detail::OptionInfo;
using detail::OptionKind;

std::string value_name(const OptionInfo& info) {
    std::string listed;
    for (const std::string_view choice : info.choices) listed.append(listed.empty() ? "" : "|").append(choice);
    return info.kind == OptionKind::choice ? listed : std::string(info.value_name);
}

// A keyword in backticks becomes its flag.
std::string help_of(const OptionInfo& info) {
    std::string help;
    bool is_keyword = false;
    for (const char letter : info.help) {
        if (letter == '`') is_keyword = !is_keyword;
        if (letter == '`' && is_keyword) help += "--";
        if (letter != '`') help += is_keyword && letter == '_' ? '-' : letter;
    }
    if (info.kind == OptionKind::places || info.is_list) help += " It may be repeated.";
    return info.usual.empty() ? help : help + " Default: " + std::string(info.usual) + ".";
}

// Breaks the options' help at the terminal's width. Help in a pipe keeps whole lines, for grep and the manual page.
class WrappingFormatter : public CLI::Formatter {
public:
    [[nodiscard]] std::string make_option_desc(const CLI::Option* option) const override {
        const std::size_t width = std::max(terminal_options().columns - static_cast<int>(get_column_width()), 48);
        std::string text = option->get_description();
        for (std::size_t line = 0, end = 0; text.size() - line > width; line = end + 1) {
            end = text.find('\n', line);
            if (end > line + width) end = text.rfind(' ', line + width);
            if (end == std::string::npos || end < line) break;
            text[end] = '\n';
        }
        return text;
    }
};

[[noreturn]] void refuse(const OptionInfo& info, const std::string& takes, const std::string& text) {
    throw InputError(info.flag() + " takes " + takes + ", not '" + text + "'");
}

detail::OptionValue parse(const OptionInfo& info, const std::string& text) {
    if (std::optional<detail::OptionValue> value = info.parse(text)) return std::move(*value);
    if (info.kind == OptionKind::number) refuse(info, "a number of 0 or more", text);
    if (info.kind == OptionKind::whole)
        refuse(info, "a whole number of " + std::to_string(info.least) + " or more", text);
    refuse(info, (info.kind == OptionKind::numbers ? "the numbers " : "") + value_name(info), text);
}

std::vector<Place> parse_places(const OptionInfo& info, const std::vector<std::string>& texts) {
    std::vector<Place> places;
    for (const std::string& text : texts) {
        const std::vector<std::int32_t> axes = detail::parse_coordinates<std::int32_t>(text, ',');
        if (axes.empty()) refuse(info, "columns and rows, as in 1,0 or -2,1", text);
        places.push_back({axes[0], axes[1], axes.size() == 3 ? axes[2] : 0});
    }
    return places;
}

}  // namespace

bool Options::may_matter(const std::string& flag) const {
    return std::ranges::any_of(words_, [&](std::string_view word) {
        const bool is_short = word.starts_with('-') && !word.starts_with("--");
        return word.starts_with(flag) || word.starts_with("--help") ||
               (is_short && word.find('h') != std::string_view::npos);
    });
}

void Options::describe(const std::string& summary, const std::string& examples) {
    app_->description(summary)->footer("Examples:\n" + examples);
}

void Options::group(const std::string& heading) { app_->option_defaults()->group(heading); }

void Options::lead_with(const std::vector<std::string>& flags) {
    for (const std::string& flag : flags) {
        if (may_matter(flag)) app_->get_option(flag)->group(app_->get_help_ptr()->get_group());
    }
}

void Options::hide(const std::string& flag) {
    if (may_matter(flag)) app_->get_option(flag)->group("");
}

void Options::argument(const std::string& name, std::string& target, const std::string& help) {
    app_->add_option(name, target, help)->required()->type_name("");
}

void Options::flag(const std::string& names, bool& target, const std::string& help) {
    app_->add_flag(names, target, help);
}

void Options::option(const std::string& names, const std::string& value, std::string& target, const std::string& help) {
    app_->add_option(names, target, help)->type_name(value);
}

void Options::option(const OptionInfo& info, const std::function<void(const detail::OptionValue&)>& store) {
    if (!may_matter(info.flag())) return;
    if (info.kind == OptionKind::flag) {
        app_->add_flag_callback(
            info.flag(), [=] { store(true); }, help_of(info));
    } else if (info.kind == OptionKind::places || info.is_list) {
        const auto take = [=](const std::vector<std::string>& texts) {
            info.is_list ? store(CLI::detail::join(texts)) : store(parse_places(info, texts));
        };
        app_->add_option_function<std::vector<std::string>>(info.flag(), take, help_of(info))
            ->type_name(value_name(info))
            ->allow_extra_args(false);
    } else {
        const auto take = [=](const std::string& text) { store(parse(info, text)); };
        app_->add_option_function<std::string>(info.flag(), take, help_of(info))->type_name(value_name(info));
    }
}

void Options::places(const OptionInfo& info, std::vector<std::string>& texts) {
    if (!may_matter(info.flag())) return;
    app_->add_option(info.flag(), texts, help_of(info))->type_name(value_name(info))->allow_extra_args(false);
}

bool Options::has(Option which) const {
    const std::string flag = detail::option_info(which).flag();
    return may_matter(flag) && app_->count(flag) > 0;
}

Exit run(std::span<const Command> commands, const std::string& examples, int argc, char** argv) {
    CLI::App app("Exact shortest paths in mazes and on grids.", "mazepath");
    // On Windows too, a word that starts with a slash is a path.
    app.allow_windows_style_options(false);
    if (is_terminal(Stream::output)) app.formatter(std::make_shared<WrappingFormatter>());
    app.set_help_flag("-h,--help", "Print this help.");
    app.set_version_flag("--version", "mazepath " MAZEPATH_VERSION)->description("Print the version.");
    app.require_subcommand(0, 1)->footer("Examples:\n" + examples);
    // Only the named command declares its options.
    const auto named = std::ranges::find(commands, std::string_view(argc > 1 ? argv[1] : ""), &Command::name);
    if (named != commands.end()) commands = {named, 1};
    std::vector<Action> actions;
    for (const Command& command : commands) {
        Options options(*app.add_subcommand(command.name), std::span(argv, argc));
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
