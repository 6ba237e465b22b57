// The mazepath command: lists the subcommands, and turns errors into one message and an exit status.
#include <csignal>
#include <iostream>
#include <new>
#include <vector>

#include "commands.hpp"
#include "console.hpp"
#include "mazepath/error.hpp"

namespace mazepath::cli {
namespace {

constexpr const char* examples = R"(  mazepath solve maze.png -o solved.png
  mazepath solve level.map --start 3,7 --goal 90,41 --json
  mazepath generate --size 41x21 | mazepath solve -
  mazepath solve --help)";

Exit run_command(int argc, char** argv) {
    const std::vector<Command> commands{
        {"solve", solve_command},       {"classic", classic_command}, {"batch", batch_command},
        {"index", index_command},       {"field", field_command},     {"routes", routes_command},
        {"generate", generate_command}, {"info", info_command},
    };
    try {
        const Exit exit = run(commands, examples, argc, argv);
        flush_output();
        return exit;
    } catch (const Stopped&) {
        return Exit::interrupted;
    } catch (const std::bad_alloc&) {
        std::cerr << "mazepath: out of memory; try a smaller map, or give the process more\n";
        return Exit::limit;
    } catch (const std::exception& error) {
        std::cerr << "mazepath: " << error.what() << '\n';
        return Exit::bad_input;
    }
}

}  // namespace
}  // namespace mazepath::cli

int main(int argc, char** argv) {
    // A file past its size limit is then a failed write, like one on a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    std::ios::sync_with_stdio(false);
    return static_cast<int>(mazepath::cli::run_command(argc, argv));
}
