// mazepath index: builds an index of a map, for `solve` and `batch` to use.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/stopwatch.hpp"
#include "commands/commands.hpp"
#include "options/map_options.hpp"
#include "output/console.hpp"

namespace mazepath::cli::commands {
namespace {

constexpr const char* index_examples = R"(  mazepath index level.map -o level.index
  mazepath batch level.map level.map.scen --index level.index)";

class IndexCommand {
public:
    explicit IndexCommand(Options& options) {
        options.describe("Build an index, with which solve, batch and table answer in microseconds.", index_examples);
        map_options_.declare(options, {.use = detail::Feature::new_index, .query = false, .threads = true});
        destination_.declare(options, {{"index", "", true}}, "Write the index to this file.");
        options.option(Option::index_size, max_mb_);
        options.lead_with({"--output", "--max-mb"});
    }

    Exit run() {
        if (!destination_.is_wanted()) throw InputError("say where to write the index, with -o FILE");
        return map_options_.with_map([&](const Map& map) { return build(map); }, &destination_);
    }

private:
    Exit build(const Map& map) {
        const MapSolver solver = map_options_.solver(map);
        const detail::Stopwatch stopwatch;
        const Index index = solver.build_index(max_bytes(), Progress("Indexing").control());
        const double seconds = stopwatch.seconds();
        destination_.write([&](std::ostream& out) { index.write(out); });
        destination_.report() << fmt::format("Wrote {}: {:.2f} MB for --moves {}, built in {:.2f} s\n",
                                             printable(destination_.name()), static_cast<double>(index.bytes()) / 1e6,
                                             to_string(solver.moves()), seconds);
        return Exit::done;
    }

    [[nodiscard]] std::uint64_t max_bytes() const { return max_mb_ ? bytes_of(*max_mb_) : 0; }

    MapOptions map_options_;
    Destination destination_;
    std::optional<double> max_mb_;
};

}  // namespace

Action index_command(Options& options) { return action_of<IndexCommand>(options); }

}  // namespace mazepath::cli::commands
