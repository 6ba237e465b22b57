// mazepath field: the cost from the starts to every cell, and the flow back to them.
#include <fmt/core.h>

#include <cmath>
#include <iostream>
#include <memory>

#include "commands.hpp"
#include "console.hpp"
#include "field_formats.hpp"
#include "inputs.hpp"
#include "mazepath/draw.hpp"
#include "mazepath/solver.hpp"
#include "picture.hpp"
#include "summary.hpp"

namespace mazepath::cli {
namespace {

constexpr const char* examples = R"(  mazepath field maze.txt --start 0,2
  mazepath field level.map --start 3,7 --max-cost 12 --json
  mazepath field terrain.csv --costs --moves 8 --start 0,0 --start 99,99 -o cost.npy
  mazepath field maze.png -o heat.png)";

struct Settings {
    Inputs inputs;
    double max_cost = std::numeric_limits<double>::infinity();
    bool flow = false;
    bool json = false;
    bool csv = false;
    std::string output;
};

using TableWriter = void (*)(std::ostream&, const Field&, bool);

TableWriter table_writer(const std::string& output) {
    const std::string extension = extension_of(output);
    if (extension == ".json") return write_field_json;
    if (extension == ".csv") return write_field_csv;
    return extension == ".npy" ? write_field_npy : nullptr;
}

void print_text(const Settings& settings, const Map& map, const Field& field, const std::string& ends) {
    const std::string drawing = draw_text(map, field, {.columns = terminal_columns(), .colour = use_colour()});
    if (settings.flow && !drawing.empty()) {
        write_field_arrows(std::cout, field);
    } else {
        std::cout << drawing;
    }
    std::size_t reached = 0;
    double dearest = 0;
    for (const double cost : field.costs) {
        if (!std::isfinite(cost)) continue;
        ++reached;
        dearest = std::max(dearest, cost);
    }
    std::cout << describe_reading(map, ends)
              << fmt::format("Cells reached: {}; the dearest costs {:.10g}.\n", reached, dearest);
    if (drawing.empty() && settings.output.empty()) std::cout << "Too large to show here; use -o, --csv or --json.\n";
}

Exit field(const Settings& settings) {
    if (settings.json && settings.csv) throw InputError("--json and --csv exclude each other; give one");
    const TableWriter write_table = table_writer(settings.output);
    const bool is_table = write_table != nullptr;
    const std::unique_ptr<OutputFile> file = settings.inputs.open_output(is_table ? settings.output : "");
    Picture picture(settings.inputs, is_table ? "" : settings.output, Picture::Kinds::still, ".csv, .json, .npy, ");
    const Map map = settings.inputs.read();
    return settings.inputs.about_map(map, [&] {
        Query query{.max_cost = settings.max_cost};
        settings.inputs.add_ends(map, query);
        const std::string ends = find_starts(map, query);
        query = map.frame.to_grid(query, map.grid);
        const Field costs =
            map.frame.to_user(Solver(map.grid, settings.inputs.rules(map))
                                  .field(query.starts, query.max_cost, Progress("Searching").control()));
        if (file) write_whole(*file, [&](std::ostream& out) { write_table(out, costs, settings.flow); });
        picture.write_still(map, costs);
        if (settings.json || settings.csv) {
            (settings.json ? write_field_json : write_field_csv)(std::cout, costs, settings.flow);
        } else {
            print_text(settings, map, costs, ends);
        }
        return Exit::done;
    });
}

}  // namespace

Action field_command(Options& options) {
    const auto settings = std::make_shared<Settings>();
    options.describe("The cost from the starts to every cell", examples);
    settings->inputs.declare_map(options);
    settings->inputs.declare_starts(options);
    settings->inputs.declare_rules(options);
    options.option("--max-cost", "C", settings->max_cost, "Leave out cells that cost more: a unit's range");
    options.group("Output");
    options.flag("--flow", settings->flow, "Give each cell's next step toward its start");
    options.flag("--json", settings->json, "Print JSON, a list a row");
    options.flag("--csv", settings->csv, "Print CSV");
    options.option("-o,--output", "FILE", settings->output,
                   "Write a .csv, .json or .npy table, or a .png or .svg heat map");
    return [settings] { return field(*settings); };
}

}  // namespace mazepath::cli
