// `mazepath generate`: makes a maze, and prints it or writes it to a file.
#include "mazepath/generate.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <iostream>
#include <memory>

#include "commands.hpp"
#include "console.hpp"
#include "mazepath/files.hpp"
#include "mazepath/output_file.hpp"
#include "numbers.hpp"

namespace mazepath::cli {
namespace {

// Those of `TextFormat`, then one more.
enum class Format : std::uint8_t { text, classic, movingai, png };

struct Settings {
    GenerateOptions maze;
    std::string size = "41x21";
    double density = -1;
    std::optional<Format> format;
    std::string output;
};

Format format_of(const std::string& output) {
    std::string extension = std::filesystem::path(output).extension().string();
    std::ranges::transform(extension, extension.begin(), [](unsigned char c) { return std::tolower(c); });
    if (output.empty() || extension == ".txt") return Format::text;
    if (extension == ".map") return Format::movingai;
    if (extension == ".png") return Format::png;
    throw InputError(output + ": unknown extension; use .txt, .map or .png, or give --format");
}

GenerateOptions maze_options(const Settings& settings, Format format) {
    GenerateOptions maze = settings.maze;
    const auto size = parse_pair<std::int64_t>(settings.size, settings.size.find('X') == std::string::npos ? 'x' : 'X');
    if (!size) throw InputError("--size takes a width and a height, as in 41x21, not '" + settings.size + "'");
    std::tie(maze.width, maze.height) = *size;
    if (settings.density >= 0) {
        if (maze.style != Style::rubble) throw InputError("--density needs --style rubble; for others try --loops");
        maze.density = settings.density;
    }
    // The classic exercise goes from corner to corner.
    maze.outer_wall = format != Format::classic;
    return maze;
}

Exit run_generate(const Settings& settings) {
    const Format format = settings.format ? *settings.format : format_of(settings.output);
    const GenerateOptions maze = maze_options(settings, format);
    Progress progress("Generating");
    const auto file = settings.output.empty() ? nullptr : std::make_unique<OutputFile>(settings.output);
    const Grid grid = generate(maze, progress.control());
    std::ostream& output = file ? file->stream() : std::cout;
    progress.erase();
    if (format == Format::png) {
        write_png(output, grid);
    } else {
        // A bar would get between the rows of a maze on the terminal.
        write_text(output, grid, static_cast<TextFormat>(format), file ? progress.control() : Control{});
    }
    if (file) file->commit();
    return Exit::done;
}

}  // namespace

Action generate_command(Options& options) {
    const auto settings = std::make_shared<Settings>();
    options.describe("Make a new maze",
                     "  mazepath generate --size 41x21 --seed 7\n"
                     "  mazepath generate --size 2001x2001 --style wilson --loops 0.05 -o maze.png\n"
                     "  mazepath generate --format classic | mazepath classic");
    options.option("--size", "WxH", settings->size, "The width and height of the finished grid (default: 41x21)");
    options.option("--seed", "N", settings->maze.seed, "The same seed gives the same maze (default: 0)", 0);
    options.choice(
        "--style", {style_names.begin(), style_names.end()},
        [settings](std::size_t i) { settings->maze.style = static_cast<Style>(i); },
        "The kind of maze (default: backtracker)");
    options.option("--loops", "P", settings->maze.loops, "Open this share of the walls, from 0 to 1 (default: 0)");
    options.option("--density", "P", settings->density, "The share of rubble's cells that are walls (default: 0.25)");
    options.option("-o,--output", "FILE", settings->output, "Write a .txt, .map or .png file instead of printing");
    options.choice(
        "--format", {"text", "classic", "movingai", "png"},
        [settings](std::size_t i) { settings->format = static_cast<Format>(i); },
        "What to write (default: by the extension, or text)");
    return [settings] { return run_generate(*settings); };
}

}  // namespace mazepath::cli
