// mazepath batch: many queries on one map, streamed.
#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <utility>

#include "commands/commands.hpp"
#include "mazepath/trips.hpp"
#include "options/map_options.hpp"
#include "options/search_options.hpp"
#include "output/answers.hpp"
#include "output/console.hpp"
#include "output/tally.hpp"

namespace mazepath::cli::commands {
namespace {

constexpr const char* batch_examples = R"(  mazepath batch level.map level.map.scen --no-path
  mazepath batch level.png trips.csv --moves 8 --path-form turns --json
  mazepath batch level.map trips.csv --index level.index)";

// For the progress bar. A pipe cannot be read twice.
std::uint64_t count_lines(const std::string& path) {
    if (!std::filesystem::is_regular_file(path)) return 0;
    std::ifstream file(path, std::ios::binary);
    return static_cast<std::uint64_t>(std::count(std::istreambuf_iterator<char>(file), {}, '\n'));
}

// Answers the queries of a reader a chunk at a time, and prints them in order.
class BatchRun {
public:
    BatchRun(const Map& map, MapSolver solver, TripReader reader, const std::string& path, const MapQuery& options,
             bool json)
        : solver_(std::move(solver)),
          reader_(std::move(reader)),
          name_(input_name(path)),
          options_(options),
          json_(json),
          format_(options, notation_of(map, solver_)),
          total_(progress_.is_visible() ? count_lines(path) : 0) {}

    Exit run() {
        answer_chunk();  // with nothing in it, so that bad options are refused before any output
        if (!json_) std::cout << format_.csv_header();
        for (std::size_t chunk = 16; read_chunk(chunk); chunk = std::min<std::size_t>(4 * chunk, 1 << 14)) {
            answer_chunk();
        }
        progress_.erase();
        std::cerr << tally_.summary(reader_.remarks());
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
            } catch (FileError& error) {
                error.locate({Message::File{name_}});
                throw;
            }
        }
        return !lines_.empty();
    }

    void answer_chunk() {
        std::vector<MapTrip> trips;
        trips.reserve(lines_.size());
        for (const Line& line : lines_) trips.push_back({line.query.start(), line.query.goal()});
        const Control control{
            .progress = [&](std::uint64_t, std::uint64_t) { progress_.control().poll(tally_.count(), total_); }};
        const auto prepare = [&](std::size_t i, const MapResult& result, double seconds) {
            return format(lines_[i], {result, seconds, trips[i]});
        };
        solver_.stream(trips, options_, prepare, control);
        flush_output();
    }

    Batch::Delivery format(const Line& line, const Answer& answer) {
        if (!line.error.empty()) return [this, &line] { report_invalid(line.error); };
        std::string text;
        if (json_) {
            format_.write_json(detail::TextWriter(text), answer);
        } else {
            format_.write_csv(detail::TextWriter(text), answer);
        }
        return [this, &line, status = answer.result.status, cost = answer.result.cost, text = std::move(text)] {
            progress_.erase_before_output();
            std::cout << text;
            tally_.add(line.query, status, cost);
        };
    }

    void report_invalid(const std::string& error) {
        progress_.erase();
        std::cout << (json_ ? AnswerFormat::invalid_json() : format_.invalid_csv());
        print_error({name_ + ": " + error});
        tally_.add_invalid();
    }

    MapSolver solver_;
    TripReader reader_;
    std::string name_;
    MapQuery options_;
    bool json_;
    AnswerFormat format_;
    Progress progress_{"Routing"};
    std::uint64_t total_;
    std::vector<Line> lines_;
    Tally tally_;
};

class BatchCommand {
public:
    explicit BatchCommand(Options& options) {
        options.describe("Answer many queries on one map, in order, on all cores", batch_examples);
        map_options_.declare_map(options);
        options.argument("QUERIES", queries_,
                         "A Moving AI scenario, or a CSV of sx,sy[,sz],gx,gy[,gz]; - is standard input");
        map_options_.declare_rules(options);
        search_options_.declare(options);
        options.flag("--json", json_, "Print a JSON object a line instead of CSV");
        options.option(Option::threads, "N", threads_, "Default: one for each core");
    }

    Exit run() {
        const MapQuery options = search_options_.query();
        std::istream& input = open_queries();
        const Map map = map_options_.read();
        return map_options_.about(map, [&] {
            MapSolver solver = map_options_.solver(map, threads_);
            search_options_.use_index(search_options_.load_index(), solver);
            TripReader reader =
                about_file(input_name(queries_), [&] { return TripReader(input, map, solver.world()); });
            return BatchRun(map, std::move(solver), std::move(reader), queries_, options, json_).run();
        });
    }

private:
    std::istream& open_queries() {
        if (queries_ == "-" && map_options_.path() == "-") {
            throw InputError("the map and the queries cannot both be standard input; put one in a file");
        }
        if (queries_ == "-") return std::cin;
        file_.open(queries_, std::ios::binary);
        file_.peek();
        if (file_.is_open() && !file_.bad()) return file_;
        throw FileError(Message{Message::File{queries_}, ": cannot read: " + std::generic_category().message(errno)});
    }

    MapOptions map_options_;
    SearchOptions search_options_;
    std::string queries_;
    std::ifstream file_;
    std::uint64_t threads_ = 0;
    bool json_ = false;
};

}  // namespace

Action batch_command(Options& options) { return action_of<BatchCommand>(options); }

}  // namespace mazepath::cli::commands
