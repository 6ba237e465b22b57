// mazepath solve: one shortest path.
#include <algorithm>
#include <iostream>

#include "base/stopwatch.hpp"
#include "commands/commands.hpp"
#include "mazepath/files.hpp"
#include "options/map_options.hpp"
#include "output/answers.hpp"
#include "output/console.hpp"
#include "output/summary.hpp"

namespace mazepath::cli::commands {
namespace {

constexpr const char* solve_examples = R"(  mazepath solve maze.txt
  mazepath solve maze.png -o solved.png
  mazepath solve maze.txt --start 0,2 --goal bottom --algorithm backtrack
  mazepath solve maze.txt --algorithm plain-dfs --directions RDLU --row-col --from-one --json
  mazepath solve maze.txt --algorithm dfs,bfs -o replay.html
  mazepath solve terrain.csv --costs --moves 8 --start 0,0 --goal 99,99 --json
  mazepath solve slope.tif --costs --moves 8 --world --start 500129,5100051 --goal 500990,5101200 -o path.geojson
  mazepath solve office.yaml --world --start=-1.5,2 --goal=4,0.5 --radius 0.2
  mazepath solve level.tmx --start player --goal exit
  mazepath solve level.tmx --layer ground --tile-costs 1=1,2=3,else=wall --start 1,1 --via 30,4 --goal 9,20
  mazepath solve dungeon.txt --floors --keys --links stairs.csv --moves 4 --letters)";

struct Solution {
    /// Holds events only for a replay.
    MapTrace trace;
    double seconds = 0;
    std::optional<Field> step_numbers;
};

Exit exit_status(const MapResult& result) {
    if (result.has_path()) return Exit::done;
    return result.status == Status::limit ? Exit::limit : Exit::no_path;
}

// Prefers a result with a path, because one of several algorithms may have stopped at its limit.
const MapResult& result_to_draw(const std::vector<Solution>& solutions) {
    const auto solved = std::ranges::find_if(solutions, [](const Solution& s) { return s.trace.result.has_path(); });
    return (solved != solutions.end() ? *solved : solutions.front()).trace.result;
}

// A drawing marks a larger area only where the path begins or ends in it.
std::vector<Place> marked_points(const std::vector<std::vector<Place>>& areas) {
    std::vector<Place> points;
    for (const std::vector<Place>& area : areas) {
        if (area.size() == 1) points.push_back(area[0]);
    }
    return points;
}

class SolveCommand {
public:
    explicit SolveCommand(Options& options) {
        options.describe("Find one shortest path. A plain maze needs no options.", solve_examples);
        map_options_.declare(options, {.ends = true, .use = detail::Feature::path, .index = true});
        options.flag("--json", json_, "Print one JSON object.");
        options.option(poses_option,
                       [this](const detail::OptionValue& spacing) { poses_ = std::get<double>(spacing); });
        destination_.declare(options, {png_format, svg_format, replay_format, geojson_format, geopackage_format},
                             "Write a .png or .svg picture, an .html replay or a .geojson or .gpkg line.");
        options.lead_with({"--costs", "--start", "--goal", "--moves", "--algorithm", "--json", "--output", "--format"});
    }

    Exit run() {
        if (poses_ && !json_) throw InputError("--poses needs --json");
        const std::vector<Algorithm> algorithms = map_options_.algorithms();
        return map_options_.with_map([&](const Map& map) { return solve(map, algorithms); }, &destination_, json_);
    }

private:
    [[nodiscard]] bool is_replay() const { return destination_.format() == replay_format.name; }

