// The mazepath command: lists the subcommands, and turns errors into one message and an exit status.
#include <iostream>
#include <new>
#include <vector>

#include "commands/commands.hpp"
#include "mazepath/error.hpp"
#include "output/console.hpp"

namespace mazepath::cli {
namespace {

constexpr const char* examples = R"(  mazepath solve maze.png -o solved.png
  mazepath solve level.map --start 3,7 --goal 90,41 --json
  mazepath generate --size 41x21 | mazepath solve -
  mazepath solve --help)";

Exit report(const Error& error) {
    if (error.code() == ErrorCode::stopped) return Exit::interrupted;
    Message message = error.message();
    if (error.code() == ErrorCode::not_an_index) message += {"; make one with `mazepath index MAP -o FILE`"};
    print_error(message);
    return error.code() == ErrorCode::out_of_threads || error.code() == ErrorCode::out_of_states ? Exit::limit
                                                                                                 : Exit::bad_input;
}

Exit run_command(int argc, char** argv) {
    using namespace commands;
    const std::vector<Command> subcommands{
        {"solve", solve_command}, {"classic", classic_command}, {"batch", batch_command},
        {"table", table_command}, {"mapf", mapf_command},       {"index", index_command},
        {"field", field_command}, {"routes", routes_command},   {"generate", generate_command},
        {"info", info_command},
    };
    try {
        const Exit exit = run(subcommands, examples, argc, argv);
        flush_output();
        return exit;
    } catch (const Error& error) {
        return report(error);
    } catch (const std::bad_alloc&) {
        // Formatting a message might need memory.
        std::cerr << "mazepath: out of memory; try a smaller map, or give the process more\n";
        return Exit::limit;
    } catch (const std::exception& error) {
        print_error({error.what()});
        return Exit::bad_input;
    }
}

}  // namespace
}  // namespace mazepath::cli

int main(int argc, char** argv) {
    mazepath::cli::prepare_streams();
    return static_cast<int>(mazepath::cli::run_command(argc, argv));
}
