// `mazepath routes`: lists or counts the routes between the ends.
#include "mazepath/routes.hpp"

#include <fmt/format.h>

#include <chrono>
#include <iostream>
#include <memory>

#include "answers.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "inputs.hpp"

namespace mazepath::cli {
namespace {

constexpr const char* examples = R"(  mazepath routes maze.txt
  mazepath routes maze.txt --count
  mazepath routes maze.txt --start 0,2 --goal bottom --all --limit 20)";

constexpr std::uint64_t default_listed = 10'000;

struct Settings {
    Inputs inputs;
    Query query;
    bool all = false;
    bool count = false;
    bool json = false;
    std::uint64_t limit = 0;
};

Exit finish(Status status, const std::string& routes, bool at_limit) {
    if (status == Status::found) return Exit::done;
    flush_output();
    if (status == Status::no_path) {
        std::cerr << "mazepath: no route\n";
        return Exit::no_path;
    }
    std::cerr << fmt::format("mazepath: limit: stopped after {} {}; raise {}, or leave out long ones with --max-cost\n",
                             routes, routes == "1" ? "route" : "routes", at_limit ? "--limit" : "--max-expansions");
    return Exit::limit;
}

Exit count(const Settings& settings, const Routes& routes, Progress& progress) {
    const auto limit = settings.limit == 0 ? std::nullopt : std::optional(settings.limit);
    const auto [status, number] = routes.count(limit, progress.control());
    progress.erase();
    if (settings.json) {
        const std::string_view key = status == Status::limit ? R"("count": null, "at_least")" : R"("count")";
        std::cout << fmt::format(R"({{"status": "{}", {}: "{}"}})", to_string(status), key, number) << '\n';
    } else {
        std::cout << (status == Status::limit ? "at least " : "") << number << '\n';
    }
    return finish(status, number, limit && number == std::to_string(*limit));
}

Exit list(const Settings& settings, const Map& map, Routes& routes, Progress& progress) {
    const std::uint64_t limit = settings.limit == 0 ? default_listed : settings.limit;
    const AnswerFormat json(settings.query, settings.inputs.metres(map));
    for (std::uint64_t listed = 0;; ++listed) {
        const auto start = std::chrono::steady_clock::now();
        Result route = routes.next(progress.control());
        const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
        progress.erase();
        if (route.status == Status::no_path && listed > 0) return Exit::done;
        if (!route.found() || listed == limit) {
            return finish(route.found() ? Status::limit : route.status, std::to_string(listed), route.found());
        }
        const bool shortest = route.cost == routes.shortest_cost();
        route = map.frame.to_user(std::move(route));
        std::string line;
        if (settings.json) {
            json.append_json(line, {.result = route, .seconds = took.count(), .shortest = shortest});
        } else {
            line = fmt::format("cost {:.10g}{}:", route.cost, settings.all && shortest ? ", shortest" : "");
            for (const Point cell : route.path) line.append(" ").append(to_string(cell));
            line += '\n';
        }
        std::cout << line;
        flush_output();
        progress.control().poll(route.expanded, 0);
    }
}

Exit run_routes(const Settings& settings) {
    const Map map = settings.inputs.read();
    return settings.inputs.about_map(map, [&] {
        Query query = settings.query;
        settings.inputs.add_ends(map, query);
        find_ends(map, query);
        Progress progress("Walking routes");
        Routes routes(map.grid, settings.inputs.rules(map), map.frame.to_grid(query, map.grid),
                      settings.all ? RouteKind::all : RouteKind::shortest, progress.control());
        return settings.count ? count(settings, routes, progress) : list(settings, map, routes, progress);
    });
}

}  // namespace

Action routes_command(Options& options) {
    const auto settings = std::make_shared<Settings>();
    options.describe("List or count every shortest route", examples);
    settings->inputs.declare_map(options);
    settings->inputs.declare_starts(options);
    settings->inputs.declare_goals(options);
    settings->inputs.declare_rules(options);
    options.group("Routes");
    options.flag("--all", settings->all, "Every route that repeats no cell, with the shortest marked");
    options.flag("--count", settings->count, "Print only how many there are");
    options.option("--limit", "N", settings->limit, "Stop after N routes (default: 10000 when listing)");
    options.option("--max-cost", "C", settings->query.max_cost, "Leave out routes that cost more");
    options.option("--max-expansions", "N", settings->query.max_expansions,
                   "Stop after entering N cells (default: 100 million with --all)");
    options.flag("--json", settings->json, "Print one JSON object a line");
    return [settings] { return run_routes(*settings); };
}

}  // namespace mazepath::cli
