// mazepath field: the cost from the starts to every cell, or from every cell to the goals, and its flow.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <iostream>

#include "commands/commands.hpp"
#include "options/map_options.hpp"
#include "output/console.hpp"
#include "output/field_formats.hpp"
#include "output/summary.hpp"

namespace mazepath::cli::commands {
namespace {

constexpr const char* field_examples = R"(  mazepath field maze.txt --start 0,2
  mazepath field level.map --start 3,7 --max-cost 12 --json
  mazepath field terrain.csv --costs --moves 8 --goal 5,0 --flow
  mazepath field terrain.csv --costs --moves 8 --start 0,0 --start 99,99 -o cost.npy
  mazepath field slope.tif --costs --moves 8 --world --start 500129,5100051 -o cost.tif
  mazepath field level.map --start-costs danger.csv --flow
  mazepath field maze.png -o heat.png)";

class FieldCommand {
public:
    explicit FieldCommand(Options& options) {
        options.describe("Find the cost from the starts to every cell, or from every cell to the goals.",
                         field_examples);
        map_options_.declare(options, {.ends = true, .use = detail::Feature::field, .threads = true});
        options.flag("--reached", is_list_, "List only the cells that are reached, as CSV or JSON.");
        options.flag("--flow", flow_, "Give each cell's next step toward its start or its goal.");
        options.flag("--json", json_, "Print JSON, with one list for each row.");
        options.flag("--csv", csv_, "Print CSV.");
        destination_.declare(options,
                             {{"csv", ".csv"},
                              {"json", ".json"},
                              {"npy", ".npy", true},
                              png_format,
                              svg_format,
                              {"tif", ".tif", true},
                              {"tiff", ".tiff", true},
                              {"asc", ".asc"}},
                             "Write a .csv, .json or .npy table, a .tif or .asc raster, or a .png or .svg heat map.");
        options.lead_with({"--costs", "--start", "--goal", "--moves", "--max-cost", "--output"});
    }

    Exit run() {
        if (json_ && csv_) throw InputError("--json does not work with --csv; remove one of them");
        return map_options_.with_map([&](const Map& map) { return answer(map); }, &destination_, json_ || csv_);
    }

private:
    Exit answer(const Map& map) {
        MapSolver solver = map_options_.solver(map);
        query_ = map_options_.query(map);
        refuse_clashes();
        MapQuery resolved = query_;
        const std::string ends = solver.find_starts(resolved);
        if (flow_) detail::require_flow(!detail::is_stateful(map, map_options_.rules()));
        if (is_list_) return list(map, solver.reach(query_, Progress("Searching").control()));
        // The solver's memory is freed before the field is drawn.
        const Field field = MapSolver(std::move(solver)).field(query_, Progress("Searching").control());
        if (destination_.is_wanted()) write(map, field);
        if (json_) write_field_json(std::cout, field, flow_, sources(), notation_in(map));
        if (csv_) write_field_csv(std::cout, field, layer(), notation_in(map));
        if (!json_ && !csv_) print_text(map, field, ends);
        return Exit::done;
    }

    [[nodiscard]] FieldLayer layer() const {
        if (query_.sources) return FieldLayer::sources;
        return flow_ ? FieldLayer::flow : FieldLayer::costs;
    }

    [[nodiscard]] bool has_starts() const {
        return !query_.starts.empty() || !query_.start_areas.empty() || !query_.start_costs.empty();
    }

    // The features that --sources numbers.
    [[nodiscard]] std::span<const Site> sources() const {
        return query_.sources ? map_options_.sites(has_starts() ? Option::start : Option::goal)
                              : std::span<const Site>();
    }

    void refuse_clashes() const {
        const std::string_view format = destination_.format();
        if (flow_ && query_.sources && (csv_ || (!format.empty() && format != "json"))) {
            throw InputError("only JSON holds both --flow and --sources; give one at a time");
        }
        if (query_.sources && (format == png_format.name || format == svg_format.name)) {
            throw InputError("a heat map cannot show --sources; write a table or a raster");
        }
        if (is_list_ && (query_.sources || query_.corridor)) {
            throw InputError(Message{query_.sources ? Option::sources : Option::corridor,
                                     " does not work with --reached; remove one of them"});
        }
        if (is_list_ && !format.empty() && format != "csv" && format != "json")
            throw InputError("--reached makes a list; write it as .csv or .json");
    }

