// The subcommands, each in the file of its name.
#pragma once

#include "command.hpp"

namespace mazepath::cli {

Action solve_command(Options& options);
Action classic_command(Options& options);
Action batch_command(Options& options);
Action index_command(Options& options);
Action field_command(Options& options);
Action routes_command(Options& options);
Action generate_command(Options& options);
Action info_command(Options& options);

}  // namespace mazepath::cli
