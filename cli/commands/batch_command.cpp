// mazepath batch: many queries on one map, streamed.
#include <algorithm>
#include <exception>
#include <iostream>
#include <utility>

#include "base/locate.hpp"
#include "commands/commands.hpp"
#include "mazepath/trips.hpp"
#include "options/map_options.hpp"
#include "options/table_input.hpp"
#include "output/answers.hpp"
#include "output/console.hpp"
#include "output/tally.hpp"

namespace mazepath::cli::commands {
namespace {

constexpr const char* batch_examples = R"(  mazepath batch level.map level.map.scen --no-path
  mazepath batch level.png trips.csv --moves 8 --path-form turns --json
  mazepath batch level.map trips.csv --index level.index
  mazepath batch slope.tif trips.csv --costs --world -o paths.gpkg)";

// Answers queries a chunk at a time, and prints them in order. A chunk also ends where the input pauses, so that
// another program can ask and wait.
class BatchRun {
public:
    // If there is a `layer`, it receives the paths, and then no CSV is printed.
    BatchRun(const MapOptions& map_options, const Map& map, TableInput& input, bool json, std::optional<double> poses,
             std::vector<NamedPath>* layer)
        : solver_(map_options.solver(map)),
          input_(input),
          options_(map_options.query(map)),
          json_(json),
          layer_(layer),
          format_(options_, map_options.notation(map), poses) {
        if (layer_ != nullptr && options_.path_form == PathForm::none) options_.path_form = PathForm::turns;
    }

    Exit run(const Map& map, const std::optional<World>& world) {
        solver_.stream({}, options_, {});  // so that bad options are refused before any output
        input_.around_wait = [this](const std::function<void()>& wait) { return answer_and_wait(wait); };
        TripReader reader = detail::about_file(input_.name(), [&] { return TripReader(input_.stream(), map, world); });
        for (std::size_t chunk = 16; read_line(reader);) {
            if (lines_.size() < chunk) continue;
            answer_chunk();
            chunk = std::min<std::size_t>(4 * chunk, 1 << 14);
        }
        answer_chunk();
        progress_.erase();
        std::cerr << tally_.summary(reader.remarks());
        return tally_.has_invalid() ? Exit::bad_input : Exit::done;
    }

private:
    // A malformed line stays in the chunk as a trip that is off the map, and so keeps its place in the output.
    struct Line {
        TripLine query{.start = {0, 0, -1}, .goal = {0, 0, -1}};
        std::string error{};
    };

    // Returns false at the end of the input.
    bool read_line(TripReader& reader) {
        bool has_line = true;
        try {
            const std::optional<TripLine> next = reader.next();
            has_line = next.has_value();
            if (next) lines_.push_back({.query = *next});
        } catch (const InputError& error) {
            lines_.push_back({.error = error.what()});
        } catch (FileError& error) {
            detail::locate(error, {Message::File{input_.name()}});
            throw;
        }
        if (failure_) std::rethrow_exception(failure_);
        return has_line;
    }

    // This runs inside the reader, which would mistake an exception for bad input. So an exception is kept for
    // `read_line`.
    bool answer_and_wait(const std::function<void()>& wait) {
        try {
            if (!failure_ && (!lines_.empty() || input_.is_live())) answer_chunk();
        } catch (...) {
            failure_ = std::current_exception();
        }
        if (failure_) return false;
        progress_.erase();
        const SignalScope waiting = end_on_interrupt();
        wait();
        return true;
    }

    void answer_chunk() {
        std::cout << std::exchange(header_, "");
        std::vector<MapTrip> trips;
        trips.reserve(lines_.size());
        for (const Line& line : lines_) trips.push_back({line.query.start, line.query.goal});
        const Control control{
            .progress = [&](std::uint64_t, std::uint64_t) { progress_.control().poll(tally_.count(), total_); }};
        const auto prepare = [&](std::size_t i, const MapResult& result, double seconds) {
            return format(
                lines_[i],
                {.result = result, .seconds = seconds, .asked = trips[i], .positions = lines_[i].query.positions});
        };
        solver_.stream(trips, options_, prepare, control);
        lines_.clear();
        flush_output();
    }