    Exit solve(const Map& map, const std::vector<Algorithm>& algorithms) {
        std::optional<MapSolver> solver = map_options_.solver(map);
        const MapQuery given = map_options_.query(map);
        MapQuery query = given;
        const std::string ends = solver->find_ends(query);
        // When snapping, pass the original ends, so that the result says how far they moved.
        MapQuery asked = query.snap || query.snap_within ? given : query;
        std::vector<Solution> solutions;
        Exit status = Exit::done;
        for (const Algorithm algorithm : algorithms) {
            // Each algorithm gets a new solver, so that none profits from the caches of the one before.
            if (!solutions.empty()) solver = map_options_.solver(map);
            asked.algorithm = algorithm;
            solutions.push_back(search(map, *solver, asked));
            status = std::max(status, exit_status(solutions.back().trace.result));
        }
        const std::string hint =
            status == Exit::no_path
                ? describe_hint(map, query, solver->explain_no_path(given, Progress("Looking for the cause").control()))
                : "";
        // The solver's memory is freed before the maze is drawn.
        solver.reset();
        if (!given.start_areas.empty()) query.starts = marked_points(given.start_areas);
        if (!given.goal_areas.empty()) query.goals = marked_points(given.goal_areas);
        if (destination_.is_wanted()) draw(map, query, solutions);
        if (json_) {
            const AnswerFormat format(query, map_options_.notation(map), poses_);
            for (const Solution& solution : solutions) {
                format.write_json(detail::TextWriter(std::cout), named(solution.trace.result, solution.seconds));
            }
        } else {
            print_text(map, query, ends, solutions);
        }
        (json_ ? std::cerr : destination_.report()) << hint;
        return status;
    }

    [[nodiscard]] Solution search(const Map& map, const MapSolver& solver, MapQuery query) const {
        constexpr std::size_t max_events = 1'000'000;
        if (destination_.is_wanted() && query.path_form == PathForm::none) query.path_form = PathForm::turns;
        const Progress progress("Searching");
        const detail::Stopwatch stopwatch;
        Solution solution;
        solution.trace = is_replay() ? solver.record(query, max_events, progress.control())
                                     : MapTrace{.result = solver.find_path(query, progress.control())};
        solution.seconds = stopwatch.seconds();
        const bool might_fit = map.size().x < terminal_options().columns;
        if (!json_ && might_fit && solution.trace.result.algorithm == Algorithm::backtrack) {
            solution.step_numbers = solver.step_numbers();
        }
        return solution;
    }

    [[nodiscard]] Answer named(const MapResult& result, double seconds) const {
        Answer answer{result, seconds};
        if (!result.has_path()) return answer;
        answer.start_name = name_at(map_options_.sites(Option::start), result.start);
        if (result.found()) answer.goal_name = name_at(map_options_.sites(Option::goal), result.goal);
        const std::span<const Site> stops = map_options_.sites(Option::via);
        for (std::size_t i = 0; i < stops.size(); ++i) answer.stop_names.push_back(stops[result.order[i]].name);
        return answer;
    }

    void draw(const Map& map, const MapQuery& query, const std::vector<Solution>& solutions) {
        if (destination_.is_layer()) {
            const Answer answer = named(result_to_draw(solutions), 0);
            return destination_.write_layer(map, std::array{NamedPath{answer.result, "", answer.start_name,
                                                                      answer.goal_name, map_options_.side(map)}});
        }
        const Drawing drawing{map, map_options_.rules(), query, &result_to_draw(solutions)};
        if (!is_replay()) return destination_.write_picture(drawing);
        std::vector<MapTrace> traces;
        traces.reserve(solutions.size());
        for (const Solution& solution : solutions) traces.push_back(solution.trace);
        destination_.write([&](std::ostream& out) { drawing.write_replay(out, traces, title_of(map)); });
    }

    void print_text(const Map& map, const MapQuery& query, const std::string& ends,
                    const std::vector<Solution>& solutions) const {
        std::ostream& out = destination_.report();
        const TextOptions terminal = terminal_options();
        const bool might_fit = map.size().x <= terminal.columns;
        const std::string drawing =
            might_fit ? Drawing{map, map_options_.rules(), query, &result_to_draw(solutions)}.text(terminal) : "";
        out << drawing << describe_reading(map, ends);
        out << describe_names(named(result_to_draw(solutions), 0));
        for (const Solution& solution : solutions) {
            out << describe_result(query, solution.trace.result, solution.seconds, map_options_.notation(map));
        }
        if (drawing.empty() && !destination_.is_wanted()) out << "Too large to show here; use -o FILE.png or --json.\n";
        for (const Solution& solution : solutions) {
            if (!solution.step_numbers) continue;
            const std::string numbers =
                Drawing{map, map_options_.rules(), {}, nullptr, &*solution.step_numbers}.text(terminal);
            if (!numbers.empty()) out << "\nStep numbers:\n" << numbers;
        }
    }

    MapOptions map_options_;
    Destination destination_;
    bool json_ = false;
    std::optional<double> poses_;
};

}  // namespace

Action solve_command(Options& options) { return action_of<SolveCommand>(options); }

}  // namespace mazepath::cli::commands
