// mazepath index: builds an index of a map, for `solve` and `batch` to use.
#include "mazepath/index.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <iostream>
#include <memory>

#include "commands.hpp"
#include "console.hpp"
#include "inputs.hpp"

namespace mazepath::cli {
namespace {

struct IndexArguments {
    Inputs inputs;
    std::string output;
    double max_mb = -1;
    std::uint64_t threads = 0;
};

IndexOptions index_options(const IndexArguments& arguments) {
    IndexOptions options{.threads = static_cast<unsigned>(std::min<std::uint64_t>(arguments.threads, 1024))};
    if (arguments.max_mb >= 0) {
        options.max_bytes = static_cast<std::uint64_t>(std::clamp(std::round(arguments.max_mb * 1e6), 1.0, 1e18));
    }
    return options;
}

Exit build_index(const IndexArguments& arguments) {
    if (arguments.output.empty()) throw InputError("say where to write the index, with -o FILE");
    const Inputs& inputs = arguments.inputs;
    const Map map = inputs.read();
    Progress progress("Indexing");
    const std::unique_ptr<OutputFile> file = inputs.open_output(arguments.output);
    return inputs.about_map([&] {
        const auto began = std::chrono::steady_clock::now();
        const Index index = Index::build(map.grid, inputs.rules(map), index_options(arguments), progress.control());
        const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - began;
        index.write(file->stream());
        file->commit();
        progress.erase();
        std::cout << fmt::format("Wrote {}: {:.2f} MB for {} moves, built in {:.2f} s\n", arguments.output,
                                 static_cast<double>(index.bytes()) / 1e6, static_cast<int>(index.rules().moves),
                                 seconds.count());
        return Exit::done;
    });
}

}  // namespace

Action index_command(Options& options) {
    const auto arguments = std::make_shared<IndexArguments>();
    options.describe("Build an index, with which solve and batch answer in microseconds",
                     "  mazepath index level.map -o level.index\n"
                     "  mazepath batch level.map level.map.scen --index level.index");
    options.option("-o,--output", "FILE", arguments->output, "Where to write the index");
    options.option("--max-mb", "MB", arguments->max_mb,
                   "The most that the index may take; smaller is slower (default: 60, more on huge maps)");
    options.option("--threads", "N", arguments->threads, "How many threads build it (default: every core)");
    arguments->inputs.declare_map(options);
    arguments->inputs.declare_rules(options);
    return [arguments] { return build_index(*arguments); };
}

}  // namespace mazepath::cli