    MapSolver::Delivery format(const Line& line, const Answer& answer) {
        if (!line.error.empty()) return [this, &line] { report_invalid(line.error); };
        std::string text;
        if (json_) {
            format_.write_json(detail::TextWriter(text), answer);
        } else if (layer_ == nullptr) {
            format_.write_csv(detail::TextWriter(text), answer);
        }
        return [this, &line, status = answer.result.status, cost = answer.result.cost, text = std::move(text),
                kept = layer_ != nullptr ? answer.result : MapResult()] {
            const std::string& name = line.query.name;
            if (layer_ != nullptr)
                layer_->push_back({kept, name.empty() ? "line " + std::to_string(line.query.line) : name});
            progress_.erase_before_output();
            std::cout << text;
            tally_.add(line.query, status, cost);
        };
    }

    void report_invalid(const std::string& error) {
        progress_.erase();
        if (json_ || layer_ == nullptr) std::cout << (json_ ? AnswerFormat::invalid_json() : format_.invalid_csv());
        print_error({input_.name() + ": " + error});
        tally_.add_invalid();
    }

    MapSolver solver_;
    TableInput& input_;
    MapQuery options_;
    bool json_;
    std::vector<NamedPath>* layer_;
    AnswerFormat format_;
    // The CSV header, which is cleared once it is printed.
    std::string header_ = json_ || layer_ != nullptr ? "" : format_.csv_header();
    Progress progress_{"Routing"};
    std::uint64_t total_ = progress_.is_visible() ? input_.count_lines() : 0;
    std::vector<Line> lines_;
    Tally tally_;
    std::exception_ptr failure_;
};

class BatchCommand {
public:
    explicit BatchCommand(Options& options) {
        options.describe("Answer many queries on one map, in order, on all cores.", batch_examples);
        map_options_.declare(options, {.use = detail::Feature::batch, .index = true, .threads = true});
        options.argument("QUERIES", queries_,
                         "A Moving AI scenario, or a CSV of sx,sy[,sz],gx,gy[,gz]. Give - for standard input.");
        options.flag("--json", json_, "Print one JSON object for each query, instead of CSV.");
        options.option(poses_option,
                       [this](const detail::OptionValue& spacing) { poses_ = std::get<double>(spacing); });
        destination_.declare(
            options, {geojson_format, geopackage_format, png_format, svg_format},
            "Write the paths as one .geojson or .gpkg layer, or a .png or .svg picture, instead of printing CSV.");
        options.lead_with({"--costs", "--moves", "--json", "--output", "--index"});
    }

    Exit run() {
        if (poses_ && !json_) throw InputError("--poses needs --json");
        if (map_options_.algorithms().size() > 1) throw InputError("only solve compares several algorithms; give one");
        TableInput input(queries_, map_options_.path());
        const auto answer = [&](const Map& map) {
            destination_.protect(std::array{queries_});
            std::vector<NamedPath> paths;
            const Exit exit =
                BatchRun(map_options_, map, input, json_, poses_, destination_.is_wanted() ? &paths : nullptr)
                    .run(map, map_options_.world(map));
            if (destination_.is_wanted())
                destination_.write_network({map, map_options_.rules(), map_options_.query(map)}, std::move(paths));
            return exit;
        };
        return map_options_.with_map(answer, &destination_, json_);
    }

private:
    MapOptions map_options_;
    Destination destination_;
    std::string queries_;
    bool json_ = false;
    std::optional<double> poses_;
};

}  // namespace

Action batch_command(Options& options) { return action_of<BatchCommand>(options); }

}  // namespace mazepath::cli::commands
