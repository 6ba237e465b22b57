// mazepath solve: one shortest path.
#include <chrono>
#include <iostream>
#include <memory>

#include "answers.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "inputs.hpp"
#include "mazepath/draw.hpp"
#include "mazepath/solver.hpp"
#include "search_options.hpp"
#include "summary.hpp"

namespace mazepath::cli {
namespace {

constexpr const char* examples = R"(  mazepath solve maze.txt
  mazepath solve maze.png -o solved.png
  mazepath solve maze.txt --start 0,2 --goal bottom --algorithm backtrack
  mazepath solve maze.txt --algorithm dfs,bfs -o replay.html
  mazepath solve terrain.csv --costs --moves 8 --start 0,0 --goal 99,99 --json
  mazepath solve office.yaml --world --start=-1.5,2 --goal=4,0.5 --radius 0.2)";

struct Settings {
    Inputs inputs;
    SearchOptions search;
    bool json = false;
};

struct Solution {
    Result result;
    double seconds = 0;
    std::optional<Field> step_numbers;
};

Exit exit_status(const Result& result) {
    if (result.has_path()) return Exit::done;
    return result.status == Status::limit ? Exit::limit : Exit::no_path;
}

Solution search(const Settings& settings, const Map& map, const Query& query, const Control& control) {
    const auto start = std::chrono::steady_clock::now();
    Solver solver(map.grid, settings.inputs.rules(map));
    Solution solution;
    solution.result = map.frame.to_user(solver.find_path(map.frame.to_grid(query, map.grid), control));
    solution.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    const bool might_fit = map.frame.size(map.grid).x < terminal_columns();
    if (!settings.json && might_fit && solution.result.algorithm == Algorithm::backtrack) {
        if (std::optional<Field> numbers = solver.step_numbers()) solution.step_numbers = map.frame.to_user(*numbers);
    }
    return solution;
}

void print(const Settings& settings, const Map& map, const Query& query, const std::string& ends,
           const Solution& solution) {
    const std::optional<World> metres = settings.inputs.metres(map);
    if (settings.json) {
        std::string text;
        AnswerFormat(query, metres).append_json(text, {solution.result, solution.seconds}, &std::cout);
        std::cout << text;
        return;
    }
    const TextOptions terminal{.columns = terminal_columns(), .colour = use_colour()};
    const std::string drawing = draw_text(map, query, solution.result, terminal);
    std::cout << drawing << describe_reading(map, ends)
              << describe_result(query, solution.result, solution.seconds, metres);
    if (solution.step_numbers) {
        const std::string numbers = draw_text(map, *solution.step_numbers, terminal);
        if (!numbers.empty()) std::cout << "\nStep numbers:\n" << numbers;
    }
}

Exit solve(const Settings& settings) {
    Query query = settings.search.query();
    const Map map = settings.inputs.read();
    return settings.inputs.about_map([&] {
        settings.inputs.add_ends(map, query);
        const std::string ends = find_ends(map, query);
        const Solution solution = search(settings, map, query, Progress("Searching").control());
        print(settings, map, query, ends, solution);
        return exit_status(solution.result);
    });
}

}  // namespace

Action solve_command(Options& options) {
    const auto settings = std::make_shared<Settings>();
    options.describe("Find one shortest path", examples);
    settings->inputs.declare_map(options);
    settings->inputs.declare_starts(options);
    settings->inputs.declare_goals(options);
    settings->inputs.declare_rules(options);
    settings->search.declare(options);
    options.flag("--json", settings->json, "Print one JSON object");
    return [settings] { return solve(*settings); };
}

}  // namespace mazepath::cli