    Exit list(const Map& map, std::span<const MapReachedCell> cells) {
        if (destination_.is_wanted()) {
            const auto writer = destination_.format() == "json" ? write_reach_json : write_reach_csv;
            destination_.write([&](std::ostream& out) { writer(out, cells, flow_, notation_in(map)); });
        }
        if (json_ || csv_ || !destination_.is_wanted())
            (json_ ? write_reach_json : write_reach_csv)(std::cout, cells, flow_, notation_in(map));
        return Exit::done;
    }

    // Toward goals, the cells of other agents have costs to show.
    [[nodiscard]] MapQuery avoided() const {
        return {.avoid = has_starts() ? query_.avoid : std::vector<Place>(), .avoid_areas = query_.avoid_areas};
    }

    [[nodiscard]] Drawing drawing_of(const Map& map, const Field& field) const {
        return {.map = map, .rules = map_options_.rules(), .ends = avoided(), .field = &field};
    }

    void write(const Map& map, const Field& field) {
        const std::string_view format = destination_.format();
        if (format == png_format.name || format == svg_format.name)
            return destination_.write_picture(drawing_of(map, field));
        const auto write_all = [&](std::ostream& out) {
            if (format == "csv") write_field_csv(out, field, layer(), notation_in(map));
            if (format == "json") write_field_json(out, field, flow_, sources(), notation_in(map));
            if (format == "npy") write_field_npy(out, field, layer(), notation_in(map));
            if (format == "asc") write_ascii_grid(out, map, field, layer());
            if (format.starts_with("tif")) write_geotiff(out, map, field, layer());
        };
        if (format == "asc") {
            Sidecars sidecars{projection_file(map)};
            if (const std::string unit = unit_of(field, layer()); !is_in_cells(field) && !unit.empty()) {
                sidecars.metadata = R"(<PAMDataset><PAMRasterBand band="1"><UnitType>)" + unit +
                                    "</UnitType></PAMRasterBand></PAMDataset>\n";
            }
            return destination_.write_raster(write_all, sidecars, map.files);
        }
        if (format.starts_with("tif"))
            return destination_.write_raster(write_all, {.metadata = geotiff_sidecar(map)}, map.files);
        destination_.write(write_all);
    }

    void print_text(const Map& map, const Field& field, const std::string& ends) const {
        std::ostream& out = destination_.report();
        const TextOptions terminal = terminal_options();
        const std::string drawing = drawing_of(map, field).text(terminal);
        if (query_.sources && !drawing.empty()) {
            Field numbers = field;
            std::ranges::transform(field.sources, numbers.costs.begin(),
                                   [](std::int32_t source) { return source != Field::no_source ? source : HUGE_VAL; });
            out << drawing_of(map, numbers).text(terminal);
        } else if (flow_ && !drawing.empty()) {
            write_field_arrows(out, field);
        } else {
            out << drawing;
        }
        std::size_t reached = 0;
        double highest = -HUGE_VAL;
        for (const double cost : field.costs) {
            if (!std::isfinite(cost)) continue;
            ++reached;
            highest = std::max(highest, cost);
        }
        out << describe_reading(map, ends)
            << fmt::format("Cells reached: {}; the highest cost is {:.10g}{}.\n", reached, reached > 0 ? highest : 0,
                           map_options_.notation(map).cost_unit);
        for (std::size_t number = 0; const Site& site : sources())
            out << fmt::format("Source {}: {}\n", number++, site.name);
        if (drawing.empty() && !destination_.is_wanted()) out << "Too large to show here; use -o, --csv or --json.\n";
    }

    MapOptions map_options_;
    MapQuery query_;
    Destination destination_;
    bool is_list_ = false;
    bool flow_ = false;
    bool json_ = false;
    bool csv_ = false;
};

}  // namespace

Action field_command(Options& options) { return action_of<FieldCommand>(options); }

}  // namespace mazepath::cli::commands
