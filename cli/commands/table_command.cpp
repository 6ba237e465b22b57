// mazepath table: the cost between each two of many points.
#include <algorithm>
#include <cmath>
#include <iostream>

#include "base/locate.hpp"
#include "commands/commands.hpp"
#include "mazepath/trips.hpp"
#include "options/map_options.hpp"
#include "options/table_input.hpp"
#include "output/console.hpp"
#include "output/field_formats.hpp"

namespace mazepath::cli::commands {
namespace {

using detail::PlaceLine;

constexpr const char* table_examples = R"(  mazepath table level.map depots.csv
  mazepath table office.yaml desks.csv --world --radius 0.2 --snap --json
  mazepath table level.map depots.csv --index level.index)";

// The table of this many points takes 800 MB.
constexpr std::size_t most_points = 10'000;

std::vector<double> find_costs(const MapSolver& solver, const MapQuery& query, const std::vector<PlaceLine>& lines,
                               const std::string& name) {
    std::vector<Place> points(lines.size());
    std::ranges::transform(lines, points.begin(), &PlaceLine::place);
    try {
        return solver.distances(points, points, query, Progress("Routing").control());
    } catch (InputError& error) {
        const auto bad = std::ranges::find(lines, error.place(), &PlaceLine::place);
        if (bad == lines.end() || error.code() == ErrorCode::bad_input) throw;
        detail::locate(error, {Message::Line{bad->line}});
        detail::locate(error, {Message::File{name}});
        throw;
    }
}

void print_csv(const Field& table) {
    detail::TextWriter text(std::cout);
    for (std::size_t i = 0; i < table.costs.size(); ++i) {
        if (std::isfinite(table.costs[i])) text << table.costs[i];
        text << ((i + 1) % table.width == 0 ? '\n' : ',');
    }
    text.flush();
}

class TableCommand {
public:
    explicit TableCommand(Options& options) {
        options.describe("Find the cost between every pair of points, on all cores.", table_examples);
        map_options_.declare(options, {.query = detail::Feature::table, .index = true, .threads = true});
        options.argument("POINTS", points_, "A CSV of x,y[,z]. Give - for standard input.");
        options.flag("--json", json_, "Print JSON instead of CSV. Both have one row for each start.");
    }

    Exit run() {
        TableInput input(points_, map_options_.path());
        return map_options_.with_map([&](const Map& map) {
            const MapSolver solver = map_options_.solver(map);
            const MapQuery query = map_options_.query(map);
            const std::vector<PlaceLine> lines = detail::about_file(input.name(), [&] {
                return detail::read_places(input.stream(), map, map_options_.world(map), most_points);
            });
            const auto points = static_cast<std::int32_t>(lines.size());
            // A field of this size has the same rows as the table.
            const Field table{
                .width = points, .height = points, .costs = find_costs(solver, query, lines, input.name())};
            json_ ? write_field_json(std::cout, table, false) : print_csv(table);
            return Exit::done;
        });
    }

private:
    MapOptions map_options_;
    std::string points_;
    bool json_ = false;
};

}  // namespace

Action table_command(Options& options) { return action_of<TableCommand>(options); }

}  // namespace mazepath::cli::commands
