// mazepath solve: one shortest path.
#include <algorithm>
#include <chrono>
#include <iostream>
#include <memory>

#include "answers.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "inputs.hpp"
#include "mazepath/draw.hpp"
#include "mazepath/solver.hpp"
#include "picture.hpp"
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
    std::string output;
};

struct Solution {
    /// Holds events only for a replay.
    Trace trace;
    double seconds = 0;
    std::optional<Field> step_numbers;
};

Exit exit_status(const Result& result) {
    if (result.has_path()) return Exit::done;
    return result.status == Status::limit ? Exit::limit : Exit::no_path;
}

// Of several algorithms, one may have stopped at its limit.
const Result& result_to_draw(const std::vector<Solution>& solutions) {
    const auto solved = std::ranges::find_if(solutions, [](const Solution& s) { return s.trace.result.has_path(); });
    return (solved != solutions.end() ? *solved : solutions.front()).trace.result;
}

Solution search(const Settings& settings, const Map& map, const std::optional<Index>& index, Query query, bool record) {
    constexpr std::size_t max_events = 1'000'000;
    const Progress progress("Searching");
    if (!settings.output.empty() && query.path_form == PathForm::none) query.path_form = PathForm::turns;
    const auto start = std::chrono::steady_clock::now();
    Solver solver(map.grid, settings.inputs.rules(map));
    Solution solution;
    query = map.frame.to_grid(std::move(query), map.grid);
    if (record) {
        solution.trace = solver.record(query, max_events, progress.control());
    } else {
        solution.trace.result =
            index ? index->find_path(query, progress.control()) : solver.find_path(query, progress.control());
    }
    solution.trace = map.frame.to_user(std::move(solution.trace));
    solution.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    const bool might_fit = map.frame.size(map.grid).x < terminal_columns();
    if (!settings.json && might_fit && solution.trace.result.algorithm == Algorithm::backtrack) {
        if (std::optional<Field> numbers = solver.step_numbers()) solution.step_numbers = map.frame.to_user(*numbers);
    }
    return solution;
}

void print(const Settings& settings, const Map& map, const Query& query, const std::string& ends,
           const std::vector<Solution>& solutions) {
    const std::optional<World> metres = settings.inputs.metres(map);
    if (settings.json) {
        for (const Solution& solution : solutions) {
            std::string text;
            AnswerFormat(query, metres).append_json(text, {solution.trace.result, solution.seconds}, &std::cout);
            std::cout << text;
        }
        return;
    }
    const TextOptions terminal{.columns = terminal_columns(), .colour = use_colour()};
    const std::string drawing = draw_text(map, query, result_to_draw(solutions), terminal);
    std::cout << drawing << describe_reading(map, ends);
    for (const Solution& solution : solutions) {
        std::cout << describe_result(query, solution.trace.result, solution.seconds, metres);
    }
    if (drawing.empty() && settings.output.empty()) std::cout << "Too large to show here; use -o FILE.png or --json.\n";
    for (const Solution& solution : solutions) {
        const std::string numbers = solution.step_numbers ? draw_text(map, *solution.step_numbers, terminal) : "";
        if (!numbers.empty()) std::cout << "\nStep numbers:\n" << numbers;
    }
}

Exit solve(const Settings& settings) {
    const std::vector<Query> queries = settings.search.queries();
    Query query = queries.front();
    Picture picture(settings.inputs, settings.output, Picture::Kinds::still_or_replay);
    if (const std::string& index_path = settings.search.index_path(); !index_path.empty()) {
        if (picture.is_replay()) throw InputError("an index makes no search to replay; leave out --index");
        refuse_overwrite(settings.output, index_path);
    }
    const Map map = settings.inputs.read();
    const std::optional<Index> index = settings.search.load_index(settings.inputs, map);
    return settings.inputs.about_map(map, [&] {
        settings.inputs.add_ends(map, query);
        const std::string ends = find_ends(map, query);
        std::vector<Solution> solutions;
        Exit status = Exit::done;
        for (const Query& listed : queries) {
            query.algorithm = listed.algorithm;
            solutions.push_back(search(settings, map, index, query, picture.is_replay()));
            status = std::max(status, exit_status(solutions.back().trace.result));
        }
        picture.write_still(map, query, result_to_draw(solutions));
        if (picture.is_replay()) {
            std::vector<Trace> traces;
            traces.reserve(solutions.size());
            for (const Solution& solution : solutions) traces.push_back(solution.trace);
            picture.write_replay(map, query, traces);
        }
        print(settings, map, query, ends, solutions);
        return status;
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
    options.option("-o,--output", "FILE", settings->output, "Draw a .png or .svg picture, or an .html replay");
    return [settings] { return solve(*settings); };
}

}  // namespace mazepath::cli
