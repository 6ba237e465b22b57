// `mazepath generate`: makes a maze, and prints it or writes it to a file.
#include "base/typed_numbers.hpp"
#include "commands/commands.hpp"
#include "mazepath/files.hpp"
#include "mazepath/generate.hpp"
#include "output/console.hpp"
#include "output/destination.hpp"

namespace mazepath::cli::commands {
namespace {

constexpr const char* generate_examples = R"(  mazepath generate --size 41x21 --seed 7
  mazepath generate --size 2001x2001 --style wilson --loops 0.05 -o maze.png
  mazepath generate --size 21x11x5 | mazepath solve - --floors -o floors.png
  mazepath generate --format classic | mazepath classic)";

class GenerateCommand {
public:
    explicit GenerateCommand(Options& options) : options_(options) {
        options.describe("Make a new maze.", generate_examples);
        options.option(Option::size, size_);
        options.members(maze_);
        const std::span<const std::string_view> names = detail::option_info(Option::format).choices;
        destination_.declare(options, {{names[0], ".txt"}, {names[1], ""}, {names[2], ".map"}, png_format},
                             "Write a .txt, .map or .png file instead of printing the maze.");
    }

    Exit run() {
        destination_.open({});
        const auto format = static_cast<TextFormat>(
            detail::option_info(Option::format).find_choice(destination_.format()).value_or(detail::Choice()).index);
        const Map map = generate_map(maze_options(format), Progress("Generating").control());
        destination_.write([&](std::ostream& out) {
            if (destination_.format() != png_format.name) return write_map(out, map, format);
            if (map.frame.has_floors())
                throw UnsupportedError("only the text format can hold several floors; choose that format");
            write_png(out, map.grid);
        });
        return Exit::done;
    }

private:
    [[nodiscard]] GenerateOptions maze_options(TextFormat format) const {
        GenerateOptions maze = maze_;
        const auto size =
            detail::parse_coordinates<std::int64_t>(size_, size_.find('X') == std::string::npos ? 'x' : 'X');
        if (size.empty() || (size.size() == 3 && size[2] < 1)) {
            throw InputError("--size takes a width and a height, as in 41x21, or floors too, as in 21x11x5, not '" +
                             size_ + "'");
        }
        maze.width = size[0];
        maze.height = size[1];
        maze.floors = size.size() == 3 ? size[2] : 0;
        if (options_.has(Option::density) && maze.style != Style::rubble)
            throw InputError("--density needs --style rubble; for others try --loops");
        // The classic exercise goes from corner to corner.
        maze.outer_wall = format != TextFormat::classic;
        return maze;
    }

    Options options_;
    GenerateOptions maze_;
    std::string size_ = "41x21";
    Destination destination_{"-"};
};

}  // namespace

Action generate_command(Options& options) { return action_of<GenerateCommand>(options); }

}  // namespace mazepath::cli::commands
