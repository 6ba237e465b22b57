// mazepath table: the cost between each two of many points.
#include <algorithm>
#include <cmath>
#include <iostream>

#include "commands/commands.hpp"
#include "mazepath/trips.hpp"
#include "options/map_options.hpp"
#include "options/search_options.hpp"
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

std::vector<Place> places_of(const std::vector<PlaceLine>& lines) {
    std::vector<Place> places(lines.size());
    std::ranges::transform(lines, places.begin(), &PlaceLine::place);
    return places;
}

// Each row of `costs` is multiplied by its scale.
void write_cost_rows(detail::JsonWriter& json, std::span<const double> costs, const std::vector<double>& scales) {
    json.array([&] {
        for (std::size_t row = 0; row < scales.size(); ++row) {
            json.array(costs.subspan(row * scales.size(), scales.size()),
                       [&](double cost) { json.value(cost * scales[row]); });
        }
    });
}

class TableCommand {
public:
    explicit TableCommand(Options& options) {
        options.describe("The cost between each two of many points, on all cores", table_examples);
        map_options_.declare_map(options);
        options.argument("POINTS", points_, "A CSV of x,y[,z]; - is standard input");
        map_options_.declare_rules(options);
        search_options_.declare_for_costs(options);
        map_options_.declare_obstacles(options);
        options.option(Option::threads, "N", threads_, "Default: one for each core");
        options.flag("--json", json_, "Print JSON instead of CSV. Each has a row for each start");
    }

    Exit run() {
        TableInput input(points_, map_options_.path());
        const Map map = map_options_.read();
        return map_options_.about(map, [&] {
            MapSolver solver = map_options_.solver(map, threads_);
            search_options_.use_index(search_options_.load_index(), solver);
            query_ = search_options_.query();
            map_options_.add_ends(map, query_);
            const std::vector<PlaceLine> lines = detail::about_file(
                input.name(), [&] { return detail::read_places(input.stream(), map, solver.world(), most_points); });
            const std::vector<double> costs = find_costs(solver, lines, input.name());
            detail::TextWriter text(std::cout);
            json_ ? write_json(text, costs, places_of(lines), solver) : write_csv(text, costs, lines.size());
            text.flush();
            return Exit::done;
        });
    }

private:
    [[nodiscard]] std::vector<double> find_costs(MapSolver& solver, const std::vector<PlaceLine>& lines,
                                                 const std::string& name) const {
        const std::vector<Place> points = places_of(lines);
        try {
            return solver.distances(points, points, query_, Progress("Routing").control());
        } catch (InputError& error) {
            const auto bad = std::ranges::find(lines, error.place(), &PlaceLine::place);
            if (bad == lines.end() || error.code() == ErrorCode::bad_input) throw;
            error.locate({Message::Line{bad->line}});
            error.locate({Message::File{name}});
            throw;
        }
    }

    void write_json(detail::TextWriter& text, std::span<const double> costs, const std::vector<Place>& points,
                    const MapSolver& solver) const {
        const std::optional<World>& world = solver.world();
        detail::JsonWriter json(text);
        std::vector<double> scales(points.size(), 1);
        json.object([&] {
            write_cost_rows(json.key("cost"), costs, scales);
            if (!world || map_options_.rules().hiking) return;
            MapQuery snapped{.starts = points, .avoid = query_.avoid, .snap = query_.snap};
            if (!points.empty()) solver.find_starts(snapped);
            std::ranges::transform(snapped.starts, scales.begin(),
                                   [&](Place start) { return world->cell_width(start.y); });
            write_cost_rows(json.key("cost_m"), costs, scales);
        });
        text << '\n';
    }

    static void write_csv(detail::TextWriter& text, std::span<const double> costs, std::size_t points) {
        for (std::size_t i = 0; i < costs.size(); ++i) {
            if (std::isfinite(costs[i])) text << costs[i];
            text << ((i + 1) % points == 0 ? '\n' : ',');
        }
    }

    MapOptions map_options_;
    SearchOptions search_options_;
    MapQuery query_;
    std::string points_;
    std::uint64_t threads_ = 0;
    bool json_ = false;
};

}  // namespace

Action table_command(Options& options) { return action_of<TableCommand>(options); }

}  // namespace mazepath::cli::commands
