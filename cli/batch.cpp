// mazepath batch: many queries on one map, streamed.
#include "mazepath/batch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <memory>

#include "answers.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "inputs.hpp"
#include "mazepath/trips.hpp"
#include "search_options.hpp"
#include "tally.hpp"

namespace mazepath::cli {
namespace {

constexpr const char* examples = R"(  mazepath batch level.map level.map.scen --no-path
  mazepath batch level.png trips.csv --moves 8 --path-form turns --json
  mazepath batch level.map trips.csv --index level.index)";

struct Settings {
    Inputs inputs;
    SearchOptions search;
    std::string queries;
    std::uint64_t threads = 0;
    bool json = false;

    [[nodiscard]] std::string queries_name() const { return queries == "-" ? "standard input" : queries; }
};

// For the progress bar. A pipe cannot be read twice.
std::uint64_t count_lines(const std::string& path) {
    if (!std::filesystem::is_regular_file(path)) return 0;
    std::ifstream file(path, std::ios::binary);
    return static_cast<std::uint64_t>(std::count(std::istreambuf_iterator<char>(file), {}, '\n'));
}

class Run {
public:
    Run(const Settings& settings, const Map& map, const Query& options, Batch batch, TripReader reader)
        : settings_(settings),
          frame_(map.frame),
          options_(map.frame.to_grid(options, map.grid)),
          format_(options, settings.inputs.metres(map)),
          batch_(std::move(batch)),
          reader_(std::move(reader)),
          total_(progress_.is_visible() ? count_lines(settings.queries) : 0) {}

    Exit run() {
        answer_chunk();  // with nothing in it, so that bad options are refused before any output
        if (!settings_.json) std::cout << format_.csv_header();
        for (std::size_t chunk = 16; read_chunk(chunk); chunk = std::min<std::size_t>(4 * chunk, 1 << 14)) {
            answer_chunk();
        }
        progress_.erase();
        std::cerr << tally_.summary();
        return tally_.has_invalid() ? Exit::bad_input : Exit::done;
    }

private:
    // A malformed line stays in the chunk as a trip that is off the map, and so keeps its place in the output.
    struct Line {
        TripLine query{.trip = {{-1, -1}, {-1, -1}}};
        std::string error{};
    };

    bool read_chunk(std::size_t size) {
        lines_.clear();
        while (lines_.size() < size) {
            try {
                const std::optional<TripLine> next = reader_.next();
                if (!next) break;
                lines_.push_back({.query = *next});
            } catch (const InputError& error) {
                lines_.push_back({.error = error.what()});
            }
        }
        return !lines_.empty();
    }

    void answer_chunk() {
        std::vector<Trip> trips;
        trips.reserve(lines_.size());
        for (const Line& line : lines_) {
            trips.push_back({frame_.to_grid(line.query.trip.start), frame_.to_grid(line.query.trip.goal)});
        }
        const Control control{
            .progress = [&](std::uint64_t, std::uint64_t) { progress_.control().poll(tally_.count(), total_); }};
        const auto prepare = [this](std::size_t i, Result result, double seconds) {
            return format(lines_[i], frame_.to_user(std::move(result)), seconds);
        };
        batch_.stream(trips, options_, prepare, control);
        flush_output();
    }

    Batch::Delivery format(const Line& line, const Result& result, double seconds) {
        if (!line.error.empty()) return [this, &line] { report_invalid(line.error); };
        std::string text;
        const Answer answer{result, seconds, line.query.trip};
        if (settings_.json) {
            format_.append_json(text, answer);
        } else {
            format_.append_csv(text, answer);
        }
        return [this, &line, status = result.status, cost = result.cost, text = std::move(text)] {
            progress_.erase_before_output();
            std::cout << text;
            tally_.add(line.query, status, cost);
        };
    }

    void report_invalid(const std::string& error) {
        progress_.erase();
        std::cout << (settings_.json ? "{\"status\": \"invalid\"}\n" : format_.invalid_csv());
        std::cerr << fmt::format("mazepath: {}: {}\n", settings_.queries_name(), error);
        tally_.add_invalid();
    }

    const Settings& settings_;
    const Frame& frame_;
    Query options_;
    AnswerFormat format_;
    Batch batch_;
    TripReader reader_;
    Progress progress_{"Routing"};
    std::uint64_t total_;
    std::vector<Line> lines_;
    Tally tally_;
};

Exit batch(const Settings& settings) {
    const Query options = settings.search.query();
    if (settings.queries == "-" && settings.inputs.path() == "-") {
        throw InputError("the map and the queries cannot both be standard input; put one in a file");
    }
    std::ifstream file;
    if (settings.queries != "-") {
        file.open(settings.queries, std::ios::binary);
        file.peek();
        if (!file.is_open() || file.bad()) {
            throw FileError(settings.queries + ": cannot read: " + std::generic_category().message(errno));
        }
    }
    const Map map = settings.inputs.read();
    const std::optional<World> metres = settings.inputs.metres(map);
    const std::optional<Index> index = settings.search.load_index(settings.inputs, map);
    TripReader reader = about(settings.queries_name(), [&] {
        return TripReader(file.is_open() ? file : std::cin, map.frame.size(map.grid), metres);
    });
    return settings.inputs.about_map([&] {
        const auto threads = static_cast<unsigned>(std::min<std::uint64_t>(settings.threads, 1024));
        Batch workers = index ? Batch(*index, threads) : Batch(map.grid, settings.inputs.rules(map), threads);
        return Run(settings, map, options, std::move(workers), std::move(reader)).run();
    });
}

}  // namespace

Action batch_command(Options& options) {
    const auto settings = std::make_shared<Settings>();
    options.describe("Answer many queries on one map, in order, on all cores", examples);
    settings->inputs.declare_map(options);
    options.argument("QUERIES", settings->queries,
                     "A Moving AI .scen file, or a CSV of sx,sy,gx,gy; - is standard input");
    settings->inputs.declare_rules(options);
    settings->search.declare(options);
    options.flag("--json", settings->json, "Print a JSON object a line instead of CSV");
    options.option("--threads", "N", settings->threads, "Default: one for each core");
    return [settings] { return batch(*settings); };
}

}  // namespace mazepath::cli
