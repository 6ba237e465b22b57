// mazepath field: the cost from the starts to every cell, and the flow back to them.
#include <fmt/core.h>

#include <array>
#include <cmath>
#include <iostream>

#include "commands/commands.hpp"
#include "options/map_options.hpp"
#include "output/console.hpp"
#include "output/field_formats.hpp"
#include "output/picture_output.hpp"
#include "output/summary.hpp"

namespace mazepath::cli::commands {
namespace {

constexpr const char* field_examples = R"(  mazepath field maze.txt --start 0,2
  mazepath field level.map --start 3,7 --max-cost 12 --json
  mazepath field terrain.csv --costs --moves 8 --start 0,0 --start 99,99 -o cost.npy
  mazepath field maze.png -o heat.png)";

class FieldCommand {
public:
    explicit FieldCommand(Options& options) {
        options.describe("The cost from the starts to every cell", field_examples);
        map_options_.declare_map(options);
        map_options_.declare_starts(options);
        map_options_.declare_rules(options);
        options.option(Option::max_cost, "C", query_.max_cost, "Leave out cells that cost more: a unit's range");
        options.group("Output");
        options.flag("--flow", flow_, "Give each cell's next step toward its start");
        options.flag("--json", json_, "Print JSON, a list a row");
        options.flag("--csv", csv_, "Print CSV");
        destination_.declare(options,
                             {{"csv", ".csv"}, {"json", ".json"}, {"npy", ".npy", true}, png_format, svg_format},
                             "Write a .csv, .json or .npy table, or a .png or .svg heat map");
    }

    Exit run() {
        if (json_ && csv_) throw InputError("--json and --csv exclude each other; give one");
        destination_.open(std::array{map_options_.path()}, json_ || csv_);
        const Map map = map_options_.read();
        destination_.protect(map.files);
        return map_options_.about(map, [&] {
            MapSolver solver = map_options_.solver(map);
            map_options_.add_ends(solver, query_);
            const std::string ends = solver.find_starts(query_);
            // The solver's memory is given back before the field is drawn.
            const Field field = MapSolver(std::move(solver)).field(query_, Progress("Searching").control());
            if (destination_.is_wanted()) write(map, field);
            if (json_ || csv_) {
                (json_ ? write_field_json : write_field_csv)(std::cout, field, flow_);
            } else {
                print_text(map, field, ends);
            }
            return Exit::done;
        });
    }

private:
    void write(const Map& map, const Field& field) {
        const auto write_table = [&](auto writer) {
            destination_.write([&](std::ostream& out) { writer(out, field, flow_); });
        };
        if (destination_.format() == "csv") return write_table(write_field_csv);
        if (destination_.format() == "json") return write_table(write_field_json);
        if (destination_.format() == "npy") return write_table(write_field_npy);
        write_picture(destination_, map, field);
    }

    void print_text(const Map& map, const Field& field, const std::string& ends) const {
        std::ostream& out = destination_.report();
        const std::string drawing = draw_text(map, field, {.columns = terminal_columns(), .colour = use_colour()});
        if (flow_ && !drawing.empty()) {
            write_field_arrows(out, field);
        } else {
            out << drawing;
        }
        std::size_t reached = 0;
        double dearest = 0;
        for (const double cost : field.costs) {
            if (!std::isfinite(cost)) continue;
            ++reached;
            dearest = std::max(dearest, cost);
        }
        out << describe_reading(map, ends)
            << fmt::format("Cells reached: {}; the dearest costs {:.10g}.\n", reached, dearest);
        if (drawing.empty() && !destination_.is_wanted()) out << "Too large to show here; use -o, --csv or --json.\n";
    }

    MapOptions map_options_;
    MapQuery query_;
    Destination destination_;
    bool flow_ = false;
    bool json_ = false;
    bool csv_ = false;
};

}  // namespace

Action field_command(Options& options) { return action_of<FieldCommand>(options); }

}  // namespace mazepath::cli::commands
