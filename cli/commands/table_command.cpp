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

namespace mazepath::cli::commands {
namespace {

using detail::PlaceLine;

constexpr const char* table_examples = R"(  mazepath table level.map depots.csv
  mazepath table office.yaml desks.csv --world --radius 0.2 --snap --json
  mazepath table level.map depots.csv --index level.index)";

// Their table takes 800 MB.
constexpr std::size_t most_points = 10'000;

class TableCommand {
public:
    explicit TableCommand(Options& options) {
        options.describe("The cost between each two of many points, on all cores", table_examples);
        map_options_.declare(options);
        options.argument("POINTS", points_, "A CSV of x,y[,z]; - is standard input");
        map_options_.query_options.declare(options, detail::Feature::table);
        map_options_.declare_index(options);
        map_options_.declare_threads(options);
        options.flag("--json", json_, "Print JSON instead of CSV. Each has a row for each start");
    }

    Exit run() {
        TableInput input(points_, map_options_.path());
        const Map map = map_options_.read();
        return map_options_.about(map, [&] {
            const MapSolver solver = map_options_.solver(map);
            query_ = map_options_.query(map);
            const std::vector<PlaceLine> lines = detail::about_file(input.name(), [&] {
                return detail::read_places(input.stream(), map, map_options_.world(map), most_points);
            });
            const std::vector<double> costs = find_costs(solver, lines, input.name());
            detail::TextWriter text(std::cout);
            (json_ ? write_json : write_csv)(text, costs, lines.size());
            text.flush();
            return Exit::done;
        });
    }

private:
    [[nodiscard]] std::vector<double> find_costs(const MapSolver& solver, const std::vector<PlaceLine>& lines,
                                                 const std::string& name) const {
        std::vector<Place> points(lines.size());
        std::ranges::transform(lines, points.begin(), &PlaceLine::place);
        try {
            return solver.distances(points, points, query_, Progress("Routing").control());
        } catch (InputError& error) {
            const auto bad = std::ranges::find(lines, error.place(), &PlaceLine::place);
            if (bad == lines.end() || error.code() == ErrorCode::bad_input) throw;
            detail::locate(error, {Message::Line{bad->line}});
            detail::locate(error, {Message::File{name}});
            throw;
        }
    }

    static void write_json(detail::TextWriter& text, std::span<const double> costs, std::size_t points) {
        detail::JsonWriter json(text);
        const auto write_rows = [&] {
            for (std::size_t row = 0; row < points; ++row)
                json.array(costs.subspan(row * points, points), [&](double cost) { json.value(cost); });
        };
        json.object([&] { json.key("cost").array(write_rows); });
        text << '\n';
    }

    static void write_csv(detail::TextWriter& text, std::span<const double> costs, std::size_t points) {
        for (std::size_t i = 0; i < costs.size(); ++i) {
            if (std::isfinite(costs[i])) text << costs[i];
            text << ((i + 1) % points == 0 ? '\n' : ',');
        }
    }

    MapOptions map_options_;
    MapQuery query_;
    std::string points_;
    bool json_ = false;
};

}  // namespace

Action table_command(Options& options) { return action_of<TableCommand>(options); }

}  // namespace mazepath::cli::commands
