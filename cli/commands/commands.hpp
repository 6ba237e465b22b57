// The subcommands. Each declares its options and returns its action, and has a source file of the same name.
#pragma once

#include <memory>

#include "options/parser.hpp"

namespace mazepath::cli::commands {

/// A `Subcommand` declares its options when it is made, and has a `run`.
template <class Subcommand>
Action action_of(Options& options) {
    return [subcommand = std::make_shared<Subcommand>(options)] { return subcommand->run(); };
}

Action solve_command(Options& options);
Action classic_command(Options& options);
Action batch_command(Options& options);
Action table_command(Options& options);
Action mapf_command(Options& options);
Action index_command(Options& options);
Action field_command(Options& options);
Action routes_command(Options& options);
Action generate_command(Options& options);
Action info_command(Options& options);

}  // namespace mazepath::cli::commands
