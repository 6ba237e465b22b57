// `mazepath routes`: lists or counts the routes between the ends.
#include <fmt/core.h>

#include <iostream>

#include "base/stopwatch.hpp"
#include "commands/commands.hpp"
#include "options/map_options.hpp"
#include "output/answers.hpp"
#include "output/console.hpp"

namespace mazepath::cli::commands {
namespace {

constexpr const char* routes_examples = R"(  mazepath routes maze.txt
  mazepath routes maze.txt --count
  mazepath routes maze.txt --start 0,2 --goal bottom --all --limit 20)";

Exit finish_routes(Status status, const std::string& routes, bool at_limit) {
    if (status == Status::found) return Exit::done;
    flush_output();
    if (status == Status::no_path) {
        print_error({"no route"});
        return Exit::no_path;
    }
    print_error({fmt::format("limit: stopped after {} {}; raise {}, or leave out long ones with --max-cost", routes,
                             routes == "1" ? "route" : "routes", at_limit ? "--limit" : "--max-expansions")});
    return Exit::limit;
}

void print_count_as_json(const RouteCount& counted) {
    write_json_line(std::cout, [&](detail::JsonWriter& json) {
        json.key("status").value(to_string(counted.status));
        if (counted.status == Status::limit) json.key("count").null();
        json.key(counted.status == Status::limit ? "at_least" : "count").value(counted.count);
    });
}

class RoutesCommand {
public:
    explicit RoutesCommand(Options& options) {
        options.describe("List or count every shortest route.", routes_examples);
        map_options_.declare(options, {.ends = true, .use = detail::Feature::routes});
        options.flag("--all", all_, "Take every route that repeats no cell, and mark the shortest routes.");
        options.flag("--count", count_, "Print only the number of routes.");
        options.option({.keyword = "limit",
                        .kind = detail::OptionKind::whole,
                        .value_name = "N",
                        .least = 1,
                        .usual = "10000 when listing",
                        .help = "Stop after this many routes."},
                       [this](const detail::OptionValue& limit) { limit_ = std::get<std::uint64_t>(limit); });
        options.flag("--json", json_, "Print one JSON object for each route, or one for the count.");
        options.lead_with({"--start", "--goal", "--all", "--count", "--limit", "--json"});
    }

    Exit run() {
        return map_options_.with_map([&](const Map& map) {
            const MapSolver solver = map_options_.solver(map);
            query_ = map_options_.query(map);
            Progress progress("Finding routes");
            MapRoutes routes = solver.routes(query_, all_ ? RouteKind::all : RouteKind::shortest, progress.control());
            return count_ ? count(routes, progress) : list(routes, map_options_.notation(map), progress);
        });
    }

private:
    [[nodiscard]] Exit count(const MapRoutes& routes, Progress& progress) const {
        const RouteCount counted = routes.count(limit_ == 0 ? std::nullopt : std::optional(limit_), progress.control());
        progress.erase();
        if (json_) {
            print_count_as_json(counted);
        } else {
            std::cout << (counted.status == Status::limit ? "at least " : "") << counted.count << '\n';
        }
        return finish_routes(counted.status, counted.count, limit_ != 0 && counted.count == std::to_string(limit_));
    }

    [[nodiscard]] Exit list(MapRoutes& routes, const Notation& notation, Progress& progress) const {
        const AnswerFormat format(query_, notation);
        constexpr std::uint64_t default_limit = 10'000;
        const std::uint64_t limit = limit_ == 0 ? default_limit : limit_;
        for (std::uint64_t listed = 0;; ++listed) {
            const detail::Stopwatch stopwatch;
            const MapResult route = routes.next(progress.control());
            const double took = stopwatch.seconds();
            progress.erase();
            if (route.status == Status::no_path && listed > 0) return Exit::done;
            if (!route.found() || listed == limit) {
                return finish_routes(route.found() ? Status::limit : route.status, std::to_string(listed),
                                     route.found());
            }
            const bool shortest = route.cost == routes.shortest_cost();
            if (json_) {
                format.write_json(detail::TextWriter(std::cout),
                                  {.result = route, .seconds = took, .shortest = shortest});
            } else {
                std::string line = fmt::format("cost {:.10g}{}:", route.cost, all_ && shortest ? ", shortest" : "");
                for (const Place place : route.path) line.append(" ").append(notation.cell(place));
                std::cout << line << (query_.letters ? " " : "") << route.letters << '\n';
            }
            flush_output();
            progress.control().poll(route.expanded, 0);
        }
    }

    MapOptions map_options_;
    MapQuery query_;
    bool all_ = false;
    bool count_ = false;
    bool json_ = false;
    std::uint64_t limit_ = 0;
};

}  // namespace

Action routes_command(Options& options) { return action_of<RoutesCommand>(options); }

}  // namespace mazepath::cli::commands
